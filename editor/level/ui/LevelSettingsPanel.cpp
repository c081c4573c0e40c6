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
    const std::string step = "Set the new terrain";
    form.addHeading("New chunks");
    LevelBinding<Relief> relief = bindPlace<Relief>(step, [](auto& level) { return &level.landform.relief; });
    relief.set = [](Level& level, Relief chosen) {
        const GridRect extent = level.terrain.extent();
        level.landform.valleyXM = level.landform.relief == Relief::Valley
                                      ? level.landform.valleyXM
                                      : (extent.min.x + extent.max.x) / 2.0 * level.terrain.cellM;
        level.landform.relief = chosen;
        return Result<>();
    };
    form.addEnum("Terrain", relief);
    form.addNumbers("Seed", seedFormat, {bindPlace<double>(step, [](auto& level) { return &level.landform.seed; })});
    form.addNumbers("Hill height", {"m", Landform::heightRangeM},
                    {bindPlace<double>(step, [](auto& level) { return &level.landform.heightM; })});
    form.addNumbers("Hill spacing", {"m", Landform::sizeRangeM, 5, 0},
                    {bindPlace<double>(step, [](auto& level) { return &level.landform.sizeM; })});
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
    form.addDefinition<Rules>("Rules",
                              bindPlace<Reference<Rules>>("Set the rules", [](auto& level) { return &level.rules; }));
    form.addNumbers("Wind", {"m/s", Level::windRangeMps, 0.1},
                    {bindPlace<double>("Set the wind", [](auto& level) { return &level.windMps; })});
    form.addNumbers("Wind from", {"°", {0, 360}},
                    {bindPlace<double>("Set the wind", [](auto& level) { return &level.windFromDeg; })});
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
