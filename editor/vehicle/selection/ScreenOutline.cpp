#include "editor/vehicle/selection/ScreenOutline.h"

#include "editor/vehicle/selection/Picking.h"
#include "editor/vehicle/selection/TriangleQueries.h"

#include <tbb/parallel_for.h>

namespace glacis {

ScreenOutline::ScreenOutline(const VehicleSession& session, std::vector<Vec2> cornersPx)
    : posed_(session.posed()), topology_(session.meshCache().topology), hidden_(session.hidden()),
      camera_(session.view.camera), cornersPx_(std::move(cornersPx)) {}

bool ScreenOutline::holds(const Vec3& point) const {
    const std::optional<Vec2> pixel = camera_.project(point);
    return pixel && encloses(cornersPx_, *pixel);
}

bool ScreenOutline::takes(TriangleNumber number, SelectReach reach) const {
    const Triangle triangle = posed_.triangle(number);
    if (reach == SelectReach::Islands) {
        return holds(triangle.a) && holds(triangle.b) && holds(triangle.c);
    }
    const Vec3 centre = triangle.centre();
    return holds(centre) && (reach == SelectReach::Through || canSeeTriangle(posed_, hidden_, camera_, number, centre));
}

TriangleList ScreenOutline::triangles(SelectReach reach, Progress& progress) const {
    constexpr std::size_t batch = 50'000;
    TriangleList triangles = trianglesInUse(posed_.vehicle());
    std::vector<std::uint8_t> taken(posed_.vehicle().mesh().triangles.size());
    for (std::size_t first = 0; first < triangles.size(); first += batch) {
        if (progress.cancelled()) {
            return {};
        }
        progress.report("Selecting", static_cast<double>(first) / static_cast<double>(triangles.size()));
        tbb::parallel_for(first, std::min(first + batch, triangles.size()),
                          [&](std::size_t i) { taken[triangles[i]] = takes(triangles[i], reach) ? 1 : 0; });
    }

    std::vector<bool> sticksOut(topology_->islandCount());
    for (const TriangleNumber number : triangles) {
        if (reach == SelectReach::Islands && taken[number] == 0) {
            sticksOut[topology_->islandOf(number)] = true;
        }
    }
    std::erase_if(triangles, [&](TriangleNumber number) {
        return taken[number] == 0 || sticksOut[topology_->islandOf(number)] || (hidden_ && (*hidden_)[number]);
    });
    return triangles;
}

} // namespace glacis
