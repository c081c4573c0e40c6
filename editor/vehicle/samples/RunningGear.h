#pragma once

#include "editor/vehicle/samples/ShapeBuilder.h"

namespace glacis {

struct WheelPlace {
    double z = 0;
    double y = 0;
    double radiusM = 0;
};

struct RunningGear {
    double trackCentreM = 0; ///< The distance from the hull's centre line.
    double trackWidthM = 0;
    double linkPitchM = 0;
    std::vector<double> roadWheelZ;
    double roadWheelRadiusM = 0;
    WheelPlace sprocket;
    WheelPlace idler;
    std::vector<WheelPlace> returnRollers;
};

/// Adds to both sides the wheels, a track of links, a track box, and a suspension point at each road wheel.
void addRunningGear(ShapeBuilder& shapes, const RunningGear& gear);

} // namespace glacis
