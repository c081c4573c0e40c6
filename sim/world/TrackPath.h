#pragma once

#include "sim/world/VehicleType.h"

namespace glacis {

/// The loop that one track runs in. Its points are z and y in vehicle space.
class TrackPath {
public:
    /// Round what the vehicle has of a track on that side, if anything.
    static std::optional<TrackPath> of(const VehicleType& type, bool isLeft);

    /// Each takes a box of 1 m, with its outer face up, to its place. The lower run goes with the wheels' rises. With
    /// `runM` they are links that have run that far, and with none they are a plain band.
    std::vector<Mat4> pieces(std::span<const float> risesM, std::optional<double> runM) const;

    bool isLeft() const { return middleM_ > 0; }

private:
    struct Station {
        double zM = 0;
        std::optional<std::size_t> spring; ///< None for where the run leaves the ground.
    };

    std::vector<Vec2> loop(std::span<const float> risesM) const;

    std::vector<Vec2> restM_; ///< From the rear along the top, and back along the bottom.
    std::vector<Station> stations_;
    double hubM_ = 0;
    double middleM_ = 0;
    double widthM_ = 0;
    double thicknessM_ = 0;
    int links_ = 0;
};

} // namespace glacis
