#pragma once

#include "editor/core/Camera.h"
#include "editor/core/Memo.h"
#include "editor/core/MeshCache.h"
#include "editor/core/Session.h"
#include "editor/render/CutPlane.h"
#include "editor/render/Shading.h"
#include "editor/vehicle/selection/Selection.h"
#include "sim/ballistics/Solver.h"
#include "sim/core/Progress.h"
#include "sim/model/Measures.h"
#include "sim/model/Stance.h"

#include <deque>

namespace glacis {

/// What the protection map is coloured by.
enum class MapColouring : std::uint8_t { Outcome, Chance, Thickness, Angle, Kill };
constexpr std::array<std::string_view, 5> spellings(MapColouring) {
    return {"outcome", "chance", "thickness", "angle", "kill"};
}

/// A flag for each triangle. Null means that no flag is set.
using TriangleMask = std::shared_ptr<const std::vector<bool>>;

/// The way that a section is cut: along the vehicle, across it, or level.
enum class SectionWay : std::uint8_t { Lengthwise, Level, Crosswise };
constexpr std::array<std::string_view, 3> spellings(SectionWay) {
    return {"lengthwise", "level", "crosswise"};
}

/// Triangles of one part, as modelled, that are drawn through whatever covers them.
struct FixPreview {
    PartId part;
    std::vector<Triangle> triangles;
};

/// A vehicle's view state, which is neither saved in the document nor undone.
struct ViewState {
    Camera camera;
    Shading shading = Shading::Textured;
    MapColouring mapColouring = MapColouring::Outcome;
    bool showsLeaks = true; ///< Applies only to the views that show the armour.
    Bounds spotM;           ///< The bounds of the last problem that the camera went to, as posed then.
    bool showsBoxes = false;
    bool showsSuspension = false;
    bool rests = false;  ///< Whether the hull is shown settled on its springs, while the suspension is shown.
    TriangleMask hidden; ///< The triangles that the user hid. They still stop shots.
    Selection selection;
    PlateId activePlate;       ///< The plate that the marking tools apply.
    ShotId shot;               ///< The shot shown on the shot card.
    std::size_t weapon = 0;    ///< The one that the Figures panel shows.
    double replay = 1;         ///< How far that shot has been played, from 0 to 1.
    bool showsSection = false; ///< Whether what lies on the camera's side of a plane is cut away.
    SectionWay sectionWay = SectionWay::Lengthwise;
    double sectionShare = 0.5;                    ///< Where that plane lies across the vehicle's bounds.
    std::shared_ptr<const FixPreview> fixPreview; ///< Of the leak that the camera last went to.

    /// Switches to the armour view, unless the protection map is on, since that shows armour changes too.
    void showArmour() { shading = shading == Shading::Protection ? shading : Shading::Armour; }
};

struct SolvedShot {
    Ray ray;
    ShotParameters parameters;
    ShotResult result;
    std::shared_ptr<const Target> target;
};

/// A vehicle's document, its view state, and the data derived from the two.
class VehicleSession : public SessionOf<Vehicle, ViewState> {
public:
    VehicleSession(Document opened, MeshCache meshCache);

    /// A tool sets this callback if the model is too big for the UI thread. The window runs it and selects the result.
    std::function<Selection(const Selection& before, Progress&)> slowSelection;

    const Vehicle& vehicle() const { return document.value(); }
    /// The cache for the vehicle's current model. If none was adopted for it, it is built now, on this thread.
    const MeshCache& meshCache() const;
    void adoptMeshCache(MeshCache meshCache);
    /// The vehicle in the pose that the viewport shows.
    const PosedVehicle& posed() const;
    std::optional<Stance> stance() const;
    bool showsStance() const { return view.showsSuspension && view.rests && view.shading != Shading::Protection; }
    /// Returns the triangles that are not drawn: those the user hid, and the armour or visible mesh, as the view needs.
    const TriangleMask& hidden() const;
    TriangleList withoutHidden(TriangleList triangles) const;
    const IdTable<Part, PartMeasures>& partMeasures() const;
    const IdTable<Plate, PlateMeasures>& plateMeasures() const;
    const std::vector<MeshEntry>& meshes() const;
    /// The bounds of the posed vehicle, without its ignored parts.
    Bounds bounds() const;
    /// Frames a selection in the view, or the whole vehicle if the selection is empty.
    void frame(const Selection& selection = {});

    /// Returns a camera that frames `placeM` from the side on which it lies. `placeM` is on `part`, in the rest pose.
    Camera cameraOn(const Bounds& placeM, PartId part) const;

    /// Absent unless a section is shown. The protection map always shows the whole vehicle.
    std::optional<CutPlane> cutPlane() const;
    /// The nearest triangle that is drawn.
    std::optional<SurfaceHit> firstHit(const Ray& ray) const;
    std::optional<SurfaceHit> hitAt(const Vec2& pixel) const { return firstHit(view.camera.rayThrough(pixel)); }
    bool canSee(const Vec3& point) const;

    /// Returns the target for the current armour and pose. It is cached until either changes.
    const Result<std::shared_ptr<const Target>>& target() const;
    /// Call when a material's file may have changed.
    void forgetTarget() {
        target_ = {};
        ++forgotten_;
    }
    /// Goes up whenever a shot's result may have changed.
    std::uint64_t revision() const { return document.revision() + forgotten_; }
    Result<SolvedShot> solve(const Ray& ray, const Firing& firing) const;
    const SavedShot* currentShot() const { return findById(vehicle().shots, view.shot); }

    /// Clears the view's references to anything that an edit or an undo has removed, and shows a newly added shot.
    void tidyView();

private:
    template <typename Thing>
    using TriangleIds = std::tuple<std::shared_ptr<const Model>, std::uint32_t, PagedArray<Id<Thing>>>;
    using MaskKey = std::tuple<std::shared_ptr<const Model>, TriangleMask, std::vector<NodeNumber>, bool>;

    mutable std::deque<MeshCache> meshCaches_; ///< The caches of recently used models, the latest first.
    std::shared_ptr<const Model> tidiedModel_;
    std::uint64_t forgotten_ = 0;
    std::uint64_t tidiedRevision_ = 0;
    std::size_t shotCount_ = 0; ///< The number of shots at the last `tidyView`.
    mutable Memo<std::pair<std::uint64_t, bool>, PosedVehicle> posed_;
    mutable Memo<MaskKey, TriangleMask> hidden_;
    mutable Memo<Vehicle, Result<std::shared_ptr<const Target>>> target_;
    mutable Memo<TriangleIds<Part>, IdTable<Part, PartMeasures>> partMeasures_;
    mutable Memo<std::pair<TriangleIds<Plate>, std::vector<std::vector<ThicknessPoint>>>, IdTable<Plate, PlateMeasures>>
        plateMeasures_;
    mutable Memo<TriangleIds<Part>, std::vector<MeshEntry>> meshes_;
};

/// Returns the vehicle without the data that cannot affect a shot: its name, specs, source and saved shots.
Vehicle asShotsSeeIt(Vehicle vehicle);

} // namespace glacis
