#pragma once

#include "sim/model/level/Objects.h"

namespace glacis {

/// Where a vehicle can drive to: over ground that it can climb, round fixed props, and over and under bridges.
/// A gap, a bridge or a ledge must be as wide as the vehicle.
class DrivableArea {
public:
    /// The ground must have a chunk. It and the level must outlive this.
    DrivableArea(const Level& level, const Terrain& ground, const Specs& specs, double widthM);

    /// Point p is at p × stepM on the map.
    double stepM() const { return groundStepM_ / stepsPerGroundStep_; }
    /// How far apart the ground is sampled, which is a whole number of steps.
    double groundStepM() const { return groundStepM_; }
    const GridRect& points() const { return reached_.rect; }

    /// Sets out from every surface over a point.
    void spreadFrom(GridPoint start);
    bool isReached(GridPoint point) const { return reached_[point] != 0; }

private:
    /// What is solid over a point, with any gaps that are too low to drive into. A vehicle stands on top.
    struct Storey {
        Range heightM;
        bool isBareGround = false;
        bool isReached = false;
    };
    using Column = std::vector<Storey>; ///< From the lowest.

    /// A point that has been reached, and on what.
    struct Foothold {
        GridPoint point;
        std::optional<double> onPropM; ///< The height, where it is not on the ground.
    };

    void addSolid(const Vec3& atM);
    void addNeighbouringSolid(const Vec3& atM);
    bool isFirmGround(GridPoint point) const;
    bool hasRoomAt(const Foothold& foothold) const;
    void enter(GridPoint point, const std::optional<Foothold>& from, std::vector<Foothold>& entered);

    const Level& level_;
    const Terrain& ground_;
    double groundStepM_ = 1;
    int stepsPerGroundStep_ = 1;
    double mostRiseM_ = 0; ///< In one step, onto or off a prop.
    double halfWidthM_;
    double mostSideRiseM_ = 0; ///< From under its middle to under a track.
    Raster<float> effort_;
    Raster<std::uint8_t> reached_;
    Raster<std::uint32_t> columnNumbers_; ///< 0, which is an empty column, where there is no prop.
    std::vector<Column> columns_{1};
    /// For each point, the heights at which something solid is within half the vehicle's width.
    Raster<std::uint32_t> besideNumbers_;
    std::vector<std::vector<Range>> besideM_{1};
};

} // namespace glacis
