#pragma once

#include "sim/model/level/Ground.h"

namespace glacis {

/// Tests what nearer ground hides from the eye, for occlusion culling.
class Skyline {
public:
    /// If `ground` is null, nothing is hidden.
    Skyline(const Terrain* ground, const Vec3& eyeM) : ground_(ground), eyeM_(eyeM) {}

    bool hides(const Bounds& bounds);

private:
    static constexpr int bearings = 720;
    static constexpr int rings = 96;
    /// The horizon along one bearing, computed lazily out to the furthest ring queried.
    struct Profile {
        std::vector<float> rises;
        Vec2 toward{0};
        double nextM = 0;
    };

    /// Returns the steepest gradient from the eye to the ground along a bearing, out to a ring.
    double steepestRise(int bearing, std::size_t ring);

    const Terrain* ground_;
    Vec3 eyeM_;
    std::array<Profile, bearings> profiles_;
};

} // namespace glacis
