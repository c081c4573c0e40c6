#pragma once

#include "editor/core/Camera.h"
#include "editor/core/Memo.h"
#include "editor/core/Session.h"
#include "editor/level/LevelSelection.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/model/level/Roads.h"

#include <bitset>

namespace glacis {

enum class LevelLayer : std::uint8_t { Terrain, Roads, Trees, Props, Units, Markers };
constexpr std::array<std::string_view, 6> spellings(LevelLayer) {
    return {"terrain", "roads", "trees", "props", "units", "markers"};
}

inline LevelLayer layerOf(const ObjectKind& kind) {
    return kind.isTree() ? LevelLayer::Trees : LevelLayer::Props;
}

struct LayerSet {
    std::bitset<enumCount<LevelLayer>> bits;

    bool has(LevelLayer layer) const { return bits[static_cast<std::size_t>(layer)]; }
    void toggle(LevelLayer layer) { bits.flip(static_cast<std::size_t>(layer)); }
    bool operator==(const LayerSet&) const = default;
};

/// The analysis whose result colours the ground.
enum class TerrainAnalysis : std::uint8_t { None, Climb, Sight, HullDown };
constexpr std::array<std::string_view, 4> spellings(TerrainAnalysis) {
    return {"plain", "climb", "sight", "hull-down"};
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
    std::optional<Vec2> eyeM; ///< Where the sight and hull-down analyses look from.
    double sightRangeM = 1000;
    std::optional<std::array<Vec3, 2>> rulerM;

    /// The vehicle and the kinds that are chosen in the palette. The analyses use this vehicle.
    Reference<Vehicle> vehicle{"panzer-iv-h"};
    std::vector<KindId> kinds;
    std::optional<ChunkMap> held; ///< Chunks that the next click puts down.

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
    std::optional<Vec3> watchedM;                     ///< Trees that would hide this point are not drawn.

    const Level& level() const { return document.value(); }
    /// The terrain with its roads, unless they are hidden.
    const Terrain& ground() const;
    const Bounds& selectionBounds() const;
    Transform stanceOf(const Unit& unit) const;

    std::optional<Vec3> groundUnder(const Vec2& pixel) const;
    /// Returns the point on the ground, or beyond the terrain at the height of its nearest edge.
    std::optional<Vec3> mapPointUnder(const Vec2& pixel) const;
    Vec3 onGround(const Vec2& point) const;
    /// Picks the nearest thing that is neither hidden nor locked, or else the ground.
    std::optional<LevelHit> hitAt(const Vec2& pixel) const;
    /// The units, markers, trees and props that stand in a rectangle of the view.
    LevelSelection thingsWithin(const Vec2& cornerPx, const Vec2& otherPx) const;

    /// Returns a camera that frames the selection, or the whole level if the selection is empty.
    Camera cameraOn(const LevelSelection& selection = {}) const;
    Camera cameraOn(const Vec2& point, double distanceM) const;

    /// Applies a change as one undo step, and selects what the change returns.
    Result<> editAndSelect(std::string stepName, const std::function<Result<LevelSelection>(Level&)>& change);
    /// Clears the view's references to anything that an edit or an undo has removed.
    void tidyView();

private:
    std::uint64_t tidiedRevision_ = 0;
    mutable RoadGrader grader_;
    mutable Memo<std::uint64_t, Terrain> ground_;
    mutable Memo<std::pair<std::uint64_t, LevelSelection>, Bounds> selectionBounds_;
};

} // namespace glacis
