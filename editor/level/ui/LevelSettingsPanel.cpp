#include "editor/level/LevelCommands.h"
#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelForms.h"

namespace glacis {
namespace {

void addWaterRows(LevelForm& form, const Level& shown) {
    form.addFlag("Water over all low ground",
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

void addBookmarkList(LevelForm& form, LevelWorkspace& levels) {
    form.addHeading("Bookmarks");
    for (const Bookmark& bookmark : levels.session()->level().bookmarks) {
        const LevelBinding<Bookmark> own = bindThing("bookmark", &Level::bookmarks, bookmark.id);
        form.addText("Bookmark", memberOf(own, &Bookmark::name, "Rename bookmark"));
        const auto go = [&levels, own](const LevelSession& session) {
            levels.documents.flyTo(cameraAt(session.view.camera, own.get(session.level())));
            return Result<>();
        };
        form.addButtons({{"Go there", go}, {"Forget it", [id = bookmark.id](LevelSession& session) {
                                                return session.document.edit("Delete a bookmark", [id](Level& level) {
                                                    eraseById(level.bookmarks, id);
                                                    return Result<>();
                                                });
                                            }}});
    }
    form.addButtons({{"Bookmark this view", bookmarkView}});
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
    form.addFields(bindSetting("sky", &Level::sky));
    addLandformRows(form);
    form.addHeading("Shots");
    form.addDefinition("Rules", bindSetting("Set the rules", &Level::rules));
    form.addFields(bindSetting("wind", &Level::wind));
    addBookmarkList(form, levels);
    if (const std::vector<std::string>& credits = levels.session()->level().credits; !credits.empty()) {
        form.addHeading("Credits");
        form.addNote(qt(fmt::to_string(fmt::join(credits, "\n"))));
    }
}

} // namespace glacis
