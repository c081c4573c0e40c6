#pragma once

#include "sim/model/level/Ground.h"

namespace glacis {

/// What nearer ground hides from an eye, so that it need not be drawn.
class Skyline {
public:
    /// If `ground` is null, nothing is hidden.
    Skyline(const Terrain* ground, const Vec3& eyeM) : ground_(ground), eyeM_(eyeM) {}

    bool hides(const Bounds& bounds);

private:
    static constexpr int bearings = 720;
    static constexpr int rings = 96;
    /// Along one bearing, as far out as has been asked.
    struct Profile {
        std::vector<float> rises;
        Vec2 toward{0};
        double nextM = 0;
    };

    /// The steepest rise over run at which ground is met, out to a ring.
    double steepestRise(int bearing, std::size_t ring);

    const Terrain* ground_;
    Vec3 eyeM_;
    std::array<Profile, bearings> profiles_;
};

} // namespace glacis
