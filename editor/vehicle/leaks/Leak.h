#pragma once

#include "sim/model/Rig.h"

namespace glacis {

/// `Backs` are triangles that can be shot from behind, even though they face the right way.
enum class LeakKind : std::uint8_t { Hole, Unmarked, Flipped, Backs };

/// A closed loop of the edges at which main armour ends.
struct OpenLoop {
    PartId part;
    PlateId plate;             ///< The plate along most of the loop.
    std::vector<Vec3> corners; ///< In the rest pose, and wound like a cap that would close the loop.
};

/// One place where a shot from outside reaches the inside without meeting main armour from the front.
struct Leak {
    LeakKind kind = LeakKind::Hole;
    PartId part;
    double areaM2 = 0; ///< An estimate of the opening's area.
    /// The next three fields are in the part's own space, in the rest pose.
    Vec3 pointM{0};
    Bounds placeM;
    std::vector<std::pair<Vec3, Vec3>> outline;
    JointAngle turned;      ///< The joint angle that opens the leak. Empty if the leak is open at rest.
    Vec3 inward{0};         ///< A direction that enters the leak, with that joint turned.
    TriangleList triangles; ///< Sorted. Empty for a hole.
    std::vector<OpenLoop> loops;
    bool isInner = false;   ///< Whether the leak is only reached through another opening.
    std::size_t number = 0; ///< What it is called by. With 0, it goes by its rank.
};

struct LeakReport {
    static constexpr std::size_t mostListed = 12;

    std::shared_ptr<const Model> model; ///< The model that the triangle numbers refer to.
    std::vector<Leak> leaks;            ///< Sorted largest first.
    /// Sheets of main armour, such as fenders, whose backs can be shot from outside, with no inside behind them.
    TriangleList bareTriangles;
    double bareAreaM2 = 0;
    Bounds barePlaceM;
    std::size_t lastNumber = 0; ///< The highest that any leak of this vehicle has had.

    std::size_t numberOf(std::size_t rank) const { return leaks[rank].number > 0 ? leaks[rank].number : rank + 1; }
};

/// Gives each listed leak the number that it had in an earlier report, or else a new one.
void keepLeakNumbers(LeakReport& report, const LeakReport& earlier);

} // namespace glacis
