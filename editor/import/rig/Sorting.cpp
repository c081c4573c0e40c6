#include "editor/import/rig/Sorting.h"

#include "editor/import/rig/NameHints.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace glacis::rig {
namespace {

enum class Use : std::uint8_t { Own, Outline, Helper, Stray };

/// Islands that touch or nearly do.
struct Heap {
    std::vector<std::size_t> islands;
    Bounds bounds;
    double area = 0;

    void absorb(const Heap& other) {
        islands.insert(islands.end(), other.islands.begin(), other.islands.end());
        bounds.add(other.bounds);
        area += other.area;
    }
    bool isBulky() const { return smallest(bounds.size()) > largest(bounds.size()) * 0.16; }
};

void markHelpers(const Shape& shape, std::vector<Use>& uses) {
    const std::vector<Hint> hints = hintsOfNodes(shape.model());
    std::vector<Use> marked = uses;
    Bounds rest;
    Bounds helpers;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const Island& island = shape.islands()[i];
        const bool isHelper = std::ranges::all_of(
            island.triangles, [&](TriangleNumber number) { return hints[shape.nodeOf(number)] == Hint::Helper; });
        marked[i] = isHelper ? Use::Helper : uses[i];
        (isHelper ? helpers : rest).add(island.bounds);
    }
    // If there is little other geometry, the helpers are the real model.
    if (rest.radius() > helpers.radius() * 0.7) {
        uses = marked;
    }
}

/// Marks cartoon outlines: islands slightly larger than one inside them, and inside out or with the same triangles.
void markOutlines(const Shape& shape, const std::vector<std::size_t>& bySize, std::vector<Use>& uses) {
    constexpr std::size_t mostRivals = 200;
    const std::vector<Island>& islands = shape.islands();
    std::vector<Use> marked = uses;
    double ownArea = 0;
    Bounds ownBounds;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        ownArea += uses[i] == Use::Own ? islands[i].area : 0;
        ownBounds.add(uses[i] == Use::Own ? islands[i].bounds : Bounds{});
    }
    double shellArea = 0;
    double insideOutArea = 0;
    for (std::size_t rank = 0; rank < bySize.size(); ++rank) {
        const Island& outer = islands[bySize[rank]];
        const double margin = ownBounds.radius() * 0.06;
        const auto isItsCore = [&](std::size_t other) {
            const Island& inner = islands[other];
            return uses[other] == Use::Own && inner.outwardness >= 0 && inner.area < outer.area &&
                   outer.bounds.grown(margin * 0.02).contains(inner.bounds) &&
                   inner.bounds.grown(margin).contains(outer.bounds) &&
                   (outer.outwardness < -0.3 || inner.triangles.size() == outer.triangles.size());
        };
        const auto rivals = std::span(bySize).subspan(rank + 1).first(std::min(mostRivals, bySize.size() - rank - 1));
        if (uses[bySize[rank]] == Use::Own && std::ranges::any_of(rivals, isItsCore)) {
            marked[bySize[rank]] = Use::Outline;
            shellArea += outer.area;
            insideOutArea += outer.outwardness < -0.3 ? outer.area : 0;
        }
    }
    if (insideOutArea > ownArea * 0.15) {
        for (std::size_t i = 0; i < uses.size(); ++i) {
            const Island& island = islands[i];
            const bool hidden =
                shape.model().appearances[shape.model().mesh.pieceOf(island.triangles[0]).appearance].backsHidden;
            const bool isShell =
                hidden || island.outwardness < -0.3 || (marked[i] == Use::Outline && island.outwardness < 0);
            uses[i] = uses[i] == Use::Own && isShell ? Use::Outline : uses[i];
        }
    } else if (shellArea > ownArea * 0.47) {
        uses = marked;
    }
}

/// A floor or a plinth is flat, lies at one side of everything else, and is wider than all of it.
void markGround(const Shape& shape, const std::vector<std::size_t>& bySize, std::vector<Use>& uses) {
    const std::vector<Island>& islands = shape.islands();
    for (const std::size_t candidate : std::span(bySize).first(std::min<std::size_t>(3, bySize.size()))) {
        Bounds rest;
        for (std::size_t i = 0; i < uses.size(); ++i) {
            rest.add(i != candidate && uses[i] == Use::Own ? islands[i].bounds : Bounds{});
        }
        const Bounds& own = islands[candidate].bounds;
        const Vec3 size = own.size();
        const int thin = size.x == smallest(size) ? 0 : size.y == smallest(size) ? 1 : 2;
        Vec3 excess = size - rest.size();
        excess[thin] = infinity;
        Vec3 plan = rest.size();
        plan[thin] = 0;
        const double slack = rest.size()[thin] * 0.1;
        const bool atOneSide = own.max[thin] < rest.min[thin] + slack || own.min[thin] > rest.max[thin] - slack;
        const bool isFlat = size[thin] < median(size) * 0.1 && size[thin] < rest.size()[thin] * 0.35;
        const bool restIsSolid = smallest(rest.size()) > largest(rest.size()) * 0.1;
        if (restIsSolid && isFlat && atOneSide && smallest(excess) > -largest(plan) * 0.3 &&
            median(size) > median(plan) * 1.15) {
            uses[candidate] = Use::Stray;
        }
    }
}

std::vector<Heap> heapsOf(const Shape& shape, const std::vector<std::size_t>& bySize, const std::vector<Use>& uses) {
    constexpr std::size_t mostHeaps = 2000;
    std::vector<Heap> heaps;
    for (const std::size_t index : bySize) {
        if (uses[index] != Use::Own) {
            continue;
        }
        const Island& island = shape.islands()[index];
        const auto touches = [&](const Heap& heap) {
            const double reach = heap.bounds.radius() * 0.04;
            // The bounding box of a vehicle that stands askew includes empty space, and maybe a neighbour.
            const auto reaches = [&](std::size_t other) {
                return shape.islands()[other].bounds.gapTo(island.bounds) <= reach;
            };
            return heap.bounds.gapTo(island.bounds) <= reach &&
                   (island.bounds.radius() < heap.bounds.radius() * 0.2 || std::ranges::any_of(heap.islands, reaches));
        };
        auto home = std::ranges::find_if(heaps, touches);
        if (home == heaps.end() && heaps.size() < mostHeaps) {
            home = heaps.emplace(heaps.end());
        }
        home = home == heaps.end() ? heaps.begin() : home;
        for (auto other = std::find_if(home + 1, heaps.end(), touches); other != heaps.end();
             other = std::find_if(other, heaps.end(), touches)) {
            home->absorb(*other);
            other = heaps.erase(other);
        }
        home->absorb({{index}, island.bounds, island.area});
    }
    // A turret may hover over its hull, and a track stand clear of it.
    std::ranges::stable_sort(heaps, std::greater(), &Heap::area);
    for (auto heap = heaps.begin(); heap != heaps.end(); ++heap) {
        for (auto other = heap + 1; other != heaps.end();) {
            const bool isPeer = other->isBulky() && other->bounds.radius() > heap->bounds.radius() * 0.8;
            const bool joins = heap->bounds.gapTo(other->bounds) <= heap->bounds.radius() * (isPeer ? 0 : 0.16) &&
                               (!isPeer || heap->bounds.contains(other->bounds.centre()));
            if (joins) {
                heap->absorb(*other);
                heaps.erase(other);
            }
            other = joins ? heap + 1 : other + 1;
        }
    }
    return heaps;
}

/// Returns the heaps that are vehicles, or none if no heap is bulky enough.
std::vector<Heap> vehiclesAmong(std::vector<Heap> heaps) {
    if (std::ranges::none_of(heaps, &Heap::isBulky)) {
        return {};
    }
    // Loose parts may add up to more area than a plain vehicle has, so the main heap is the largest bulky one.
    const Heap main = std::ranges::max(heaps, {}, [](const Heap& heap) { return heap.isBulky() ? heap.area : 0; });
    if (main.area < heaps.front().area * 0.25) {
        return {};
    }
    const auto rivals = [&](double areaShare, double sizeShare) {
        return [&main, areaShare, sizeShare](const Heap& heap) {
            return heap.isBulky() && heap.area >= main.area * areaShare &&
                   heap.bounds.radius() >= main.bounds.radius() * sizeShare;
        };
    };
    if (std::ranges::count_if(heaps, rivals(0.22, 0.5)) < 2) {
        return {main};
    }
    std::erase_if(heaps, std::not_fn(rivals(0.04, 0.25)));
    return heaps;
}

} // namespace

std::vector<VehicleIslands> sortIntoVehicles(const Shape& shape, Packs packs) {
    const std::vector<Island>& islands = shape.islands();
    std::vector<std::size_t> bySize(islands.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](std::size_t i) { return islands[i].bounds.radius(); });
    std::vector<Use> uses(islands.size(), Use::Own);
    markHelpers(shape, uses);
    markGround(shape, bySize, uses);
    markOutlines(shape, bySize, uses);

    const std::vector<Heap> heaps = heapsOf(shape, bySize, uses);
    std::vector<Heap> found = vehiclesAmong(heaps);
    if (found.empty() || (found.size() > 1 && packs == Packs::KeepWhole)) {
        found = {Heap{}};
        for (const Heap& heap : heaps) {
            found[0].absorb(heap);
        }
    }
    std::vector<VehicleIslands> vehicles;
    std::vector<bool> placed(islands.size());
    for (Heap& heap : found) {
        std::ranges::sort(heap.islands);
        for (const std::size_t index : heap.islands) {
            placed[index] = true;
        }
        vehicles.push_back({.own = std::move(heap.islands), .bounds = heap.bounds});
    }
    std::ranges::sort(vehicles, {}, &VehicleIslands::own);
    for (std::size_t i = 0; i < islands.size(); ++i) {
        if (!placed[i]) {
            VehicleIslands& nearest = *std::ranges::min_element(vehicles, {}, [&](const VehicleIslands& vehicle) {
                return glm::distance(vehicle.bounds.centre(), islands[i].bounds.centre());
            });
            (uses[i] == Use::Outline  ? nearest.outline
             : uses[i] == Use::Helper ? nearest.helpers
                                      : nearest.strays)
                .push_back(i);
        }
    }
    return vehicles;
}

} // namespace glacis::rig
