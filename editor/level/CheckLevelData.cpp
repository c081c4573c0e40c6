#include "editor/level/LevelProblem.h"
#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "sim/format/Catalogue.h"

namespace glacis {
namespace {

void checkChunkData(const Level& level, std::vector<LevelProblem>& problems) {
    constexpr std::size_t mostListed = 20;
    ChunkPlaces lost = level.terrain.chunks.places();
    std::erase_if(lost, [&](GridPoint place) { return !level.terrain.chunks.at(place)->lost; });
    // If many chunks are lost, as when the data folder is gone, one problem reports them all.
    const std::size_t together = lost.size() > mostListed ? lost.size() : 1;
    for (auto first = lost.begin(); first != lost.end(); first += static_cast<std::ptrdiff_t>(together)) {
        const ChunkPlaces places(first, first + static_cast<std::ptrdiff_t>(together));
        problems.push_back(
            {.message = fmt::format("Chunk {}, {}{} cannot be read: {}", first->x, first->z,
                                    together > 1 ? fmt::format(" and {} more", withThousands(together - 1)) : "",
                                    level.terrain.chunks.at(*first)->lost->cause),
             .atM = (first->vec() + 0.5) * level.terrain.chunkM(),
             .fixes = {
                 {"Replace with new ground", [places](Level& edited) { return regenerateChunks(edited, places); }}}});
    }
    for (const Stamp& stamp : level.stamps) {
        if (std::ranges::any_of(stamp.chunks.places(),
                                [&](GridPoint place) { return stamp.chunks.at(place)->lost != nullptr; })) {
            problems.push_back({.message = fmt::format("Part of the stamp {} cannot be read", stamp.name),
                                .fixes = {fixByDeleting("Delete the stamp", &Level::stamps, stamp.id)}});
        }
    }
}

void checkKindData(const Level& level, std::vector<LevelProblem>& problems) {
    const auto deleting = [](KindId id) {
        return LevelFix{"Delete them all", [id](Level& edited) {
                            removeKind(edited, id);
                            return Result<>();
                        }};
    };
    for (const ObjectKind& kind : level.kinds) {
        if (!kind.lost) {
            continue;
        }
        problems.push_back({.message = fmt::format("The model of {} cannot be read: {}", kind.name, kind.lost->cause),
                            .fixes = {deleting(kind.id)}});
        if (const ObjectKind* builtIn = findByName(builtInKinds(), kind.name)) {
            problems.back().fixes.insert(problems.back().fixes.begin(),
                                         {"Use the built-in model", [id = kind.id, builtIn](Level& edited) {
                                              if (ObjectKind* broken = findById(edited.kinds, id)) {
                                                  broken->shape = builtIn->shape;
                                                  broken->lost.reset();
                                              }
                                              return Result<>();
                                          }});
        }
    }
    for (const auto& [id, count] : countObjects(level.terrain)) {
        if (findById(level.kinds, id) == nullptr) {
            problems.push_back({.message = fmt::format("The level has {} of kind {}, which it does not define",
                                                       counted(count, "object"), id.value),
                                .fixes = {deleting(id)}});
        }
    }
}

} // namespace

void checkLevelData(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    const Level& level = checked.level;
    checkChunkData(level, problems);
    checkKindData(level, problems);
    for (const Unit& unit : level.units) {
        if (const std::optional<Error>& failure = checked.vehicleCache[unit.vehicle]->failure) {
            problems.push_back(
                {.fault = LevelFault::MissingVehicle,
                 .message = fmt::format("{} has no vehicle. {}", unit.name, failure->message),
                 .atM = unit.atM,
                 .unit = unit.id,
                 .fixes = {{"Locate the vehicle…"}, fixByDeleting("Delete the unit", &Level::units, unit.id)}});
        }
    }
    if (const Result<Rules> rules = Catalogue<Rules>::load(level.rules); !rules) {
        problems.push_back({.fault = LevelFault::MissingRules,
                            .message = fmt::format("The level's rules cannot be read. {}", rules.error().message),
                            .fixes = {{"Use arcade", [](Level& edited) {
                                           edited.rules = Level{}.rules;
                                           return Result<>();
                                       }}}});
    }
}

} // namespace glacis
