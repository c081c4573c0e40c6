#pragma once

#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// What a box or a lasso selects: the triangles whose centres are visible in it, those behind them too, or every island
/// that lies wholly within it.
enum class SelectReach : std::uint8_t { Visible, Through, Islands };
constexpr std::array<std::string_view, 3> spellings(SelectReach) {
    return {"visible triangles", "all triangles", "whole islands"};
}

/// A box or a lasso, with the vehicle and the view as they were when it was drawn, so that any thread can work on it.
class ScreenOutline {
public:
    ScreenOutline(const VehicleSession& session, std::vector<Vec2> cornersPx);

    /// Returns the selected triangles, sorted and without hidden ones. Empty if cancelled.
    TriangleList triangles(SelectReach reach, Progress& progress) const;

private:
    bool holds(const Vec3& point) const;
    bool takes(TriangleNumber number, SelectReach reach) const;

    PosedVehicle posed_;
    std::shared_ptr<const MeshTopology> topology_;
    TriangleMask hidden_;
    Camera camera_;
    std::vector<Vec2> cornersPx_;
};

} // namespace glacis
