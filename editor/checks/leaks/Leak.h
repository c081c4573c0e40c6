#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

enum class LeakKind : std::uint8_t { Hole, Unmarked, Flipped };

/// A closed run of the edges at which main armour ends.
struct OpenLoop {
    PartId part;
    PlateId plate;             ///< The one along most of it.
    std::vector<Vec3> corners; ///< As modelled, and in the order of a cap that would close it.
};

/// One place where a shot from outside reaches the inside without meeting main armour from the front.
struct Leak {
    LeakKind kind = LeakKind::Hole;
    PartId part;
    double areaM2 = 0; ///< An estimate of the opening.
    /// These three are on the part, as modelled.
    Vec3 pointM{0};
    Bounds placeM;
    std::vector<std::pair<Vec3, Vec3>> outline;
    Pose pose;              ///< One in which it is open. It is at rest, if it is open then.
    Vec3 inward{0};         ///< A way in, in that pose.
    TriangleList triangles; ///< The unmarked or flipped ones, in order.
    std::vector<OpenLoop> loops;
    bool isInner = false; ///< It is itself reached through another opening.
};

struct LeakReport {
    static constexpr std::size_t mostListed = 12;

    std::shared_ptr<const Model> model; ///< The one whose triangles are named.
    std::vector<Leak> leaks;            ///< The largest first.
    /// Sheets of main armour, such as fenders, whose backs can be shot from outside, with no inside behind them.
    TriangleList bareTriangles;
    double bareAreaM2 = 0;
    Bounds barePlaceM;
};

} // namespace glacis
