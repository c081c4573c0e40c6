#pragma once

#include "editor/render/WorldDrawing.h"

namespace glacis {

/// A model as the sun over a level lights it, on a clear ground.
struct ModelPicture {
    Image image;
    Vec3 centreM{0}; ///< The point of the model at the middle of the picture.
    double sizeM = 0;
};

/// Seen from far off at that bearing. It needs no display.
ModelPicture drawModelPicture(const DetailedModel& model, const std::vector<Image>& textures, bool isFoliage,
                              double azimuthDeg, double elevationDeg, int sidePx);

} // namespace glacis
