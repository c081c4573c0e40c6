#pragma once

#include "sim/core/Geometry.h"

#include <array>

namespace glacis {

/// Where a rectangle lies on the Earth. Between nine known points it interpolates along parabolas, which follows any
/// smooth projection to about a millimetre over 10 km, and a metre over 100 km.
struct Georeference {
    Vec2 sizeM{1}; ///< From the north-west corner, which is 0, 0 on the map.
    /// The latitude and longitude at the corners, the middles of the edges and the centre, by rows from the north-west.
    std::array<Vec2, 9> degrees{};

    /// `degreesAt` gives the latitude and longitude of a point on the map.
    static Georeference sampling(const Vec2& sizeM, const auto& degreesAt) {
        Georeference made{sizeM};
        for (std::size_t i = 0; i < made.degrees.size(); ++i) {
            made.degrees[i] = degreesAt(sizeM * Vec2(i % 3, i / 3) / 2.0);
        }
        return made;
    }
    /// It reaches a little beyond the rectangle too. A longitude may lie past ±180.
    Vec2 degreesAt(const Vec2& pointM) const;
    Vec2 pointAt(const Vec2& placeDeg) const;
    bool operator==(const Georeference&) const = default;
};

/// The size on the WGS 84 ellipsoid of a degree of longitude, and of one of latitude.
Vec2 degreeSizeM(double latitudeDeg);

} // namespace glacis
