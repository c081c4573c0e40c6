#pragma once

#include "editor/core/MoveGizmo.h"
#include "editor/core/Tool.h"
#include "editor/vehicle/VehicleSession.h"
#include "editor/vehicle/selection/ScreenOutline.h"
#include "editor/vehicle/selection/Sides.h"

namespace glacis {

enum class ToolKind : std::uint8_t {
    Select,
    Move,
    Rotate,
    Resize,
    Suspension,
    Triangle,
    Brush,
    Fill,
    Erase,
    Pick,
    Fire,
    Gun,
    Thickness
};
constexpr std::array<std::string_view, 13> spellings(ToolKind) {
    return {"select", "move",  "rotate", "resize", "suspension", "triangle", "brush",
            "fill",   "erase", "pick",   "fire",   "gun",        "thickness"};
}

enum class MarkShape : std::uint8_t { Triangle, Brush, Fill };
constexpr std::array<std::string_view, 3> spellings(MarkShape) {
    return {"triangle", "brush", "fill"};
}

enum class SelectBy : std::uint8_t { Mesh, Island, Material, Facing, Box, Lasso };
constexpr std::array<std::string_view, 6> spellings(SelectBy) {
    return {"mesh", "island", "material", "facing", "box", "lasso"};
}

enum class ThicknessWay : std::uint8_t { Paint, Points };
constexpr std::array<std::string_view, 2> spellings(ThicknessWay) {
    return {"paint", "points"};
}

struct ToolSettings {
    static constexpr Range brushRadiusRangeM{0.01, 5};

    ToolKind tool = ToolKind::Select;
    SelectBy selectBy = SelectBy::Mesh;
    SelectReach selectReach = SelectReach::Islands;
    MarkShape eraserShape = MarkShape::Brush;
    double brushRadiusM = 0.25;
    double creaseDeg = 20;
    Mirroring markMirroring = Mirroring::Off;
    Mirroring pointMirroring = Mirroring::On;
    Firing firing;
    bool keepsToPart = false;      ///< Whether a stroke marks only the part that it began on.
    bool presetKeepsMarks = false; ///< Whether a preset fills only what is unmarked.
    ThicknessWay thicknessWay = ThicknessWay::Paint;
    double thicknessMm = 100;

    bool paintsThickness() const { return tool == ToolKind::Thickness && thicknessWay == ThicknessWay::Paint; }

    /// The shape with which the current tool marks or erases, if it does.
    std::optional<MarkShape> markShape() const;
    bool selectsByOutline() const {
        return tool == ToolKind::Select && (selectBy == SelectBy::Box || selectBy == SelectBy::Lasso);
    }
};

/// What is under the pointer, and what a click there would do.
struct Feedback {
    Vec2 pixel{0};
    std::optional<SurfaceHit> hit;
    std::optional<Vec3> viewCubeSide;
    TriangleList wouldMark;
    bool erases = false;
    std::optional<SolvedShot> wouldFire;
    std::optional<GizmoHandle> handle;
    SuspensionId point;
    bool onGunMarker = false;
    std::vector<Vec2> outlinePx; ///< The outline of a box or a lasso that is being drawn.
};

using VehicleToolContext = ToolContextOf<VehicleSession, const ToolSettings, Feedback>;
using VehicleTool = Tool<VehicleToolContext>;

const VehicleTool& toolOf(ToolKind kind);

} // namespace glacis
