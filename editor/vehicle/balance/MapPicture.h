#pragma once

#include "editor/render/Overlay.h"
#include "editor/vehicle/VehicleSession.h"
#include "sim/ballistics/ProtectionMap.h"

namespace glacis {

struct MapPicture {
    std::shared_ptr<const ProtectionMap> map;
    MapColouring colouring = MapColouring::Outcome;
    std::string title;
    double topMm = 100;                 ///< The top of the thickness scale.
    std::shared_ptr<const Image> image; ///< One pixel for each ray, transparent where the ray missed.
};

/// `topMm` makes two pictures share a scale. Without it, the scale suits the shell.
MapPicture drawMap(std::shared_ptr<const ProtectionMap> map, const ShotParameters& parameters, MapColouring colouring,
                   std::optional<double> topMm = {});

inline Reference<Rules> realisticRules() {
    return {"realistic"};
}

/// Whether a map with that colouring needs its kills. Fails if it does, and the rules give none.
Result<Kills> killsFor(MapColouring colouring, const Rules& rules);

/// Returns a round number at about twice the penetration.
double scaleTopMm(double penetrationMm);

constexpr Vec2 mapLegendSize(292, 132);
/// Draws the colour scale with its numbers, and each outcome's share.
void addMapLegend(Overlay& overlay, const Vec2& corner, const MapPicture& picture);
/// The same along the bottom edge of a viewport, where it leaves the vehicle in view.
void addMapLegendStrip(Overlay& overlay, const Vec2& viewportPx, const MapPicture& picture);

/// Returns a grid of about `rays` camera rays, through the centres of cells that fill the viewport.
RayGrid gridOfView(const Camera& camera, double rays);

} // namespace glacis
