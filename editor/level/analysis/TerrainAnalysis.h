#pragma once

#include "editor/level/LevelSession.h"
#include "editor/render/Overlay.h"

namespace glacis {

/// An analysis's result for each point of the map, as colours to lay over the ground.
struct GroundOverlay {
    struct Key {
        Rgba colour{0}; ///< The alpha is the overlay's opacity.
        std::string meaning;
    };

    TerrainAnalysis analysis = TerrainAnalysis::None;
    std::string title;
    std::vector<Key> keys; ///< The first key means no result, and is transparent.
    double stepM = 1;
    Raster<std::uint8_t> answers; ///< Each value is an index into `keys`.

    std::uint8_t answerAt(const Vec2& pointM) const {
        const GridPoint point = nearestGridPoint(pointM / stepM);
        return answers.rect.contains(point) ? answers[point] : 0;
    }
};

using SharedGroundOverlay = std::shared_ptr<const GroundOverlay>;

/// Everything that an analysis depends on, so that it can be worked out in the background.
struct AnalysisRequest {
    TerrainAnalysis analysis = TerrainAnalysis::None;
    Level level; ///< A copy with its roads applied to the terrain, and no units or markers.
    SharedUnitVehicle vehicle;
    std::vector<Vec2> eyesM;
    double rangeM = 0;
    SharedBattleRun run;
    Heat heat = Heat::Deaths;
    bool operator==(const AnalysisRequest&) const = default;
};

/// Returns nothing if no analysis is shown, or if it needs a sight point or battles, and there are none.
std::optional<AnalysisRequest> analysisRequestOf(const LevelSession& session);
SharedGroundOverlay analyseGround(const AnalysisRequest& request);

} // namespace glacis
