#pragma once

#include "editor/core/Camera.h"
#include "editor/core/Memo.h"
#include "editor/core/Session.h"
#include "editor/level/LevelLayer.h"
#include "editor/level/LevelSelection.h"
#include "editor/level/battles/BattleRun.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/model/level/Grading.h"

namespace glacis {

/// The analysis whose result colours the ground.
enum class TerrainAnalysis : std::uint8_t { None, Climb, Sight, HullDown, Routes, Heat };
constexpr std::array<std::string_view, 6> spellings(TerrainAnalysis) {
    return {"plain", "climb", "sight", "hull-down", "routes", "heat"};
}

/// A level's view state, which is neither saved in the document nor undone.
struct LevelView {
    Camera camera;
    LevelSelection selection;
    LayerSet hidden;
    LayerSet locked;
    TerrainAnalysis analysis = TerrainAnalysis::None;
    bool showsGrid = false;
    bool showsContours = false;
    bool showsMinimap = true;
    double contourM = 5;
    Heat heat = Heat::Deaths;
    bool showsEarlierHeat = false;
    double sightRangeM = 1000;
    std::optional<std::array<Vec3, 2>> rulerM;

    /// The vehicle and the kinds that are chosen in the palette. The analyses use this vehicle.
    Reference<Vehicle> vehicle{"panzer-iv-h"};
    std::vector<KindId> kinds;
    std::size_t nextBookmark = 0;
    std::optional<Vec3> clickedM;         ///< Where the right-click menu was last opened.
    Id<Prefab> prefab;                    ///< The one that is chosen in the palette.
    std::optional<PlacedPrefab> unpacked; ///< The prefab that was last unpacked, which the selection can update.
    std::optional<ChunkMap> held;         ///< Chunks that the next click puts down.

    bool showsSight() const { return analysis == TerrainAnalysis::Sight || analysis == TerrainAnalysis::HullDown; }
    bool canEdit(LevelLayer layer) const { return !hidden.has(layer) && !locked.has(layer); }
    /// Like `canEdit`, but its failure says whether the layer is hidden or locked.
    Result<> checkEditable(LevelLayer layer) const;
};

/// A model that a running simulation has positioned.
struct Actor {
    std::shared_ptr<const DetailedModel> model;
    Mat4 placement{1};
    bool isTree = false;
    float shade = 1;
    bool operator==(const Actor&) const = default;
};

struct LevelHit {
    Vec3 pointM{0};
    LevelSelection thing; ///< Empty if the bare ground was hit.
};

/// A level's document, its view state, and the data derived from the two.
class LevelSession : public SessionOf<Level, LevelView> {
public:
    explicit LevelSession(DocumentOf<Level> opened, VehicleCache stocked = {});

    VehicleCache vehicleCache;
    std::shared_ptr<const std::vector<Actor>> actors; ///< Null unless a run is being drawn on this level.
    std::vector<Vec3> displacedM; ///< The origins of the structures that the run has moved, and draws as actors.
    std::optional<Vec3> watchedM; ///< Trees that would hide this point are not drawn.
    SharedBattleRun latestRun;    ///< Null until the level has been tested.
    SharedBattleRun earlierRun;

    const SharedBattleRun& runOnGround() const { return view.showsEarlierHeat && earlierRun ? earlierRun : latestRun; }
    /// Where the sight and hull-down analyses look from.
    std::vector<Vec2> sightPointsM() const;
    const Level& level() const { return document.value(); }
    /// The terrain with those shapes applied that are not hidden.
    const Terrain& ground() const;
    const Bounds& selectionBounds() const;
    Transform stanceOf(const Unit& unit) const;

    std::optional<Vec3> groundUnder(const Vec2& pixel) const;
    /// Returns the point on the ground, or beyond the terrain at the height of its nearest edge.
    std::optional<Vec3> mapPointUnder(const Vec2& pixel) const;
    Vec3 onGround(const Vec2& point) const;
    /// Picks the nearest thing that is neither hidden nor locked, or else the ground.
    std::optional<LevelHit> hitAt(const Vec2& pixel) const;
    /// The units, markers, trees, props and shapes that lie wholly in a rectangle of the view.
    LevelSelection thingsWithin(const Vec2& cornerPx, const Vec2& otherPx) const;

    /// Returns a camera that frames the selection, or the whole level if the selection is empty.
    Camera cameraOn(const LevelSelection& selection = {}) const;
    Camera cameraOn(const Vec2& point, double distanceM) const;

    /// Applies a change as one undo step, and selects what the change returns.
    Result<> editAndSelect(std::string stepName, const std::function<Result<LevelSelection>(Level&)>& change);
    /// Clears the view's references to anything that an edit or an undo has removed.
    void tidyView();

private:
    /// The road, water or fence at a point of the ground, or the field whose edge is there.
    ShapeId shapeAt(const Vec3& pointM) const;

    std::uint64_t tidiedRevision_ = 0;
    mutable Grader grader_;
    mutable Memo<std::pair<std::uint64_t, LayerSet>, Terrain> ground_;
    mutable Memo<std::pair<std::uint64_t, LevelSelection>, Bounds> selectionBounds_;
};

} // namespace glacis
