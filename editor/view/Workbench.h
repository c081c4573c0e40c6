#pragma once

#include "editor/document/Document.h"
#include "editor/view/Camera.h"
#include "editor/view/Memo.h"
#include "editor/view/ModelAids.h"
#include "editor/view/Selection.h"
#include "sim/ballistics/Solver.h"
#include "sim/model/Measures.h"

namespace glacis {

enum class Shading : std::uint8_t { Textured, Armour, Parts };
constexpr std::array<std::string_view, 3> spellings(Shading) {
    return {"textured", "armour", "parts"};
}

/// How a document is being looked at. None of it is saved in the document, or undone.
struct ViewState {
    Camera camera;
    Shading shading = Shading::Textured;
    bool showsBoxes = false;
    Selection selection;
    PlateId activePlate; ///< What the marking tools put on.
    ShotId shot;         ///< The one on the shot card.
};

struct SolvedShot {
    Ray ray;
    Round round;
    ShotResult result;
};

/// A document, the view of it, and everything that follows from the two.
class Workbench {
public:
    Workbench(Document opened, ModelAids aids);

    Document document;
    ViewState view;

    const Vehicle& vehicle() const { return document.vehicle(); }
    const ModelAids& aids() const { return aids_; }

    const PosedVehicle& posed() const;
    const IdTable<Part, PartMeasures>& partMeasures() const;
    const IdTable<Plate, PlateMeasures>& plateMeasures() const;
    const std::vector<MeshEntry>& meshes() const;
    /// Of the parts in use, as posed.
    Bounds bounds() const;
    /// Fills the view with a selection, or with the whole vehicle where that is empty.
    void frame(const Selection& selection = {});

    std::optional<SurfaceHit> hitAt(const Vec2& pixel) const { return posed().firstHit(view.camera.rayThrough(pixel)); }
    bool canSee(const Vec3& point) const;
    /// Whether it is this triangle that shows at a point on it.
    bool canSeeTriangle(TriangleNumber triangle, const Vec3& point) const;

    /// Always from the armour and the pose as they are now.
    Result<SolvedShot> solve(const Ray& ray, const Firing& firing) const;
    const SavedShot* currentShot() const { return findById(vehicle().shots, view.shot); }

    /// Lets go of whatever the view names that an edit or an undo has taken away, and turns to a shot that is new.
    void tidyView();

private:
    template <typename Thing>
    using TriangleIds = std::pair<std::uint32_t, PagedArray<Id<Thing>>>;

    ModelAids aids_;
    std::size_t shotCount_ = 0; ///< When the view was last tidied.
    mutable Memo<std::uint64_t, PosedVehicle> posed_;
    mutable Memo<std::uint64_t, Result<Target>> target_;
    mutable Memo<TriangleIds<Part>, IdTable<Part, PartMeasures>> partMeasures_;
    mutable Memo<TriangleIds<Plate>, IdTable<Plate, PlateMeasures>> plateMeasures_;
    mutable Memo<PagedArray<PartId>, std::vector<MeshEntry>> meshes_;
};

} // namespace glacis
