#include "editor/level/analysis/TerrainAnalysis.h"

#include "editor/level/battles/HeatDrawing.h"
#include "sim/model/level/Mobility.h"
#include "sim/model/level/Sight.h"

namespace glacis {
namespace {

template <typename Answer>
Raster<std::uint8_t> answersOf(const Raster<float>& values, Answer answer) {
    Raster<std::uint8_t> answers(values.rect);
    std::ranges::transform(values.values, answers.values.begin(),
                           [&](float value) { return std::isnan(value) ? 0 : answer(value); });
    return answers;
}

GroundOverlay climbOverlay(const AnalysisRequest& request) {
    constexpr int mostPoints = 2100;
    const Terrain& ground = request.level.terrain;
    const Specs& specs = request.vehicle->specs;
    const GridRect extent = ground.extent();
    const int step = std::max(extent.width(), extent.depth()) / mostPoints + 1;
    const auto limitOn = [&](Surface surface) {
        return gradeToDeg(steepestGrade(specs, request.level.surfaces[surface]));
    };
    return {TerrainAnalysis::Climb,
            fmt::format("{} climbs {:.0f}° on grass, {:.0f}° on mud", request.vehicle->name, limitOn(Surface::Grass),
                        limitOn(Surface::Mud)),
            {{},
             {hexColour(0x3FB5A5, 90), "Climbs"},
             {hexColour(0xFFE14D, 190), "Near its limit: over 75% of it"},
             {hexColour(0xC2251B, 205), "Too steep"},
             {hexColour(0x2A2FA8, 220), fmt::format("Water over {} m deep", specs.wadingDepthM)}},
            step * ground.cellM,
            answersOf(climbEffort(request.level, ground, specs,
                                  {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step),
                      [](float effort) {
                          return std::isinf(effort) ? 4 : effort > 1 ? 3 : effort > 0.75 ? 2 : 1;
                      })};
}

GroundOverlay routesOverlay(const AnalysisRequest& request) {
    constexpr double mostPoints = 2100;
    const Terrain& ground = request.level.terrain;
    const Bounds boundsM = ground.boundsM();
    const double stepM = std::max(std::max(boundsM.size().x, boundsM.size().z) / mostPoints, 0.5);
    const NavMesh mesh(request.level, ground, request.vehicle->mover());
    Raster<std::uint8_t> answers({roundedDown(onMap(boundsM.min) / stepM), roundedDown(onMap(boundsM.max) / stepM)}, 5);
    Raster<int> regions(answers.rect, -1);
    std::map<int, std::size_t> areas;
    mesh.forEachPolygon([&](const NavMesh::Polygon& polygon) {
        GridRect round;
        std::ranges::for_each(polygon.cornersM, [&](const Vec2& cornerM) { round.add(roundedDown(cornerM / stepM)); });
        round.grown(1).within(answers.rect).forEach([&](GridPoint point) {
            // The corners lie on a grid too, so the point is moved off it.
            if (encloses(polygon.cornersM, point.vec() * stepM + Vec2(0.013, 0.007))) {
                answers[point] = polygon.isTight ? 3 : polygon.cost > 3 ? 2 : 1;
                regions[point] = polygon.region;
                ++areas[polygon.region];
            }
        });
    });
    const int largest =
        areas.empty() ? -1 : std::ranges::max_element(areas, {}, &decltype(areas)::value_type::second)->first;
    std::ranges::transform(answers.values, regions.values, answers.values.begin(),
                           [&](std::uint8_t answer, int region) -> std::uint8_t {
                               return region == -1 || region == largest ? answer : 4;
                           });
    return {TerrainAnalysis::Routes,
            fmt::format("Where a bot drives {}", request.vehicle->name),
            {{},
             {hexColour(0x3FB5A5, 90), "Open"},
             {hexColour(0xFFE14D, 150), "Slow: under a third of its speed"},
             {hexColour(0xE8743B, 170), "Close to an obstacle"},
             {hexColour(0x8F5CFF, 190), "Cut off from the rest"},
             {hexColour(0xC2251B, 205), "Blocked"}},
            stepM,
            std::move(answers)};
}

/// A thing is hidden only as far as it is hidden from every eye.
Viewshed viewshedOfAll(const AnalysisRequest& request) {
    const Terrain& ground = request.level.terrain;
    std::vector<Viewshed> sheds;
    GridRect all;
    for (const Vec2& eyeM : request.eyesM) {
        const GridRect& own =
            sheds
                .emplace_back(viewshedFrom(request.level, ground,
                                           groundPointAt(ground, eyeM) + axisY * request.vehicle->gunM, request.rangeM))
                .hiddenM.rect;
        all.add(roundedDown(own.min.vec() * sheds.back().stepM / sheds.front().stepM));
        all.add(roundedDown(own.max.vec() * sheds.back().stepM / sheds.front().stepM));
    }
    Viewshed joint{sheds.front().stepM, HeightRaster(all, noHeight), HeightRaster(all, noHeight)};
    for (const Viewshed& shed : sheds) {
        all.forEach([&](GridPoint point) {
            if (const GridPoint own = nearestGridPoint(point.vec() * joint.stepM / shed.stepM);
                shed.hiddenM.rect.contains(own)) {
                joint.hiddenM[point] = std::fmin(joint.hiddenM[point], shed.hiddenM[own]);
                joint.concealedM[point] = std::fmin(joint.concealedM[point], shed.concealedM[own]);
            }
        });
    }
    return joint;
}

GroundOverlay sightOverlay(const AnalysisRequest& request) {
    const UnitVehicle& vehicle = *request.vehicle;
    Viewshed shed = viewshedOfAll(request);
    const Rgba hidden = hexColour(0x1B2B66, 175);
    const auto metres = [](double heightM) { return formatNumber(heightM) + " m"; };
    if (request.analysis == TerrainAnalysis::Sight) {
        return {TerrainAnalysis::Sight,
                fmt::format("Seen from a gun {} up", metres(vehicle.gunM)),
                {{},
                 {hexColour(0xFFE14D, 135), "The ground is seen"},
                 {hexColour(0xE8743B, 165), fmt::format("Only a tank on it, {} tall", metres(vehicle.topM))},
                 {hidden, "A tank is hidden"}},
                shed.stepM,
                answersOf(shed.concealedM, [&](float heightM) {
                    return heightM < 0.1 ? 1 : heightM < vehicle.topM ? 2 : 3;
                })};
    }
    // Trees are no cover, so they count only where they hide the gun.
    std::ranges::transform(
        shed.hiddenM.values, shed.concealedM.values, shed.hiddenM.values.begin(),
        [&](float hiddenM, float concealedM) { return concealedM >= vehicle.gunM ? concealedM : hiddenM; });
    // Where the ground hides nearly all of the hull, the gun still clears it.
    const double coverM = vehicle.hullTopM * 0.85;
    return {TerrainAnalysis::HullDown,
            fmt::format("{} against the point{}", vehicle.name, request.eyesM.size() > 1 ? "s" : ""),
            {{},
             {hexColour(0xC2251B, 85), "Its hull is exposed"},
             {hexColour(0x5CFFE1, 255),
              fmt::format("Hull down: {} to {} of cover", formatNumber(coverM), metres(vehicle.gunM))},
             {hidden, "Hidden, and cannot fire"}},
            shed.stepM,
            answersOf(shed.hiddenM, [&](float heightM) {
                return heightM < coverM ? 1 : heightM < vehicle.gunM ? 2 : 3;
            })};
}

} // namespace

std::optional<AnalysisRequest> analysisRequestOf(const LevelSession& session) {
    const LevelView& view = session.view;
    if (view.analysis == TerrainAnalysis::Heat) {
        return session.runOnGround() ? std::optional(AnalysisRequest{
                                           .analysis = view.analysis, .run = session.runOnGround(), .heat = view.heat})
                                     : std::nullopt;
    }
    const std::vector<Vec2> eyesM = view.showsSight() ? session.sightPointsM() : std::vector<Vec2>();
    if (view.analysis == TerrainAnalysis::None || (view.showsSight() && eyesM.empty()) ||
        session.ground().extent().empty()) {
        return std::nullopt;
    }
    Level level{.terrain = session.ground(), .surfaces = session.level().surfaces, .waterM = session.level().waterM};
    level.kinds = session.level().kinds;
    level.waters = session.level().waters;
    return AnalysisRequest{view.analysis, std::move(level), session.vehicleCache[view.vehicle], eyesM,
                           view.sightRangeM};
}

SharedGroundOverlay analyseGround(const AnalysisRequest& request) {
    return std::make_shared<const GroundOverlay>(request.analysis == TerrainAnalysis::Climb    ? climbOverlay(request)
                                                 : request.analysis == TerrainAnalysis::Routes ? routesOverlay(request)
                                                 : request.analysis == TerrainAnalysis::Heat
                                                     ? heatOverlay(request.run->results, request.heat)
                                                     : sightOverlay(request));
}

} // namespace glacis
