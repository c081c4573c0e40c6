#include "editor/core/Names.h"
#include "editor/import/KindImport.h"
#include "editor/level/LevelCommands.h"
#include "editor/level/objects/Arranging.h"
#include "editor/level/ui/LevelForms.h"
#include "editor/level/ui/LevelOptions.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/workspace/PropertyRows.h"

#include <QMenu>

namespace glacis {
namespace {

const NumberFormat mapFormat{"m", limits::coordinateM, 0.1, 2};
const NumberFormat headingFormat{"°", {0, 360}};

template <typename Thing>
void addTeam(LevelForm& form, const LevelBinding<Thing>& thing) {
    form.addChoice<int>(
        "Team", [](const Level&) { return teamEntries(); }, memberOf(thing, &Thing::team, "Change team"));
}

void fillUnitForm(LevelForm& form, LevelWorkspace& levels, UnitId id) {
    LevelBinding<Unit> unit = bindThing("unit", &Level::units, id);
    unit.set = [set = unit.set](Level& level, const Unit& changed) {
        return set(level, changed).map([&] { setUnitRole(level, changed.id, changed.role); });
    };
    form.addFields(unit);
    form.addChoice<Reference<Vehicle>>(
        "Vehicle", [&levels](const Level&) { return vehicleEntries(levels); },
        memberOf(unit, &Unit::vehicle, "Change vehicle"));
    addTeam(form, unit);
    const LevelBinding<std::vector<Vec2>> route = memberOf(unit, &Unit::waypointsM, "Change route");
    form.addReadout("Route", [route](const LevelSession& session) {
        return counted(route.get(session.level()).size(), "waypoint");
    });
    form.addButtons({takingUp("Add waypoints", levels, LevelToolKind::Waypoints),
                     {"Clear the route", [route](LevelSession& session) {
                          return session.document.edit("Clear the route",
                                                       [&](Level& level) { return route.set(level, {}); });
                      }}});
    addPropertyRows(form, memberOf(unit, &Unit::properties, "Change properties"));
}

void fillMarkerForm(LevelForm& form, const Marker& shown) {
    const LevelBinding<Marker> marker = bindThing("marker", &Level::markers, shown.id);
    const LevelBinding<Vec2> size = memberOf(marker, &Marker::sizeM, "Change size");
    form.addFields(marker);
    if (shown.shape == ZoneShape::Circle) {
        form.addNumbers("Diameter", {"m", Marker::sizeRangeM}, {axisOf(size, 0)});
    } else if (shown.shape == ZoneShape::Rectangle) {
        form.addNumbers("Width, length", {"m", Marker::sizeRangeM}, {axisOf(size, 0), axisOf(size, 1)});
    }
    addTeam(form, marker);
    addPropertyRows(form, memberOf(marker, &Marker::properties, "Change properties"));
}

/// Offers each kind in place of the selected trees and props, or of all those of the selected kind.
void fillReplaceMenu(QMenu& menu, LevelWorkspace& levels) {
    for (const ObjectKind& kind : levels.session()->level().kinds) {
        menu.addAction(qt(kind.name).replace('&', "&&"), [&levels, id = kind.id] {
            levels.act([id](LevelSession& session) -> Result<> {
                if (session.view.selection.kind) {
                    selectEvery(session, session.view.selection.kind);
                }
                GLACIS_CHECK(session.view.selection.objects ? checkSelectionEditable(session)
                                                            : fail("None of this kind has been placed"));
                return session.editAndSelect(
                    "Replace the kind", [&](Level& level) { return replaceKind(level, session.view.selection, id); });
            });
        });
    }
}

void fillKindForm(LevelForm& form, KindId id) {
    const LevelBinding<ObjectKind> record = bindThing("kind", &Level::kinds, id);
    form.addFields(record);
    const auto heightOf = [shape = memberOf(record, &ObjectKind::shape, "")](const Level& level) {
        return shape.get(level) ? shape.get(level)->boundsM.size().y : 0;
    };
    form.addNumbers("Height", {"m", {0.01, 1000}, 0, 2},
                    {{"Resize the kind", heightOf, [id](Level& level, double heightM) {
                          if (ObjectKind* kind = findById(level.kinds, id)) {
                              resizeKind(*kind, heightM);
                          }
                          return Result<>();
                      }}});
    form.addButtons({{"Select them all",
                      [id](LevelSession& session) {
                          selectEvery(session, id);
                          return session.view.selection.objects ? Result<>()
                                                                : fail("None of this kind has been placed");
                      }},
                     {"Delete the kind", [id](LevelSession& session) {
                          return session.document.edit("Delete the kind", [id](Level& level) {
                              removeKind(level, id);
                              return Result<>();
                          });
                      }}});
}

/// An object has no id, so an edit of it must select what it has become.
void fillObjectForm(LevelForm& form, LevelWorkspace& levels) {
    using Read = double (*)(const Terrain&, const LevelObject&);
    using Aim = void (*)(Rearrangement&, double fromValue, double toValue);
    const auto bind = [&levels](Read read, Aim aim) {
        const auto get = [&levels, read](const Level& level) {
            const std::span<const LevelObject> objects = levels.session()->view.selection.objectList();
            return objects.empty() ? 0 : read(level.terrain, objects.front());
        };
        return LevelBinding<double>{
            "Change the object", get, [&levels, get, aim](Level& level, double value) -> Result<> {
                LevelSelection& selection = levels.session()->view.selection;
                if (selection.objectList().size() == 1) {
                    Rearrangement change{.pivotM = selection.objectList().front().atM(level.terrain)};
                    aim(change, get(level), value);
                    GLACIS_TRY(selection, rearrange(level, selection, change));
                }
                return {};
            }};
    };
    form.addReadout("Kind", [](const LevelSession& session) {
        const std::span<const LevelObject> objects = session.view.selection.objectList();
        const ObjectKind* kind =
            objects.empty() ? nullptr : findById(session.level().kinds, objects.front().instance.kind);
        return kind != nullptr ? kind->name : "";
    });
    form.addNumbers("At x z", mapFormat,
                    {bind([](const Terrain& on, const LevelObject& it) { return it.atM(on).x; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.x = to - from; }),
                     bind([](const Terrain& on, const LevelObject& it) { return it.atM(on).y; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.z = to - from; })});
    form.addNumbers("Above the ground", {"m", PropInstance::liftRangeM, 0.02, 2},
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.instance.liftM; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.y = to - from; })});
    form.addNumbers("Heading", headingFormat,
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.instance.headingDeg; },
                          [](Rearrangement& by, double from, double to) { by.turnDeg = to - from; })});
    form.addNumbers("Scale", {"×", PropInstance::scaleRange, 0.01, 2},
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.instance.scale; },
                          [](Rearrangement& by, double from, double to) { by.growth = to / from; })});
}

} // namespace

bool LevelInspector::rowsChanged(const LevelSession& session) {
    LevelSelection selection = session.view.selection;
    const std::size_t objects = selection.objectList().size();
    const Marker* marker =
        selection.markers.empty() ? nullptr : findById(session.level().markers, selection.markers.front());
    selection.objects.reset();
    selection.point.reset();
    const std::tuple now(std::move(selection), objects, marker != nullptr ? marker->shape : ZoneShape::Point);
    return std::exchange(shown_, now) != now;
}

void LevelInspector::fill(LevelForm& form, LevelWorkspace& levels) {
    const Level& level = levels.session()->level();
    const LevelSelection& selection = levels.session()->view.selection;
    if (selection.count() > 1) {
        form.addHeading(qt(counted(selection.count(), "thing") + " selected"));
        form.addNote("Move, rotate or scale them together with W, E and R.");
    } else if (selection.objects) {
        fillObjectForm(form, levels);
    } else if (selection.onlyUnit()) {
        fillUnitForm(form, levels, selection.onlyUnit());
    } else if (const Marker* marker =
                   selection.markers.empty() ? nullptr : findById(level.markers, selection.markers.front())) {
        fillMarkerForm(form, *marker);
    } else if (selection.onlyShape()) {
        fillShapeForm(form, levels, selection.onlyShape());
    } else if (selection.surface) {
        fillSurfaceForm(form, *selection.surface);
    } else if (selection.kind) {
        fillKindForm(form, selection.kind);
    } else if (selection.stamp) {
        form.addText("Name",
                     memberOf(bindThing("stamp", &Level::stamps, selection.stamp), &Stamp::name, "Rename stamp"));
        form.addNote("Click a cell of the grid to put it down.");
        form.addButtons({{"Turn a quarter", turnChunks}, {"Delete the stamp", deleteSelected}});
    } else if (!selection.chunks.empty()) {
        form.addHeading(qt(counted(selection.chunks.size(), "chunk") + " selected"));
        form.addNote("Drag them to move them, or with Ctrl to copy them. The top bar turns them, keeps them as a "
                     "stamp, or generates them again "
                     "as \"New chunks\" says below.");
    } else {
        form.addNote("Nothing is selected. Click something, or drag a box round several. A right click opens a menu.");
    }
    if (selection.objects || selection.kind) {
        form.addButtons({{selection.kind ? "Replace them all with" : "Replace with", {}, fillReplaceMenu}});
    }
    if (const std::optional<PlacedPrefab>& unpacked = levels.session()->view.unpacked;
        unpacked && selection.count() > 0) {
        form.addButtons({{"Update the prefab from these", updateUnpackedPrefab}});
    }
    if (selection.count() > 0) {
        form.addButtons({{"Duplicate", duplicateSelected}, {"Delete", deleteSelected}});
    }
}

} // namespace glacis
