#pragma once

#include "sim/model/level/Ground.h"

namespace glacis {

/// What nearer ground hides from an eye, so that it need not be drawn.
class Skyline {
public:
    /// With no ground, nothing is hidden.
    Skyline(const Terrain* ground, const Vec3& eyeM) : ground_(ground), eyeM_(eyeM) {}

    bool hides(const Bounds& bounds);

private:
    static constexpr int bearings = 720;
    static constexpr int rings = 96;
    /// The steepest rise over run at which ground is met, out to each ring.
    using Profile = std::array<float, rings>;

    const Profile& profileAt(int bearing);

    const Terrain* ground_;
    Vec3 eyeM_;
    std::map<int, Profile> profiles_;
};

} // namespace glacis
