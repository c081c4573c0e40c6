#pragma once

#include "editor/render/Overlay.h"
#include "editor/vehicle/VehicleSession.h"
#include "sim/ballistics/ProtectionMap.h"

namespace glacis {

struct MapPicture {
    std::shared_ptr<const ProtectionMap> map;
    MapColouring colouring = MapColouring::Outcome;
    std::string title;
    double topMm = 100;                 ///< The end of the scale of thickness.
    std::shared_ptr<const Image> image; ///< A pixel for each ray. It is clear where the ray missed.
};

/// `topMm` makes two pictures share a scale. Without it, the scale suits the shell.
MapPicture drawMap(std::shared_ptr<const ProtectionMap> map, const ShotParameters& parameters, MapColouring colouring,
                   std::optional<double> topMm = {});

/// A round figure at about twice a penetration.
double scaleTopMm(double penetrationMm);

constexpr Vec2 mapLegendSize(292, 132);
/// The colours with their numbers, and each outcome's share.
void addMapLegend(Overlay& overlay, const Vec2& corner, const MapPicture& picture);

/// The camera's lines of sight, about as many as asked for, through the middles of cells that fill the viewport.
RayGrid gridOfView(const Camera& camera, double rays);

} // namespace glacis
