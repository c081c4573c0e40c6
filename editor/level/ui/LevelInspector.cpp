#include "editor/core/Names.h"
#include "editor/import/KindImport.h"
#include "editor/level/LevelCommands.h"
#include "editor/level/ui/LevelForms.h"
#include "editor/level/ui/LevelOptions.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/workspace/PropertyRows.h"

namespace glacis {
namespace {

const NumberFormat mapFormat{"m", limits::coordinateM, 0.1, 2};
const NumberFormat headingFormat{"°", {0, 360}};

/// Makes the bindings for one named thing of a level.
template <typename Thing>
struct ThingFields {
    std::vector<Thing> Level::* things;
    Id<Thing> id;
    std::string noun;

    template <typename Value>
    LevelBinding<Value> operator()(Value Thing::* member) const {
        return bindPlace<Value>("Change the " + noun, [*this, member](auto& level) {
            auto* thing = findById(level.*things, id);
            return thing != nullptr ? &(thing->*member) : nullptr;
        });
    }
    LevelBinding<double> along(Vec2 Thing::* member, int axis) const {
        return bindPlace<double>("Change the " + noun, [*this, member, axis](auto& level) {
            auto* thing = findById(level.*things, id);
            return thing != nullptr ? &(thing->*member)[axis] : nullptr;
        });
    }
    void addName(LevelForm& form) const {
        const LevelBinding<std::string> plain = (*this)(&Thing::name);
        form.addText("Name", {"Rename the " + noun, plain.get, [*this, plain](Level& level, const std::string& name) {
                                  return checkName(level.*things, id, name, noun).and_then([&] {
                                      return plain.set(level, name);
                                  });
                              }});
    }
    void addPlace(LevelForm& form) const {
        form.addChoice<int>("Team", [](const Level&) { return teamEntries(); }, (*this)(&Thing::team));
        form.addNumbers("At x z", mapFormat, {along(&Thing::atM, 0), along(&Thing::atM, 1)});
        form.addNumbers("Heading", headingFormat, {(*this)(&Thing::headingDeg)});
    }
};

LevelForm::Command takingUp(const QString& text, LevelWorkspace& levels, LevelToolKind tool) {
    return {text, [&levels, tool](LevelSession&) {
                levels.tools.tool = tool;
                return Result<>();
            }};
}

void fillUnitForm(LevelForm& form, LevelWorkspace& levels, UnitId id) {
    const ThingFields<Unit> fields{&Level::units, id, "unit"};
    fields.addName(form);
    form.addChoice<Reference<Vehicle>>(
        "Vehicle", [&levels](const Level&) { return vehicleEntries(levels); }, fields(&Unit::vehicle));
    form.addEnum<UnitRole>("Role", {"Change the unit", fields(&Unit::role).get, [id](Level& level, UnitRole role) {
                                        setUnitRole(level, id, role);
                                        return Result<>();
                                    }});
    fields.addPlace(form);
    const LevelBinding<std::vector<Vec2>> route = fields(&Unit::waypointsM);
    form.addReadout("Route", [route](const LevelSession& session) {
        return counted(route.get(session.level()).size(), "waypoint");
    });
    form.addButtons({takingUp("Add waypoints", levels, LevelToolKind::Waypoints),
                     {"Clear the route", [route](LevelSession& session) {
                          return session.document.edit("Clear the route",
                                                       [&](Level& level) { return route.set(level, {}); });
                      }}});
    addPropertyRows(form, fields(&Unit::properties));
}

void fillMarkerForm(LevelForm& form, const Marker& marker) {
    const ThingFields<Marker> fields{&Level::markers, marker.id, "marker"};
    const NumberFormat sizeFormat{"m", Marker::sizeRangeM};
    fields.addName(form);
    form.addEnum("Kind", fields(&Marker::kind));
    fields.addPlace(form);
    form.addEnum("Shape", fields(&Marker::shape));
    if (marker.shape == ZoneShape::Circle) {
        form.addNumbers("Diameter", sizeFormat, {fields.along(&Marker::sizeM, 0)});
    } else if (marker.shape == ZoneShape::Rectangle) {
        form.addNumbers("Width, length", sizeFormat,
                        {fields.along(&Marker::sizeM, 0), fields.along(&Marker::sizeM, 1)});
    }
    addPropertyRows(form, fields(&Marker::properties));
}

void fillRoadForm(LevelForm& form, LevelWorkspace& levels, RoadId id) {
    const ThingFields<Road> fields{&Level::roads, id, "road"};
    fields.addName(form);
    form.addEnum("Surface", fields(&Road::surface));
    form.addNumbers("Width", {"m", Road::widthRangeM, 0.1}, {fields(&Road::widthM)});
    form.addNumbers("Shoulders", {"m", Road::shoulderRangeM, 0.1}, {fields(&Road::shoulderM)});
    form.addNumbers("Evens out over", {"m", Road::evenRangeM, 1, 0}, {fields(&Road::evenM)});
    form.addReadout("Length", [points = fields(&Road::pointsM)](const LevelSession& session) {
        const std::vector<Vec2> pointsM = points.get(session.level());
        const std::vector<Vec2> lineM = roadLine(pointsM, 10);
        double lengthM = 0;
        for (std::size_t i = 1; i < lineM.size(); ++i) {
            lengthM += glm::distance(lineM[i - 1], lineM[i]);
        }
        return fmt::format("{:.0f} m, {}", lengthM, counted(pointsM.size(), "point"));
    });
    form.addButtons({takingUp("Add points", levels, LevelToolKind::Road), {"Finish", [](LevelSession& session) {
                                                                               session.view.selection = {};
                                                                               return Result<>();
                                                                           }}});
}

void fillKindForm(LevelForm& form, KindId id) {
    const ThingFields<ObjectKind> fields{&Level::kinds, id, "kind"};
    fields.addName(form);
    form.addEnum("Is a", fields(&ObjectKind::objectClass));
    const auto heightOf = [shape = fields(&ObjectKind::shape)](const Level& level) {
        return shape.get(level) ? shape.get(level)->boundsM.size().y : 0;
    };
    form.addNumbers("Height", {"m", {0.01, 1000}, 0, 2},
                    {{"Resize the kind", heightOf, [id](Level& level, double heightM) {
                          if (ObjectKind* kind = findById(level.kinds, id)) {
                              resizeKind(*kind, heightM);
                          }
                          return Result<>();
                      }}});
    form.addEnum("When hit", fields(&ObjectKind::anchoring));
    form.addEnum("Collides by", fields(&ObjectKind::collision));
    form.addNumbers("Trunk radius", {"m", ObjectKind::trunkRangeM, 0.01, 2}, {fields(&ObjectKind::trunkRadiusM)});
    form.addNumbers("Mass", {"kg", ObjectKind::massRangeKg, 0}, {fields(&ObjectKind::massKg)});
    form.addFlag("Stops shells", fields(&ObjectKind::stopsShells));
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
            objects.empty() ? nullptr : findById(session.level().kinds, objects.front().planted.kind);
        return kind != nullptr ? kind->name : "";
    });
    form.addNumbers("At x z", mapFormat,
                    {bind([](const Terrain& on, const LevelObject& it) { return it.atM(on).x; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.x = to - from; }),
                     bind([](const Terrain& on, const LevelObject& it) { return it.atM(on).y; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.z = to - from; })});
    form.addNumbers("Above the ground", {"m", PropInstance::liftRangeM, 0.02, 2},
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.planted.liftM; },
                          [](Rearrangement& by, double from, double to) { by.shiftM.y = to - from; })});
    form.addNumbers("Heading", headingFormat,
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.planted.headingDeg; },
                          [](Rearrangement& by, double from, double to) { by.turnDeg = to - from; })});
    form.addNumbers("Scale", {"×", PropInstance::scaleRange, 0.01, 2},
                    {bind([](const Terrain&, const LevelObject& it) -> double { return it.planted.scale; },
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
    } else if (selection.road) {
        fillRoadForm(form, levels, selection.road);
    } else if (selection.kind) {
        fillKindForm(form, selection.kind);
    } else if (selection.stamp) {
        ThingFields<Stamp>{&Level::stamps, selection.stamp, "stamp"}.addName(form);
        form.addNote("Click a cell of the grid to put it down.");
        form.addButtons({{"Turn a quarter", turnChunks}, {"Delete the stamp", deleteSelected}});
    } else if (!selection.chunks.empty()) {
        form.addHeading(qt(counted(selection.chunks.size(), "chunk") + " selected"));
        form.addNote("Drag them to move them, or with Ctrl to copy them. The top bar turns them, keeps them as a "
                     "stamp, or generates them again "
                     "as \"New chunks\" says below.");
    } else {
        form.addNote(
            "Nothing is selected. Click a tree, a prop, a unit, a marker or a road, or drag a box round several.");
    }
    if (selection.count() > 0) {
        form.addButtons({{"Duplicate", duplicateSelected}, {"Delete", deleteSelected}});
    }
}

} // namespace glacis
