#pragma once

#include "sim/model/Rig.h"

namespace glacis {

/// `Backs` are triangles that can be shot from behind, and that face the right way for all that.
enum class LeakKind : std::uint8_t { Hole, Unmarked, Flipped, Backs };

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
    /// These three are in the part's own space, as it was modelled.
    Vec3 pointM{0};
    Bounds placeM;
    std::vector<std::pair<Vec3, Vec3>> outline;
    JointAngle turned;      ///< What must turn for it to open. Nothing, if it is open at rest.
    Vec3 inward{0};         ///< A way in, with that turned.
    TriangleList triangles; ///< In order. None for a hole.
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
