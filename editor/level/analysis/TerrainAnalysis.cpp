#include "editor/level/analysis/TerrainAnalysis.h"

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

GroundOverlay sightOverlay(const AnalysisRequest& request) {
    const Terrain& ground = request.level.terrain;
    const UnitVehicle& vehicle = *request.vehicle;
    Viewshed shed =
        viewshedFrom(request.level, ground, groundPointAt(ground, request.eyeM) + axisY * vehicle.gunM, request.rangeM);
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
            fmt::format("{} against the point", vehicle.name),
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
    const bool needsEye = view.analysis != TerrainAnalysis::Climb;
    if (view.analysis == TerrainAnalysis::None ||
        (needsEye && !(view.eyeM && heightAt(session.ground(), *view.eyeM))) || session.ground().extent().empty()) {
        return std::nullopt;
    }
    Level level{.terrain = session.ground(), .surfaces = session.level().surfaces, .waterM = session.level().waterM};
    level.kinds = session.level().kinds;
    level.waters = session.level().waters;
    return AnalysisRequest{view.analysis, std::move(level), session.vehicleCache[view.vehicle],
                           needsEye ? *view.eyeM : Vec2(0), view.sightRangeM};
}

SharedGroundOverlay analyseGround(const AnalysisRequest& request) {
    return std::make_shared<const GroundOverlay>(request.analysis == TerrainAnalysis::Climb ? climbOverlay(request)
                                                                                            : sightOverlay(request));
}

} // namespace glacis
