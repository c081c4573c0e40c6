#pragma once

#include "editor/core/Camera.h"
#include "editor/core/Memo.h"
#include "editor/core/MeshCache.h"
#include "editor/core/Session.h"
#include "editor/render/Shading.h"
#include "editor/vehicle/selection/Selection.h"
#include "sim/ballistics/Solver.h"
#include "sim/core/Progress.h"
#include "sim/model/Measures.h"
#include "sim/model/Stance.h"

#include <deque>

namespace glacis {

/// What the protection map is coloured by.
enum class MapColouring : std::uint8_t { Outcome, Chance, Thickness, Angle };
constexpr std::array<std::string_view, 4> spellings(MapColouring) {
    return {"outcome", "chance", "thickness", "angle"};
}

/// A flag for each triangle. Null stands for none set.
using TriangleMask = std::shared_ptr<const std::vector<bool>>;

/// How a document is being looked at. None of it is saved in the document, or undone.
struct ViewState {
    Camera camera;
    Shading shading = Shading::Textured;
    MapColouring mapColouring = MapColouring::Outcome;
    bool showsLeaks = true; ///< In the views of the armour.
    Bounds spotM;           ///< The place of the problem that was last flown to, as posed then.
    bool showsBoxes = false;
    bool showsSuspension = false;
    bool rests = false;  ///< Whether the hull is shown settled on its springs, while the suspension is shown.
    TriangleMask hidden; ///< By the user. They still stop shots.
    Selection selection;
    PlateId activePlate; ///< What the marking tools put on.
    ShotId shot;         ///< The one on the shot card.

    /// The map shows changes to the armour too, and so stays.
    void showArmour() { shading = shading == Shading::Protection ? shading : Shading::Armour; }
};

struct SolvedShot {
    Ray ray;
    ShotParameters parameters;
    ShotResult result;
};

/// A document, the view of it, and everything that follows from the two.
class VehicleSession : public SessionOf<Vehicle, ViewState> {
public:
    VehicleSession(Document opened, MeshCache meshCache);

    /// Left by a tool where the model is too big for the UI thread. The window takes it, and selects what it returns.
    std::function<Selection(const Selection& before, Progress&)> slowSelection;

    const Vehicle& vehicle() const { return document.value(); }
    /// The cache for the vehicle's current model. If none was adopted for it, it is built now, on this thread.
    const MeshCache& meshCache() const;
    void adoptMeshCache(MeshCache meshCache);
    /// The vehicle in the pose that the viewport shows.
    const PosedVehicle& posed() const;
    std::optional<Stance> stance() const;
    bool showsStance() const { return view.showsSuspension && view.rests && view.shading != Shading::Protection; }
    /// The triangles that are not drawn: those that the user hid, and the armour mesh or the visible one, by the view.
    const TriangleMask& hidden() const;
    TriangleList withoutHidden(TriangleList triangles) const;
    const IdTable<Part, PartMeasures>& partMeasures() const;
    const IdTable<Plate, PlateMeasures>& plateMeasures() const;
    const std::vector<MeshEntry>& meshes() const;
    /// The bounds of the posed vehicle, without its ignored parts.
    Bounds bounds() const;
    /// Fills the view with a selection, or with the whole vehicle where that is empty.
    void frame(const Selection& selection = {});

    /// The camera that has a place in full view, from the side on which it lies. The place is on a part, as modelled.
    Camera cameraOn(const Bounds& placeM, PartId part) const;

    std::optional<SurfaceHit> firstHit(const Ray& ray) const { return posed().firstHit(ray, hidden().get()); }
    std::optional<SurfaceHit> hitAt(const Vec2& pixel) const { return firstHit(view.camera.rayThrough(pixel)); }
    bool canSee(const Vec3& point) const;

    /// The armour and the pose as they are now. It is the same one for as long as they are.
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

    /// Lets go of whatever the view names that an edit or an undo has taken away, and turns to a shot that is new.
    void tidyView();

private:
    template <typename Thing>
    using TriangleIds = std::tuple<std::shared_ptr<const Model>, std::uint32_t, PagedArray<Id<Thing>>>;
    using MaskKey = std::tuple<std::shared_ptr<const Model>, TriangleMask, std::vector<NodeNumber>, bool>;

    mutable std::deque<MeshCache> meshCaches_; ///< For the models that were last used, the latest first.
    std::shared_ptr<const Model> tidiedModel_;
    std::uint64_t forgotten_ = 0;
    std::uint64_t tidiedRevision_ = 0;
    std::size_t shotCount_ = 0; ///< When the view was last tidied.
    mutable Memo<std::pair<std::uint64_t, bool>, PosedVehicle> posed_;
    mutable Memo<MaskKey, TriangleMask> hidden_;
    mutable Memo<Vehicle, Result<std::shared_ptr<const Target>>> target_;
    mutable Memo<TriangleIds<Part>, IdTable<Part, PartMeasures>> partMeasures_;
    mutable Memo<TriangleIds<Plate>, IdTable<Plate, PlateMeasures>> plateMeasures_;
    mutable Memo<TriangleIds<Part>, std::vector<MeshEntry>> meshes_;
};

/// Without what no shot can tell: the name, the figures, the source and the saved shots.
Vehicle asShotsSeeIt(Vehicle vehicle);

} // namespace glacis
