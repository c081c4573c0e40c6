#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelForms.h"

namespace glacis {
namespace {

void addWaterRows(LevelForm& form, const Level& shown) {
    form.addFlag("Water",
                 {"Set the water", [](const Level& level) { return level.waterM.has_value(); },
                  [](Level& level, bool hasWater) {
                      const Range heightsM = level.terrain.chunks.size() > 0 ? level.terrain.heightRangeM() : Range{};
                      level.waterM =
                          hasWater ? std::optional(std::round(glm::mix(heightsM.min, heightsM.max, 0.2) * 10) / 10)
                                   : std::nullopt;
                      return Result<>();
                  }});
    if (shown.waterM) {
        form.addNumbers(
            "Water level", {"m", limits::heightM, 0.1, 2},
            {bindPlace<double>("Set the water", [](auto& level) { return level.waterM ? &*level.waterM : nullptr; })});
    }
}

void addLandformRows(LevelForm& form) {
    form.addHeading("New chunks");
    form.addFields<Landform>({"terrain", &Level::landform, [](Level& level, Landform changed) {
                                  const GridRect extent = level.terrain.extent();
                                  // A valley runs down the middle of the level as it is when the valley is chosen.
                                  if (changed.relief == Relief::Valley && level.landform.relief != Relief::Valley) {
                                      changed.valleyXM = (extent.min.x + extent.max.x) / 2.0 * level.terrain.cellM;
                                  }
                                  level.landform = changed;
                                  return Result<>();
                              }});
}

} // namespace

void LevelSettingsPanel::fill(LevelForm& form, LevelWorkspace& levels) {
    form.addText("Name", {"Rename the level", [](const Level& level) { return level.name; },
                          [](Level& level, const std::string& name) -> Result<> {
                              level.name = name;
                              return name.empty() ? fail("A level needs a name") : Result<>();
                          }});
    form.addReadout("Size", [](const LevelSession& session) {
        const Terrain& terrain = session.level().terrain;
        const Vec2 sizeM = glm::max((terrain.extent().max - terrain.extent().min).vec() * terrain.cellM, 0.0);
        return fmt::format("{:.0f} × {:.0f} m, cells of {} m", sizeM.x, sizeM.y, formatNumber(terrain.cellM, 2));
    });
    addWaterRows(form, levels.session()->level());
    addLandformRows(form);
    form.addHeading("Shots");
    form.addDefinition("Rules", bindSetting("Set the rules", &Level::rules));
    form.addFields(bindSetting("wind", &Level::wind));
    form.addHeading("Surfaces");
    for (const auto& [noun, range, member] : {std::tuple("grip", Traction::gripRange, &Traction::grip),
                                              {"rolling", Traction::rollingRange, &Traction::rollingResistance}}) {
        for (const Surface surface : allOf<Surface>()) {
            form.addNumbers(
                qt(fmt::format("{} {}", capitalised(nameOf(surface)), noun)), {"× load", range, 0.005, 3},
                {bindPlace<double>(fmt::format("Change {}", nameOf(surface)), [surface, figure = member](auto& level) {
                    return &(level.surfaces[surface].*figure);
                })});
        }
    }
}

} // namespace glacis
