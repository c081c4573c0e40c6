#pragma once

#include "editor/edits/Sides.h"
#include "editor/tools/MoveGizmo.h"
#include "editor/tools/PointerInput.h"
#include "editor/view/Outline.h"
#include "editor/view/Workbench.h"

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
    Gun
};
constexpr std::array<std::string_view, 12> spellings(ToolKind) {
    return {"select", "move", "rotate", "resize", "suspension", "triangle",
            "brush",  "fill", "erase",  "pick",   "fire",       "gun"};
}

enum class MarkShape : std::uint8_t { Triangle, Brush, Fill };
constexpr std::array<std::string_view, 3> spellings(MarkShape) {
    return {"triangle", "brush", "fill"};
}

enum class SelectBy : std::uint8_t { Mesh, Island, Material, Facing, Box, Lasso };
constexpr std::array<std::string_view, 6> spellings(SelectBy) {
    return {"mesh", "island", "material", "facing", "box", "lasso"};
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
    std::vector<Vec2> outlinePx; ///< Of a box or a lasso that is being drawn.
};

/// A gesture that edits the document, as one undo step.
class EditGesture : public Gesture {
public:
    EditGesture(Workbench& bench, std::string name) : bench_(bench), name_(std::move(name)) {}
    void end() override { bench_.document.commitDraft(name_); }
    void cancel() override { bench_.document.dropDraft(); }

protected:
    Workbench& bench() const { return bench_; }

private:
    Workbench& bench_;
    std::string name_;
};

/// A tool holds no state of its own.
struct Tool {
    std::string_view name;
    std::string_view hint; ///< What the left button does.
    void (*hover)(const Workbench&, const ToolSettings&, const Pointer&, Feedback&);
    /// Null where the tool has no drag for this place. A drag then orbits, and a click goes to `click`.
    std::unique_ptr<Gesture> (*press)(Workbench&, const ToolSettings&, const Pointer&);
    void (*click)(Workbench&, const ToolSettings&, const Pointer&);
};

const Tool& toolOf(ToolKind kind);

} // namespace glacis
