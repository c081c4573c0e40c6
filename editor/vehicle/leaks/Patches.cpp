#include "editor/vehicle/leaks/Patches.h"

#include "editor/vehicle/leaks/OpenEdges.h"

namespace glacis {
namespace {

void spreadSamples(const Mesh& mesh, Patch& patch) {
    constexpr double sampleAreaM2 = 0.02;
    const double count = std::clamp(std::ceil(patch.areaM2 / sampleAreaM2), 4.0, 200.0);
    double due = -0.5;
    for (const TriangleNumber number : patch.triangles) {
        const Triangle triangle = mesh.triangle(number);
        due += triangle.area() / patch.areaM2 * count;
        while (due > static_cast<double>(patch.samples.size())) {
            patch.samples.push_back({triangle.spreadPoint(patch.samples.size()), triangle.normal()});
        }
    }
}

} // namespace

std::vector<Patch> growPatches(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& seeds,
                               const std::function<bool(TriangleNumber)>& belongs, bool sameWinding) {
    constexpr double leastAreaM2 = 5e-5;
    std::vector<bool> taken(vehicle.mesh().triangles.size());
    std::vector<Patch> patches;
    for (const TriangleNumber seed : seeds) {
        if (taken[seed] || !belongs(seed)) {
            continue;
        }
        taken[seed] = true;
        Patch patch{vehicle.trianglePart[seed], {seed}};
        for (std::size_t i = 0; i < patch.triangles.size(); ++i) {
            patch.areaM2 += vehicle.mesh().triangle(patch.triangles[i]).area();
            topology.forEachNeighbour(patch.triangles[i], [&](TriangleNumber next, bool isWoundAlike) {
                if (!taken[next] && (isWoundAlike || !sameWinding) && vehicle.trianglePart[next] == patch.part &&
                    belongs(next)) {
                    taken[next] = true;
                    patch.triangles.push_back(next);
                }
            });
        }
        if (patch.areaM2 >= leastAreaM2) {
            std::ranges::sort(patch.triangles);
            spreadSamples(vehicle.mesh(), patches.emplace_back(std::move(patch)));
        }
    }
    return patches;
}

Leak leakOfPatch(const Vehicle& vehicle, LeakKind kind, const Patch& patch, const std::vector<Patch::Sample>& open) {
    Leak leak{.kind = kind,
              .part = patch.part,
              .areaM2 = patch.areaM2 * static_cast<double>(open.size()) / static_cast<double>(patch.samples.size()),
              .placeM = vehicle.mesh().boundsOf(patch.triangles),
              .triangles = patch.triangles};
    const Patch::Sample middle = std::ranges::min(
        open, {}, [&](const Patch::Sample& sample) { return glm::distance(sample.point, leak.placeM.centre()); });
    leak.pointM = middle.point;
    leak.inward = kind == LeakKind::Flipped ? middle.normal : -middle.normal;
    for (const std::vector<OpenEdge>& chain : findOpenChains(vehicle, patch.triangles)) {
        for (const OpenEdge& edge : chain) {
            leak.outline.emplace_back(edge.from, edge.to);
        }
    }
    return leak;
}

} // namespace glacis
