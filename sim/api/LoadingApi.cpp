#include "sim/api/Calls.h"
#include "sim/api/Handles.h"
#include "sim/battle/TrialRun.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "sim/platform/MemoryFolder.h"

namespace glacis::api {
namespace {

template <typename Enum>
const char* cName(Enum value) {
    return nameOf(value).data(); // NOLINT(bugprone-suspicious-stringview-data-usage): a spelling is a literal.
}

/// The disk, or the files that a caller has in memory.
class FileSource {
public:
    explicit FileSource(const std::optional<std::map<Path, std::string_view>>& files) {
        if (files) {
            folder_.emplace(*files);
        }
    }

    Path inward(const Path& path) const { return folder_ ? folder_->pathOf(path) : path; }
    /// Takes the folder in memory out of a path or a message.
    std::string outward(std::string text) const {
        const std::string root = folder_ ? (folder_->root() / "").string() : "";
        for (std::size_t at = text.find(root); !root.empty() && at != std::string::npos; at = text.find(root)) {
            text.erase(at, root.size());
        }
        return text;
    }

private:
    std::optional<MemoryFolder> folder_;
};

template <typename Load>
auto loadFrom(const char* path, const GlacisFile* files, std::int32_t count, Load load) {
    return guarded([&]() -> std::invoke_result_t<Load, const FileSource&> {
        GLACIS_CHECK(checkNotNull({path}));
        std::optional<std::map<Path, std::string_view>> contents;
        if (files != nullptr) {
            contents.emplace();
            for (const GlacisFile& file : std::span(files, static_cast<std::size_t>(std::max(count, 0)))) {
                GLACIS_CHECK(checkNotNull({file.path, file.size > 0 ? file.bytes : file.path}));
                contents->emplace(file.path, std::string_view(static_cast<const char*>(file.bytes), file.size));
            }
        }
        const FileSource source(contents);
        return load(source).map_error([&](const Error& error) { return Error{source.outward(error.message)}; });
    });
}

template <typename Definition>
Result<Definition> definitionFrom(const FileSource& source, const char* nameOrPath) {
    const Path file = source.inward(nameOrPath);
    return Catalogue<Definition>::find(isFile(file) || extensionOf(file) == ".json" ? file.string() : nameOrPath)
        .and_then(Catalogue<Definition>::load);
}

/// The spellings of an enum are literals, so they end in a zero.
void describe(HeldVehicle& held) {
    const Vehicle& vehicle = held.type->vehicle;
    for (const Part& part : vehicle.parts) {
        const Part* parent = findById(vehicle.parts, part.parent);
        held.parts.push_back({part.name.c_str(), cName(part.role), static_cast<std::int32_t>(part.id.value),
                              parent != nullptr ? static_cast<std::int32_t>(parent - vehicle.parts.data()) : -1,
                              outward(part.pivotM)});
    }
    for (const Weapon& weapon : vehicle.specs.weapons) {
        held.weapons.push_back({weapon.name.c_str(), weapon.reloadS, countOf(weapon.shells)});
    }
    for (const Box& box : vehicle.boxes) {
        held.boxes.push_back({box.name.c_str(), box.module ? cName(*box.module) : cName(box.kind),
                              box.crewRole ? cName(*box.crewRole) : "", box.hitPoints});
    }
    held.info = {vehicle.name.c_str(),          held.parts.data(),
                 held.weapons.data(),           held.boxes.data(),
                 countOf(held.parts),           countOf(held.weapons),
                 countOf(held.boxes),           vehicle.specs.hitPointsInUse(),
                 outward(held.type->bodyM.min), outward(held.type->bodyM.max)};
}

void describe(HeldLevel& held, const FileSource& source) {
    const auto onGround = [&](const Vec2& atM) { return outward(groundPointAt(held.ground, atM)); };
    for (const Unit& unit : held.level.units) {
        const TrialUnit plan = trialUnitOf(unit);
        std::vector<GlacisVec3>& route = held.routes.emplace_back();
        std::ranges::transform(unit.waypointsM, std::back_inserter(route), onGround);
        held.units.push_back({{unit.name.c_str(), onGround(unit.atM), unit.headingDeg, route.data(), countOf(route),
                               unit.team, plan.returnsFire, plan.botSkill.has_value(), true, unit.skill},
                              held.vehiclePaths.emplace_back(source.outward(unit.vehicle.file.string())).c_str(),
                              unit.vehicle.builtIn.c_str(),
                              unit.role == UnitRole::Player});
    }
    const GridRect extent = held.ground.extent();
    held.info = {held.level.name.c_str(),
                 held.units.data(),
                 countOf(held.units),
                 extent.width(),
                 extent.depth(),
                 held.ground.cellM,
                 outward(atHeight(extent.min.vec() * held.ground.cellM, 0))};
}

} // namespace

} // namespace glacis::api

using namespace glacis;
using namespace glacis::api;

GlacisVehicle glacisVehicleLoad(const char* path, const GlacisFile* files, std::int32_t fileCount) {
    return loadFrom(path, files, fileCount, [=](const FileSource& source) -> Result<GlacisVehicle> {
        GLACIS_TRY(Vehicle vehicle, loadVehicle(source.inward(path)));
        // A shell that is missing is reported when it is asked for, since the armour can be shot at without it.
        for (Weapon& weapon : vehicle.specs.weapons) {
            std::ranges::for_each(weapon.shells, embed<Shell>);
        }
        GLACIS_TRY(const SharedVehicleType type, withContext(path, makeVehicleType(std::move(vehicle))));
        const auto held = std::make_shared<HeldVehicle>(HeldVehicle{type, Animation(type)});
        describe(*held);
        return handleFor(held);
    });
}

GlacisLevel glacisLevelLoad(const char* path, const GlacisFile* files, std::int32_t fileCount) {
    return loadFrom(path, files, fileCount, [=](const FileSource& source) -> Result<GlacisLevel> {
        GLACIS_TRY(Level level, loadLevel(source.inward(path)));
        GLACIS_CHECK(withContext(path, checkNothingIsLost(level)));
        // Rules that are missing are reported only if a world needs them.
        embed(level.rules);
        const auto held = std::make_shared<HeldLevel>(HeldLevel{level, groundOf(level)});
        describe(*held, source);
        return handleFor(held);
    });
}

GlacisShell glacisShellLoad(const char* nameOrPath, const GlacisFile* files, std::int32_t fileCount) {
    return loadFrom(nameOrPath, files, fileCount, [=](const FileSource& source) {
        return definitionFrom<Shell>(source, nameOrPath).map([](const Shell& shell) { return handleFor(shell); });
    });
}

GlacisRules glacisRulesLoad(const char* nameOrPath, const GlacisFile* files, std::int32_t fileCount) {
    return loadFrom(nameOrPath, files, fileCount, [=](const FileSource& source) {
        return definitionFrom<Rules>(source, nameOrPath).map([](const Rules& rules) {
            return handleFor(std::make_shared<HeldRules>(HeldRules{rules}));
        });
    });
}

const char* glacisShellName(GlacisShell shell) {
    return guarded(
        [=] { return heldBy<HeldShell>(shell).map([](const auto& held) { return held->reference.builtIn.c_str(); }); });
}

const char* glacisRulesName(GlacisRules rules) {
    return guarded(
        [=] { return heldBy<HeldRules>(rules).map([](const auto& held) { return held->rules.name.c_str(); }); });
}

const GlacisVehicleInfo* glacisVehicleInfo(GlacisVehicle vehicle) {
    return guarded([=] { return heldBy<HeldVehicle>(vehicle).map([](const auto& held) { return &held->info; }); });
}

const GlacisLevelInfo* glacisLevelInfo(GlacisLevel level) {
    return guarded([=] { return heldBy<HeldLevel>(level).map([](const auto& held) { return &held->info; }); });
}

GlacisShell glacisVehicleShell(GlacisVehicle vehicle, std::int32_t weapon, std::int32_t index) {
    return guarded([=]() -> Result<GlacisShell> {
        GLACIS_TRY(const auto held, heldBy<HeldVehicle>(vehicle));
        const std::vector<Weapon>& weapons = held->type->vehicle.specs.weapons;
        GLACIS_TRY(const std::size_t number, checkedIndex(weapon, weapons.size(), "weapon"));
        GLACIS_TRY(const std::size_t place, checkedIndex(index, weapons[number].shells.size(), "shell"));
        GLACIS_TRY(const Shell shell, Catalogue<Shell>::load(weapons[number].shells[place]));
        return handleFor(shell);
    });
}
