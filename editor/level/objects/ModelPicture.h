#pragma once

#include "editor/render/Daylight.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// A picture of a model lit by a level's sun, on a transparent background.
struct ModelPicture {
    Image image;
    Vec3 centreM{0}; ///< The point of the model at the middle of the picture.
    double sizeM = 0;
};

/// Renders the model on the CPU, as seen from far off at that bearing, so no display is needed.
ModelPicture drawModelPicture(const DetailedModel& model, const std::vector<Image>& textures, bool isFoliage,
                              double azimuthDeg, double elevationDeg, int sidePx,
                              const Daylight& light = Daylight::of());

} // namespace glacis
