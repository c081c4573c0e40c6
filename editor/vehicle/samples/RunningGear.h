#pragma once

#include "editor/vehicle/samples/ShapeBuilder.h"

namespace glacis {

struct WheelPlace {
    double z = 0;
    double y = 0;
    double radiusM = 0;
};

struct RunningGear {
    double trackCentreM = 0; ///< From the middle of the hull.
    double trackWidthM = 0;
    double linkPitchM = 0;
    std::vector<double> roadWheelZ;
    double roadWheelRadiusM = 0;
    WheelPlace sprocket;
    WheelPlace idler;
    std::vector<WheelPlace> returnRollers;
};

/// On both sides: the wheels, a track of links round them, its box, and a suspension point at each road wheel.
void addRunningGear(ShapeBuilder& shapes, const RunningGear& gear);

} // namespace glacis
