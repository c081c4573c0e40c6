#include "app/cli/LevelCommands.h"
#include "editor/import/KindImport.h"
#include "editor/import/ModelReader.h"
#include "editor/level/prefabs/PrefabEdits.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/SurfaceEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/level/units/VehicleCache.h"

#include <regex>

namespace glacis::cli {

namespace {

enum class Addable : std::uint8_t {
    Unit,
    Marker,
    Prop,
    Road,
    River,
    Lake,
    Fence,
    Building,
    Field,
    Prefab,
    Surface,
    Trigger
};
constexpr std::array<std::string_view, 12> spellings(Addable) {
    return {"unit",  "marker",   "prop",  "road",   "river",   "lake",
            "fence", "building", "field", "prefab", "surface", "trigger"};
}

/// The options of each thing besides --name. Those before the bar are needed.
constexpr std::array<std::string_view, enumCount<Addable>> optionsOfAddable{
    "--vehicle --at | --heading --team --role --skill",
    "--kind --at | --heading --team --radius",
    "--model --at | --heading --scale",
    "--points | --width --surface",
    "--points | --width --depth",
    "--points | --depth --level",
    "--points | --width --height --kind",
    "| --points --height --style --roof --model --at --heading",
    "--points | --surface",
    "--file --at | --heading",
    "--texture | --normal --roughness --metres --grip --rolling-resistance",
    "--when --action | --time --zone --by-team --losses --team --place --like --count"};

class Adder {
public:
    Adder(Level& level, const Arguments& arguments) : level_(level), arguments_(arguments) {}

    std::vector<std::string> warnings;

    Result<> add(Addable what) {
        GLACIS_CHECK(readPlace());
        switch (what) {
        case Addable::Unit:
            return addOneUnit();
        case Addable::Marker:
            return addOneMarker();
        case Addable::Prop:
            return addProp();
        case Addable::Road:
            return addDrawn(Road{});
        case Addable::River:
            return addDrawn(Water{});
        case Addable::Lake:
            return addDrawn(Water{.kind = WaterKind::Lake});
        case Addable::Fence:
            return arguments_.choice<FenceKind>("--kind").and_then(
                [this](auto kind) { return addDrawn(Fence::of(kind.value_or(FenceKind::Fence))); });
        case Addable::Building:
            return addBuilding();
        case Addable::Field:
            return addDrawn(
                Plot{.surface = arguments_.has("--surface") ? Surface::Dirt : level_.surfaces.builtIn(Pattern::Crop)});
        case Addable::Prefab:
            return addPrefab();
        case Addable::Trigger:
            return addTrigger();
        case Addable::Surface:
            break;
        }
        return addSurface();
    }

private:
    Result<> take(const std::string& option, Range range, double& value) const {
        return arguments_.number(option, range).map([&](std::optional<double> given) {
            value = given.value_or(value);
        });
    }
    template <typename Enum>
    Result<> take(const std::string& option, Enum& value) const {
        return arguments_.choice<Enum>(option).map([&](std::optional<Enum> given) { value = given.value_or(value); });
    }

    Result<> readPlace() {
        GLACIS_TRY(const auto at,
                   arguments_.numbers("--at", 2, limits::coordinateM, Numbers::Any, "X,Z in metres, as in 120,80"));
        GLACIS_TRY(team_, arguments_.whole<int>("--team", teamRange));
        atM_ = at ? Vec2((*at)[0], (*at)[1]) : atM_;
        if (at && !heightAt(level_.terrain, atM_)) {
            return fail("--at: {} is off the terrain", arguments_.text("--at"));
        }
        return take("--heading", limits::angleDeg, headingDeg_);
    }

    template <typename Thing>
    Result<std::string> nameAmong(const std::vector<Thing>& things, std::string_view noun) const {
        GLACIS_CHECK(arguments_.has("--name") ? checkName(things, {}, arguments_.name("--name"), noun) : Result<>());
        return arguments_.name("--name");
    }

    Result<> addOneUnit() {
        const std::string given = arguments_.text("--vehicle");
        Unit unit{.vehicle = isFile(given) || extensionOf(given) == ".gvehicle"
                                 ? Reference<Vehicle>{.file = resolvedPath(given)}
                                 : Reference<Vehicle>{lowerCase(given)},
                  .atM = atM_,
                  .headingDeg = asCompass(headingDeg_)};
        GLACIS_CHECK(loadVehicleOrSample(unit.vehicle));
        GLACIS_TRY(unit.name, nameAmong(level_.units, "unit"));
        GLACIS_CHECK(take("--role", unit.role));
        GLACIS_CHECK(take("--skill", limits::fraction, unit.skill));
        unit.team = team_.value_or(unit.role == UnitRole::Target ? 0 : 1);
        GLACIS_TRY(const UnitId id, addUnit(level_, unit));
        setUnitRole(level_, id, unit.role);
        return {};
    }

    Result<> addOneMarker() {
        Marker marker{.shape = arguments_.has("--radius") ? ZoneShape::Circle : ZoneShape::Point,
                      .team = team_.value_or(0),
                      .atM = atM_,
                      .headingDeg = asCompass(headingDeg_)};
        double radiusM = marker.sizeM.x / 2;
        GLACIS_TRY(marker.name, nameAmong(level_.markers, "marker"));
        GLACIS_CHECK(take("--kind", marker.kind));
        GLACIS_CHECK(take("--radius", {Marker::sizeRangeM.min, Marker::sizeRangeM.max / 2}, radiusM));
        marker.sizeM = Vec2(radiusM * 2);
        addMarker(level_, marker);
        return {};
    }

    template <std::integral Whole>
    Result<> take(const std::string& option, Range range, Whole& value) const {
        return arguments_.whole<Whole>(option, range).map([&](const auto& given) { value = given.value_or(value); });
    }
    template <typename Thing>
    Result<> takeNamed(const std::string& option, const std::vector<Thing>& things, Id<Thing>& id) const {
        const Thing* found = findByName(things, arguments_.name(option));
        id = found != nullptr ? found->id : id;
        return arguments_.has(option) && found == nullptr
                   ? fail("{}: nothing of that kind is named \"{}\"", option, arguments_.name(option))
                   : Result<>();
    }

    Result<> addTrigger() {
        Trigger trigger;
        GLACIS_TRY(trigger.name, nameAmong(level_.triggers, "trigger"));
        trigger.team = team_.value_or(trigger.team);
        GLACIS_CHECK(take("--when", trigger.cause));
        GLACIS_CHECK(take("--action", trigger.action));
        GLACIS_CHECK(take("--time", {0, 36'000}, trigger.timeS));
        GLACIS_CHECK(take("--by-team", teamRange, trigger.byTeam));
        GLACIS_CHECK(take("--losses", {1, limits::units}, trigger.losses));
        GLACIS_CHECK(take("--count", {1, 100}, trigger.count));
        GLACIS_CHECK(takeNamed("--zone", level_.markers, trigger.zone));
        GLACIS_CHECK(takeNamed("--place", level_.markers, trigger.place));
        GLACIS_CHECK(takeNamed("--like", level_.units, trigger.like));
        if (isIncomplete(level_, trigger)) {
            return fail("That trigger needs {}",
                        trigger.cause == TriggerCause::Enter && !trigger.zone ? "--zone" : "--place");
        }
        addNamed(level_, level_.triggers, trigger, "Trigger");
        return {};
    }

    /// One of the level's kinds, a built-in one, or a model file.
    Result<KindId> modelKind() {
        const std::string name = arguments_.text("--model");
        if (isFile(name) || isModelFile(name)) {
            Progress progress;
            GLACIS_TRY(SourceModel source, readModels({name}, progress));
            GLACIS_TRY(const ImportedKind imported, importKind(std::move(source), ObjectClass::Prop));
            warnings = imported.warnings;
            return addKind(level_, imported.kind);
        }
        addBuiltInKinds(level_);
        std::vector<std::string_view> names;
        for (const ObjectKind& kind : level_.kinds) {
            if (equalsIgnoringCase(names.emplace_back(kind.name), trimmed(name))) {
                return kind.id;
            }
        }
        return fail("--model: \"{}\" is no file, and is not one of {}", name, fmt::join(names, ", "));
    }

    Result<> addProp() {
        double scale = 1;
        GLACIS_CHECK(take("--scale", PropInstance::scaleRange, scale));
        GLACIS_TRY(const KindId kind, modelKind());
        GLACIS_CHECK(checkObjectCount(level_.terrain, 1));
        return placeObject(level_,
                           {.kind = kind,
                            .headingDeg = static_cast<float>(asCompass(headingDeg_)),
                            .scale = static_cast<float>(scale)},
                           atHeight(atM_, 0))
            .map([](const LevelObject&) {});
    }

    Result<> readPoints(std::vector<Vec2>& pointsM, bool isClosed) const {
        // Spaces after a comma belong to the point.
        const std::string text =
            std::regex_replace(std::regex_replace(arguments_.text("--points"), std::regex(R"(\s*,\s*)"), ","),
                               std::regex(R"([\s;]+)"), " ");
        for (const std::string_view pair :
             arguments_.has("--points") ? split(trimmed(text), ' ') : std::vector<std::string_view>()) {
            Arguments one;
            one.set("--points", {std::string(pair)});
            GLACIS_TRY(const auto point,
                       one.numbers("--points", 2, limits::coordinateM, Numbers::Any, "X,Z in metres, as in 120,80"));
            pointsM.emplace_back((*point)[0], (*point)[1]);
        }
        pointsM.erase(std::unique(pointsM.begin(), pointsM.end()), pointsM.end());
        pointsM.resize(pointsM.size() - (isClosed && pointsM.size() > 1 && pointsM.front() == pointsM.back() ? 1 : 0));
        if (pointsM.size() < (isClosed ? 3 : 2)) {
            return fail("--points: it needs {} different points or more", isClosed ? "three" : "two");
        }
        const auto isOn = [this](const Vec2& point) { return heightAt(level_.terrain, point).has_value(); };
        return std::ranges::any_of(lineThrough(pointsM, std::max(level_.terrain.cellM, lengthOf(pointsM) / 1e4)), isOn)
                   ? Result<>()
                   : fail("--points: they all lie off the terrain");
    }

    template <Drawable Thing>
    Result<> addDrawn(Thing shape) {
        GLACIS_TRY(shape.name, nameAmong(shapesOf<Thing>(level_), Thing::noun));
        GLACIS_CHECK(readPoints(shape.pointsM, shape.isClosed()));
        Result<> taken;
        forEachNumber<Thing>([&](double Thing::* member, const Field& field) {
            taken =
                taken ? take(fmt::format("--{}", field.key.substr(0, field.key.find('_'))), field.range, shape.*member)
                      : taken;
        });
        GLACIS_CHECK(taken);
        if constexpr (requires { shape.surface; }) {
            if (const Result<Pattern> builtIn = parseEnum<Pattern>(arguments_.text("--surface"))) {
                level_.surfaces.builtIn(*builtIn);
            }
            GLACIS_TRY(shape.surface,
                       arguments_.has("--surface")
                           ? withContext("--surface", level_.surfaces.named(arguments_.name("--surface")))
                           : shape.surface);
        } else if constexpr (std::is_same_v<Thing, Water>) {
            GLACIS_TRY(shape.levelM, arguments_.number("--level", limits::heightM));
        } else if constexpr (std::is_same_v<Thing, Building>) {
            GLACIS_CHECK(checkOutline(shape.pointsM)
                             .and_then([&] {
                                 return heightAt(level_.terrain, centreOf(shape.pointsM))
                                            ? Result<>()
                                            : fail("its centre is off the terrain");
                             })
                             .map_error([](const Error& error) { return Error{"The building: " + error.message}; }));
        }
        GLACIS_CHECK(checkShape(shape));
        return addShape(level_, std::move(shape)).map([](ShapeId) {});
    }

    Result<> addBuilding() {
        GLACIS_CHECK(arguments_.oneOf({"--points", "--model"}));
        GLACIS_CHECK(arguments_.oneOf({"--points", "--at"}));
        Building building{.roof = Roof::Flat};
        if (arguments_.has("--model")) {
            GLACIS_TRY(const KindId kind, modelKind());
            building = buildingOf(*findById(level_.kinds, kind), atM_, headingDeg_);
        }
        GLACIS_CHECK(take("--style", building.style));
        GLACIS_CHECK(take("--roof", building.roof));
        return addDrawn(building);
    }

    Result<> addPrefab() {
        PlacedPrefab placed{.atM = atM_, .headingDeg = asCompass(headingDeg_)};
        GLACIS_TRY(placed.name, nameAmong(level_.placedPrefabs, PlacedPrefab::noun));
        GLACIS_TRY(placed.prefab, readPrefabInto(level_, arguments_.text("--file")));
        return addShape(level_, placed).map([](ShapeId) {});
    }

    Result<> addSurface() {
        GLACIS_TRY(SurfaceType type, importSurface({arguments_.text("--texture"), arguments_.text("--normal"),
                                                    arguments_.text("--roughness")}));
        type.name = arguments_.has("--name") ? arguments_.name("--name") : type.name;
        GLACIS_CHECK(take("--metres", SurfaceType::repeatRangeM, type.repeatM));
        GLACIS_CHECK(take("--grip", Traction::gripRange, type.traction.grip));
        GLACIS_CHECK(take("--rolling-resistance", Traction::rollingRange, type.traction.rollingResistance));
        return level_.surfaces.add(std::move(type)).map([](Surface) {});
    }

    Level& level_;
    const Arguments& arguments_;
    Vec2 atM_{0};
    double headingDeg_ = 0;
    std::optional<int> team_;
};

Result<Report> runLevelAdd(const Arguments& arguments) {
    GLACIS_TRY(const Addable what, parseEnum<Addable>(arguments.text("THING")));
    const std::vector<std::string_view> own = split(optionsOfAddable[static_cast<std::size_t>(what)], ' ');
    for (const Option& option : levelAddCommand().options) {
        const auto place = std::ranges::find(own, option.name);
        if (place < std::ranges::find(own, "|") && !arguments.has(option.name)) {
            return fail("A {} needs {}", nameOf(what), option.name);
        }
        if (place == own.end() && arguments.has(option.name) && option.name.starts_with("--") &&
            (option.name != "--name" || what == Addable::Prop)) {
            return fail("{} does not apply to a {}", option.name, nameOf(what));
        }
    }
    std::vector<std::string> warnings;
    GLACIS_TRY(Report report, editLevel(arguments.text(levelArgument.name), [&](Level& level) {
                   Adder adder(level, arguments);
                   const Result<> added = adder.add(what);
                   warnings = adder.warnings;
                   return added.map([&] { return fmt::format("Added a {}", nameOf(what)); });
               }));
    std::ranges::copy(warnings, std::back_inserter(report.warnings));
    report.json["warnings"] = report.warnings;
    return report;
}

} // namespace

Command levelAddCommand() {
    return {"level add",
            "Add one thing to a level",
            R"(level add field.glevel building --points "20,20 32,20 32,28 20,28" --height 9 --roof gabled)",
            {levelArgument,
             {"THING", "", fmt::to_string(fmt::join(spellings(Addable{}), ", ")), Need::Required},
             {"--name", "NAME", "Its name. A prop has none"},
             {"--at", "X,Z", "Where a unit, a marker, a prop, a prefab or a building's model stands"},
             {"--heading", "DEG", "0 is north, and 90 east"},
             {"--vehicle", "VEHICLE", "A unit's .gvehicle file, or a sample's name"},
             {"--role", "ROLE", "computer, player, target or bot (default: computer)"},
             {"--skill", "S", "A bot's, from 0 to 1 (default: 0.7)"},
             {"--team", "N", "From 0, which is none, to 8"},
             {"--kind", "KIND",
              "For a marker: spawn, objective, bounds, sight or other. For a fence: fence, wall or hedge"},
             {"--radius", "M", "Makes a marker a round zone"},
             {"--model", "NAME|FILE", "A built-in tree or prop, one of the level's, or a model file"},
             {"--scale", "S", "A prop's size"},
             {"--file", "PREFAB", "A .gprefab file"},
             {"--points", "\"X,Z X,Z ...\"",
              "The line of a road, a river or a fence, or the outline of a lake, a building or a field"},
             {"--width", "M", "Of a road, a river or a fence"},
             {"--height", "M", "Of a fence, or to the top of a building's roof"},
             {"--depth", "M", "Of a river or a lake"},
             {"--level", "M", "The height of a lake's water (default: just under its lowest shore)"},
             {"--style", "STYLE", "plaster, brick, timbered, barn, concrete or church"},
             {"--roof", "ROOF", "flat, gabled or hipped (default: flat)"},
             {"--surface", "NAME", "Of a road or a field"},
             {"--texture", "IMAGE", "A surface's colour"},
             {"--normal", "IMAGE", "Its normal map, as OpenGL takes it"},
             {"--roughness", "IMAGE", "Its roughness"},
             {"--metres", "M", "The size of one repeat of it (default: 4)"},
             {"--grip", "G", "As a share of the load (default: 0.7)"},
             {"--rolling-resistance", "R", "As a share of the load (default: 0.06)"},
             {"--when", "CAUSE", "What sets a trigger off: time, enter or kill"},
             {"--time", "S", "When it goes off (default: 60)"},
             {"--zone", "MARKER", "The zone that is entered"},
             {"--losses", "N", "How many units are killed (default: 1)"},
             {"--by-team", "N", "The team that enters, or that loses them (default: any)"},
             {"--action", "ACTION", "What it does for --team: send-in, order or end"},
             {"--place", "MARKER", "Where bots are sent in, or ordered to"},
             {"--count", "N", "How many are sent in (default: 2)"},
             {"--like", "UNIT", "The unit that they are like (default: the team's first)"}},
            runLevelAdd};
}

} // namespace glacis::cli
