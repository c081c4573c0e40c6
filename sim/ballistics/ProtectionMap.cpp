#include "sim/ballistics/ProtectionMap.h"

#include "sim/ballistics/GridCrossings.h"
#include "sim/ballistics/Penetration.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/task_group.h>

namespace glacis {
namespace {

/// One thread's share of the work.
class TileSolver {
public:
    TileSolver(const Target& target, const ShotParameters& parameters, const GridTiles& tiles, bool scans, Kills kills,
               ProtectionMap& map)
        : target_(target), tiles_(tiles), scans_(scans), map_(map), solver_(target, parameters, kills),
          crossings_(target, map.grid, tiles) {}

    std::array<std::size_t, enumCount<Outcome>> outcomes{};
    std::size_t leaks = 0;

    void solve(std::size_t tile) {
        const GridArea area = tiles_.areaOf(tile);
        boxes_.clear();
        for (std::size_t i = 0; i < target_.boxes().size(); ++i) {
            if (!tiles_.boxAreas()[i].within(area).empty() && mayMeet(target_.boxes()[i], area)) {
                boxes_.push_back(target_.boxes()[i]);
            }
        }
        if (scans_ && boxes_.empty() && tiles_.trianglesIn(tile).empty()) {
            return;
        }
        crossings_.scan(tile);
        for (int row = area.low.y; row <= area.high.y; ++row) {
            ShotSummary* const shots = map_.rows[static_cast<std::size_t>(row)].data();
            for (int column = area.low.x; column <= area.high.x; ++column) {
                if (!scans_ || !boxes_.empty() || crossings_.anyAt(column, row)) {
                    const Ray ray = map_.grid.ray(column, row);
                    const ShotSummary& shot = shots[column] =
                        scans_ ? solver_.summarise(ray, crossings_.at(column, row, ray), boxes_)
                               : solver_.summarise(ray);
                    ++outcomes[static_cast<std::size_t>(shot.outcome)];
                    leaks += shot.leak ? 1 : 0;
                }
            }
        }
    }

private:
    /// False where the parallel rays at a tile's corners all pass beside the same edge of a box.
    bool mayMeet(const Target::PlacedBox& placed, const GridArea& area) const {
        const Vec3 half = target_.box(placed).sizeM / 2.0 + 1e-6;
        Bounds sides;
        for (const auto& [column, row] : {std::pair(area.low.x, area.low.y),
                                          {area.high.x, area.low.y},
                                          {area.low.x, area.high.y},
                                          {area.high.x, area.high.y}}) {
            const Ray ray = placed.intoBox.ray(map_.grid.ray(column, row));
            const Vec3 d = glm::abs(ray.direction);
            const Vec3 reach(half.y * d.z + half.z * d.y, half.z * d.x + half.x * d.z, half.x * d.y + half.y * d.x);
            sides.add(glm::cross(ray.origin, ray.direction) / (reach + 1e-12));
        }
        return map_.grid.eye || (largest(sides.min) <= 1 && smallest(sides.max) >= -1);
    }

    const Target& target_;
    const GridTiles& tiles_;
    bool scans_;
    ProtectionMap& map_;
    Solver solver_;
    TileCrossings crossings_;
    std::vector<Target::PlacedBox> boxes_;
};

} // namespace

double ProtectionMap::shareOf(Outcome outcome) const {
    return hits() > 0 ? static_cast<double>(count(outcome)) / static_cast<double>(hits()) : 0;
}

double ProtectionMap::shareOf(Kill kill) const {
    return hits() > 0 ? static_cast<double>(kills[static_cast<std::size_t>(kill)]) / static_cast<double>(hits()) : 0;
}

ProtectionMap makeProtectionMap(const Target& target, const ShotParameters& parameters, const RayGrid& grid,
                                const std::function<bool()>& isCancelled, Kills kills) {
    ProtectionMap map{.grid = grid, .penetrationMm = arrivalPenetrationMm(parameters)};
    map.rows.resize(static_cast<std::size_t>(grid.rows));
    // Scanning visits every triangle, so a few rays at a dense mesh are better cast one by one.
    // So are those of a kill map: a scanned hit differs in its last digit, which can send a fragment past a box.
    const bool scans = kills == Kills::Skipped && target.posed().vehicle().mesh().triangles.size() < map.rays() * 4;
    tbb::task_group clearing;
    clearing.run(
        [&] { std::ranges::fill(map.rows, std::vector<ShotSummary>(static_cast<std::size_t>(grid.columns))); });
    const GridTiles tiles(target, grid, scans);
    clearing.wait();
    tbb::enumerable_thread_specific<TileSolver> solvers(
        [&] { return TileSolver(target, parameters, tiles, scans, kills, map); });
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, tiles.count()),
        [&](const tbb::blocked_range<std::size_t>& some) {
            for (std::size_t tile = some.begin(); tile < some.end() && !(isCancelled && isCancelled()); ++tile) {
                solvers.local().solve(tile);
            }
        },
        tbb::simple_partitioner());
    std::size_t hits = 0;
    for (const TileSolver& solver : solvers) {
        for (std::size_t outcome = 1; outcome < map.outcomes.size(); ++outcome) {
            map.outcomes[outcome] += solver.outcomes[outcome];
            hits += solver.outcomes[outcome];
        }
        map.leaks += solver.leaks;
    }
    map.outcomes[static_cast<std::size_t>(Outcome::Miss)] = map.rays() - hits;
    for (std::size_t row = 0; kills == Kills::Found && row < map.rows.size(); ++row) {
        for (const ShotSummary& shot : map.rows[row]) {
            map.kills[static_cast<std::size_t>(shot.kill)] += shot.outcome != Outcome::Miss ? 1 : 0;
        }
    }
    return map;
}

} // namespace glacis
