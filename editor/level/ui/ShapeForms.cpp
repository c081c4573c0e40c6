#include "editor/level/LevelCommands.h"
#include "editor/level/terrain/SurfaceEdits.h"
#include "editor/level/ui/LevelForms.h"
#include "editor/level/ui/LevelOptions.h"
#include "sim/model/level/Profiles.h"

namespace glacis {

namespace {

void addOwnRows(LevelForm& form, const LevelBinding<Road>& road, const Road& /*shown*/) {
    form.addChoice<Surface>("Surface", surfaceEntries, memberOf(road, &Road::surface, "Change surface"));
    form.addReadout("Steepest", [road](const LevelSession& session) {
        const double percent = steepestPercent(roadProfile(road.get(session.level()), session.level().terrain));
        return fmt::format("{}%, or {}°", formatNumber(percent), formatNumber(glm::degrees(std::atan(percent / 100))));
    });
}

void addOwnRows(LevelForm& form, const LevelBinding<Building>& building, const Building& shown) {
    if (shown.model) {
        const LevelBinding<Vec2> tilt = memberOf(building, &Building::tiltDeg, "Change tilt");
        form.addNumbers("Tilt ahead, aside", {"°", Building::tiltRangeDeg, 0.2, 1}, {axisOf(tilt, 0), axisOf(tilt, 1)});
    } else {
        form.addEnum("Style", memberOf(building, &Building::style, "Change style"));
        form.addEnum("Roof", memberOf(building, &Building::roof, "Change roof"));
    }
}

void addOwnRows(LevelForm& form, const LevelBinding<Water>& water, const Water& shown) {
    if (!shown.isClosed()) {
        form.addNumbers("Width", {"m", Water::widthRangeM, 0.1, 1}, {memberOf(water, &Water::widthM, "Change width")});
        return;
    }
    const LevelBinding<std::optional<double>> own = memberOf(water, &Water::levelM, "Change the lake's level");
    const auto levelOf = [water](const Level& level) {
        return lakeLevelM(water.get(level), level.terrain).value_or(0);
    };
    form.addNumbers("Level", {"m", limits::heightM, 0.05, 2}, {{own.stepName, levelOf, own.set}});
    form.addFlag("Fills to its lowest shore",
                 {own.stepName, [own](const Level& level) { return !own.get(level); },
                  [=](Level& level, bool follows) {
                      return own.set(level, follows ? std::nullopt : std::optional(levelOf(level)));
                  }});
}

void addOwnRows(LevelForm& form, const LevelBinding<Plot>& plot, const Plot& /*shown*/) {
    form.addChoice<Surface>("Surface", surfaceEntries, memberOf(plot, &Plot::surface, "Change surface"));
}

void addOwnRows(LevelForm& form, const LevelBinding<Fence>& /*fence*/, const Fence& /*shown*/) {
    form.addNote("A wall stops tanks and shells. A fence or a hedge is flattened.");
}

void addOwnRows(LevelForm& form, const LevelBinding<PlacedPrefab>& /*placed*/, const PlacedPrefab& /*shown*/) {
    form.addNote("To edit the prefab, unpack this one, change it, and update the prefab from it.");
    form.addButtons({{"Unpack", unpackSelectedPrefab}});
}

template <typename Thing>
void fillIfAmong(LevelForm& form, LevelWorkspace& levels, std::vector<Thing> Level::* things, ShapeId id,
                 LevelToolKind tool) {
    const Thing* shown = findById(levels.session()->level().*things, Id<Thing>{id.value});
    if (shown == nullptr) {
        return;
    }
    const LevelBinding<Thing> thing = bindThing(std::string(Thing::noun), things, shown->id);
    form.addFields(thing);
    addOwnRows(form, thing, *shown);
    if constexpr (Drawable<Thing>) {
        form.addReadout(shown->isClosed() ? "Area" : "Length", [thing](const LevelSession& session) {
            const Thing own = thing.get(session.level());
            return own.isClosed()
                       ? fmt::format("{:.0f} m², {}", std::abs(signedAreaOf(own.pointsM)),
                                     counted(own.pointsM.size(), "corner"))
                       : fmt::format("{:.0f} m, {}", lengthOf(lineOf(own, 10)), counted(own.pointsM.size(), "point"));
        });
        form.addButtons({takingUp("Add points", levels, tool), {"Finish", [](LevelSession& session) {
                                                                    session.view.selection = {};
                                                                    return Result<>();
                                                                }}});
    }
}

} // namespace

void fillShapeForm(LevelForm& form, LevelWorkspace& levels, ShapeId id) {
    fillIfAmong(form, levels, &Level::roads, id, LevelToolKind::Road);
    fillIfAmong(form, levels, &Level::buildings, id, LevelToolKind::Building);
    fillIfAmong(form, levels, &Level::waters, id, LevelToolKind::Water);
    fillIfAmong(form, levels, &Level::fences, id, LevelToolKind::Fence);
    fillIfAmong(form, levels, &Level::plots, id, LevelToolKind::Field);
    fillIfAmong(form, levels, &Level::placedPrefabs, id, LevelToolKind::Prefab);
}

void fillSurfaceForm(LevelForm& form, Surface surface) {
    const LevelBinding<SurfaceType> type{
        "surface", [surface](const Level& level) { return level.surfaces.type(surface); },
        [surface](Level& level, const SurfaceType& changed) -> Result<> {
            if (changed.name.empty() || level.surfaces.named(changed.name).value_or(surface) != surface ||
                surface > level.surfaces.all().back()) {
                return fail("A surface needs a name of its own");
            }
            level.surfaces.types[static_cast<std::size_t>(surface)] = changed;
            return {};
        }};
    const bool isStandard = static_cast<std::size_t>(surface) < standardSurfaces;
    if (isStandard) {
        form.addReadout("Name", [type](const LevelSession& session) { return type.get(session.level()).name; });
    } else {
        form.addText("Name", memberOf(type, &SurfaceType::name, "Rename surface"));
    }
    form.addFields(memberOf(type, &SurfaceType::traction, "surface"));
    form.addFields(type);
    if (!isStandard) {
        form.addButtons({{"Delete the surface", [surface](LevelSession& session) {
                              return session.editAndSelect("Delete a surface", [surface](Level& level) {
                                  return removeSurface(level, surface).map([] { return LevelSelection{}; });
                              });
                          }}});
    }
}

} // namespace glacis
