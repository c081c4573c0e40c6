#pragma once

#include "editor/scene/Overlay.h"
#include "editor/view/level/LevelBench.h"

namespace glacis {

/// A survey's answer for each point of the map, as colours to lay over the ground.
struct GroundWash {
    struct Key {
        Rgba colour{0}; ///< Its alpha is how much it covers.
        std::string meaning;
    };

    Survey survey = Survey::None;
    std::string title;
    std::vector<Key> keys; ///< The first is for no answer, and is clear.
    double stepM = 1;
    Raster<std::uint8_t> answers; ///< Each names a key.

    std::uint8_t answerAt(const Vec2& pointM) const {
        const GridPoint point = nearestGridPoint(pointM / stepM);
        return answers.rect.contains(point) ? answers[point] : 0;
    }
};

using SharedWash = std::shared_ptr<const GroundWash>;

/// Everything that a survey depends on, so that it can be worked out in the background.
struct SurveyQuestion {
    Survey survey = Survey::None;
    Level level; ///< With its roads applied to its terrain, and no unit or marker.
    SharedUnitVehicle vehicle;
    Vec2 eyeM{0};
    double rangeM = 0;
    bool operator==(const SurveyQuestion&) const = default;
};

/// Nothing where there is no survey, or it still needs its point.
std::optional<SurveyQuestion> surveyQuestionOf(const LevelBench& bench);
SharedWash surveyGround(const SurveyQuestion& question);

} // namespace glacis
