#pragma once

#include "sim/model/level/Objects.h"

namespace glacis {

/// Where a vehicle can drive to: over ground that it can climb, round fixed props, and over and under bridges.
/// A gap, a bridge or a ledge must be as wide as the vehicle.
class DrivableArea {
public:
    /// The ground must have at least one chunk. The ground and the level must outlive this object.
    DrivableArea(const Level& level, const Terrain& ground, const Specs& specs, double widthM);

    /// Point p is at p × stepM on the map.
    double stepM() const { return groundStepM_ / stepsPerGroundStep_; }
    /// How far apart the ground is sampled, which is a whole number of steps.
    double groundStepM() const { return groundStepM_; }
    const GridRect& points() const { return reached_.rect; }

    /// Flood-fills from every surface at the start point.
    void spreadFrom(GridPoint start);
    bool isReached(GridPoint point) const { return reached_[point] != 0; }

private:
    /// A solid span over a point, including any gaps that are too low to drive into. A vehicle stands on top.
    struct Storey {
        Range heightM;
        bool isBareGround = false;
        bool isReached = false;
    };
    using Column = std::vector<Storey>; ///< The lowest storey comes first.

    /// A point that has been reached, and the surface that it was reached on.
    struct Foothold {
        GridPoint point;
        std::optional<double> onPropM; ///< The height, if the foothold is on a prop.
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
    double mostRiseM_ = 0; ///< The largest rise in one step, onto or off a prop.
    double halfWidthM_;
    double wadingDepthM_;
    double mostSideRiseM_ = 0; ///< The largest rise from under the vehicle's middle to under a track.
    Raster<float> effort_;
    Raster<std::uint8_t> reached_;
    Raster<std::uint32_t> columnNumbers_; ///< Index 0 is the empty column, for points with no prop.
    std::vector<Column> columns_{1};
    /// For each point, the heights at which something solid is within half the vehicle's width.
    Raster<std::uint32_t> besideNumbers_;
    std::vector<std::vector<Range>> besideM_{1};
};

} // namespace glacis
