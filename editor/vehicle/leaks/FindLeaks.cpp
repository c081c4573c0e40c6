#include "editor/vehicle/leaks/FindLeaks.h"

#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/leaks/Patches.h"
#include "editor/vehicle/leaks/Rims.h"
#include "editor/vehicle/leaks/Sightings.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Measures.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

constexpr double leastLeakM2 = 0.5e-4;
/// The offset that lifts a ray's origin clear of a surface, and of anything in its seam.
constexpr double liftM = 3e-4;

std::vector<double> anglesToTry(const Part& part) {
    const Joint& joint = part.joint;
    std::vector<double> anglesDeg;
    if (part.role == Role::Gun) {
        anglesDeg = {joint.minDeg, joint.maxDeg / 2, joint.maxDeg};
    }
    for (int angleDeg = -165; part.role == Role::Turret && angleDeg <= 180; angleDeg += 15) {
        if (Range{joint.minDeg, joint.maxDeg}.contains(angleDeg)) {
            anglesDeg.push_back(angleDeg);
        }
    }
    return anglesDeg;
}

class LeakFinder {
public:
    LeakFinder(const Vehicle& vehicle, const std::shared_ptr<const TriangleIndex>& index, const MeshTopology& topology,
               const Progress& progress)
        : vehicle_(vehicle), index_(index), topology_(topology), progress_(progress), measures_(measureParts(vehicle)),
          reversed_(vehicle.mesh().triangles.size()), widthM_(median(hullBounds(vehicle, measures_).size())),
          atRest_({vehicle, index, Pose{}}, reversed_, widthM_), report_{vehicle.model} {}

    LeakReport find() {
        const TriangleList main =
            trianglesWhere(vehicle_, [this](TriangleNumber number) { return atRest_.isMain(number); });
        if (main.empty()) {
            return report_;
        }
        // Caps form separate patches. Otherwise a cap that faces inward would be lost among the armour round it.
        std::vector<Patch> patches;
        for (const bool ofCaps : {false, true}) {
            const auto belongs = [&](TriangleNumber number) {
                return atRest_.isMain(number) && vehicle_.isCap(number) == ofCaps;
            };
            std::ranges::move(growPatches(vehicle_, topology_, main, belongs, true), std::back_inserter(patches));
        }
        std::vector<Patch> bare = findFlipped(patches);
        // From here on, flipped triangles count as corrected, so that their edges are not reported again as holes.
        Vehicle mended = vehicle_;
        flipTriangles(mended, trianglesWhere(vehicle_, [this](TriangleNumber number) { return reversed_[number]; }));
        std::vector<std::vector<OpenEdge>> chains = findOpenChains(mended, main);
        const std::vector<std::vector<OpenEdge>> allChains = chains;
        findUnmarked(chains);
        findHoles(chains);
        std::erase_if(report_.leaks, [](const Leak& leak) { return leak.areaM2 < leastLeakM2; });
        // This search waits until no other leak is left, since back faces are also visible through those leaks.
        if (report_.leaks.empty() && !progress_.cancelled()) {
            const std::vector<Sighting> seen = atRest_.lookAllRound(boundsInUse(vehicle_, measures_));
            std::ranges::move(openFittings(std::move(patches), seen), std::back_inserter(bare));
            noteBare(bare);
            report_.leaks = leaksFromSightings(atRest_, seen, report_.bareTriangles, allChains);
        } else {
            noteBare(bare);
        }
        mergeNeighbours();
        return std::move(report_);
    }

private:
    Vec3 posedPoint(const Patch& patch, const Patch::Sample& sample, double side) const {
        return atRest_.posed().transformOf(patch.part).point(sample.point + sample.normal * side * liftM);
    }
    Vec3 posedNormal(const Patch& patch, const Patch::Sample& sample) const {
        return atRest_.posed().transformOf(patch.part).rotation * sample.normal;
    }

    /// A patch is flipped if its back is far more open to the outside than its front. Patches that are open on both
    /// sides are removed from the list and returned.
    std::vector<Patch> findFlipped(std::vector<Patch>& patches) {
        std::vector<Vec2> openness(patches.size(), Vec2(0)); // x is the front, and y the back.
        std::vector<std::vector<Patch::Sample>> exposed(patches.size());
        tbb::parallel_for(std::size_t{0}, patches.size(), [&](std::size_t i) {
            const Patch& patch = patches[i];
            for (auto sample = patch.samples.begin(); sample != patch.samples.end() && !progress_.cancelled();
                 ++sample) {
                const Vec3 normal = posedNormal(patch, *sample);
                // If another face covers the patch's back, no shot hits that back first.
                const double back = atRest_.wayIn(posedPoint(patch, *sample, -1), -normal, false)
                                        ? atRest_.openness(posedPoint(patch, *sample, -1), -normal)
                                        : 0;
                openness[i] += Vec2(atRest_.openness(posedPoint(patch, *sample, 1), normal), back) /
                               static_cast<double>(patch.samples.size());
                if (back >= 0.2) {
                    exposed[i].push_back(*sample);
                }
            }
        });
        std::vector<Patch> bare;
        for (std::size_t i = 0; i < patches.size(); ++i) {
            if (!exposed[i].empty() && openness[i].x < openness[i].y * 0.3) {
                report_.leaks.push_back(leakOfPatch(vehicle_, LeakKind::Flipped, patches[i], exposed[i]));
                std::ranges::for_each(patches[i].triangles,
                                      [this](TriangleNumber number) { reversed_[number] = true; });
            } else if (exposed[i].size() * 2 > patches[i].samples.size()) {
                bare.push_back(std::exchange(patches[i], {}));
            }
        }
        std::erase_if(patches, [](const Patch& patch) { return patch.triangles.empty(); });
        return bare;
    }

    /// Returns the small fittings that a shot can enter by an open end, such as the arm of a wheel.
    std::vector<Patch> openFittings(std::vector<Patch> patches, const std::vector<Sighting>& seen) const {
        TriangleList backs;
        for (const Sighting& sighting : seen) {
            backs.insert(backs.end(), sighting.hit.fromFront ? 0 : 1, sighting.hit.triangle);
        }
        std::ranges::sort(backs);
        std::erase_if(patches, [&](const Patch& patch) {
            return vehicle_.isCap(patch.triangles.front()) ||
                   median(vehicle_.mesh().boundsOf(patch.triangles).size()) > widthM_ * 0.2 ||
                   std::ranges::none_of(patch.triangles, [&](TriangleNumber number) {
                       return std::ranges::binary_search(backs, number);
                   });
        });
        return patches;
    }

    bool isUnmarked(TriangleNumber number) const {
        const Role role = findById(vehicle_.parts, vehicle_.trianglePart[number])->role;
        return !vehicle_.trianglePlate[number] && vehicle_.takesArmour(number) && isArmoured(role);
    }

    /// The unmarked triangles that lie against an edge.
    TriangleList unmarkedAt(const OpenEdge& edge) const {
        const Vec3 middle = (edge.from + edge.to) / 2.0;
        TriangleList found = index_->near(middle, widthM_ * 0.005);
        std::erase_if(found, [&](TriangleNumber number) {
            return !isUnmarked(number) || vehicle_.trianglePart[number] != vehicle_.trianglePart[edge.triangle] ||
                   glm::distance(vehicle_.mesh().triangle(number).closestPoint(middle), middle) > widthM_ * 0.005;
        });
        return found;
    }

    /// Reports the unmarked patches that leak, and removes the chains that are their rims.
    void findUnmarked(std::vector<std::vector<OpenEdge>>& chains) {
        std::vector<std::vector<TriangleList>> touching(chains.size());
        TriangleList seeds;
        for (std::size_t i = 0; i < chains.size() && !progress_.cancelled(); ++i) {
            for (const OpenEdge& edge : chains[i]) {
                std::ranges::copy(touching[i].emplace_back(unmarkedAt(edge)), std::back_inserter(seeds));
            }
        }
        std::vector<int> leakOf(reversed_.size(), -1);
        for (const Patch& patch : growPatches(
                 vehicle_, topology_, seeds, [this](TriangleNumber number) { return isUnmarked(number); }, false)) {
            std::vector<Patch::Sample> open;
            for (Patch::Sample sample : patch.samples) {
                for (int side = 0; side < 2; ++side, sample.normal *= -1) {
                    if (atRest_.wayIn(posedPoint(patch, sample, 1), posedNormal(patch, sample), false)) {
                        open.push_back(sample);
                        break;
                    }
                }
            }
            // Few samples of a barrel or a fender lead inside. The hole at its root is found by its rim instead.
            if (open.size() * 5 >= patch.samples.size() * 2) {
                std::ranges::for_each(patch.triangles, [&](TriangleNumber number) {
                    leakOf[number] = static_cast<int>(report_.leaks.size());
                });
                report_.leaks.push_back(leakOfPatch(vehicle_, LeakKind::Unmarked, patch, open));
            }
        }
        for (std::size_t i = 0; i < touching.size(); ++i) {
            std::map<int, std::size_t> edgesByLeak{{-1, 0}};
            for (const TriangleList& triangles : touching[i]) {
                ++edgesByLeak[triangles.empty() ? -1
                                                : leakOf[std::ranges::max(triangles, {}, [&](TriangleNumber number) {
                                                      return leakOf[number];
                                                  })]];
            }
            if (edgesByLeak[-1] * 4 < touching[i].size()) {
                report_.leaks[static_cast<std::size_t>(edgesByLeak.rbegin()->first)].loops.push_back(
                    loopOf(vehicle_, chains[i]));
                chains[i].clear();
            }
        }
        std::erase_if(chains, [](const std::vector<OpenEdge>& chain) { return chain.empty(); });
    }

    void findHoles(const std::vector<std::vector<OpenEdge>>& chains) {
        RimSamples rims(vehicle_, chains, reversed_, widthM_);
        rims.probe(atRest_, {}, [this](PartId, const Vec3&) { return !progress_.cancelled(); });
        for (const Part& part : vehicle_.parts) {
            const Bounds& own = measures_[part.id].boundsM;
            const double reachM = glm::length(glm::max(own.max - part.pivotM, part.pivotM - own.min) * Vec3(1, 0, 1));
            // A turret can only cover what lies under it, and can only be covered at its foot.
            const auto isNearTheJoint = [&](PartId, const Vec3& point) {
                return part.role == Role::Gun ? glm::distance(point, part.pivotM) < widthM_ * 0.4
                                              : std::abs(point.y - own.min.y) < widthM_ * 0.12 &&
                                                    glm::length((point - part.pivotM) * Vec3(1, 0, 1)) < reachM;
            };
            for (const double angleDeg : anglesToTry(part)) {
                if (const JointAngle turned{part.id, angleDeg}; !progress_.cancelled()) {
                    rims.probe({{vehicle_, index_, Pose{{turned}}}, reversed_, widthM_}, turned, isNearTheJoint);
                }
            }
        }
        std::ranges::move(rims.holes(), std::back_inserter(report_.leaks));
    }

    /// Records the bare sheets, except those that adjoin an unmarked leak and only await their neighbours' marks.
    void noteBare(const std::vector<Patch>& patches) {
        for (const Patch& patch : patches) {
            const Bounds bounds = vehicle_.mesh().boundsOf(patch.triangles);
            const auto adjoins = [&](const Leak& leak) {
                return leak.kind == LeakKind::Unmarked && leak.placeM.gapTo(bounds) < liftM;
            };
            if (std::ranges::none_of(report_.leaks, adjoins)) {
                report_.bareTriangles.insert(report_.bareTriangles.end(), patch.triangles.begin(),
                                             patch.triangles.end());
                report_.bareAreaM2 += patch.areaM2;
                report_.barePlaceM.add(bounds);
            }
        }
        std::ranges::sort(report_.bareTriangles);
    }

    bool areOnePlace(const Leak& a, const Leak& b) const {
        if (a.isInner && !b.isInner && b.kind == LeakKind::Hole) {
            return a.placeM.gapTo(b.placeM) < widthM_ * 0.5;
        }
        const double nearM = widthM_ * 0.03;
        const auto isNear = [&](const std::pair<Vec3, Vec3>& own) {
            return b.placeM.grown(nearM).contains(own.first) && std::ranges::any_of(b.outline, [&](const auto& other) {
                       return glm::distance(closestOnSegment(own.first, other.first, other.second), own.first) < nearM;
                   });
        };
        return a.kind == b.kind && a.placeM.gapTo(b.placeM) < nearM &&
               (a.kind == LeakKind::Flipped || std::ranges::any_of(a.outline, isNear));
    }

    void mergeNeighbours() {
        std::vector<Leak> apart = std::exchange(report_.leaks, {});
        std::ranges::stable_sort(apart, {}, [](const Leak& leak) { return std::pair(leak.isInner, -leak.areaM2); });
        for (Leak& leak : apart) {
            const auto home =
                std::ranges::find_if(report_.leaks, [&](const Leak& larger) { return areOnePlace(leak, larger); });
            if (home == report_.leaks.end()) {
                report_.leaks.push_back(std::move(leak));
                continue;
            }
            // The rim of another part is the far side of the same gap.
            if (!leak.isInner && moverOf(vehicle_, leak.part) == moverOf(vehicle_, home->part)) {
                home->areaM2 += leak.areaM2;
                home->placeM.add(leak.placeM);
                home->outline.insert(home->outline.end(), leak.outline.begin(), leak.outline.end());
            }
            home->triangles.insert(home->triangles.end(), leak.triangles.begin(), leak.triangles.end());
            std::ranges::move(leak.loops, std::back_inserter(home->loops));
        }
        for (Leak& leak : report_.leaks) {
            std::ranges::sort(leak.triangles);
        }
        std::ranges::stable_sort(report_.leaks, std::greater(), &Leak::areaM2);
    }

    const Vehicle& vehicle_;
    std::shared_ptr<const TriangleIndex> index_;
    const MeshTopology& topology_;
    const Progress& progress_;
    IdTable<Part, PartMeasures> measures_;
    std::vector<bool> reversed_;
    double widthM_;
    LeakProbe atRest_;
    LeakReport report_;
};

} // namespace

LeakReport findLeaks(const Vehicle& vehicle, const std::shared_ptr<const TriangleIndex>& index,
                     const MeshTopology& topology, const Progress& progress) {
    return LeakFinder(vehicle, index, topology, progress).find();
}

void faceCapsOutward(Vehicle& vehicle, TriangleNumber first) {
    const TriangleNumber count = vehicle.mesh().triangleCount();
    if (first == count) {
        return;
    }
    const std::vector<bool> noneReversed(count);
    const LeakProbe probe({vehicle, std::make_shared<const TriangleIndex>(vehicle.model), Pose{}}, noneReversed,
                          median(hullBounds(vehicle, measureParts(vehicle)).size()));
    std::vector<CapTriangle> caps = takeCaps(vehicle);
    for (TriangleNumber number = first; number < count; ++number) {
        const Triangle posed = probe.posed().triangle(number);
        const auto opennessOf = [&](const Vec3& side) {
            return std::max({probe.openness(posed.spreadPoint(0) + side * liftM, side),
                             probe.openness(posed.spreadPoint(1) + side * liftM, side),
                             probe.openness(posed.centre() + side * liftM, side)});
        };
        // Through another hole, a little of the outside is seen from anywhere inside.
        if (opennessOf(-posed.normal()) >= 0.2 &&
            probe.wayIn(posed.centre() - posed.normal() * liftM, -posed.normal(), false)) {
            const std::size_t place = number - vehicle.mesh().triangleCount();
            CapTriangle turned = caps[place];
            std::swap(turned.triangle.b, turned.triangle.c);
            (opennessOf(posed.normal()) > 0 ? caps.emplace_back() : caps[place]) = turned;
        }
    }
    addCaps(vehicle, caps);
}

} // namespace glacis
