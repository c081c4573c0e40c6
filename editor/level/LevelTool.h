#pragma once

#include "editor/core/MoveGizmo.h"
#include "editor/core/Tool.h"
#include "editor/level/LevelSession.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/terrain/PaintEdits.h"

namespace glacis {

enum class LevelToolKind : std::uint8_t {
    Select,
    Move,
    Rotate,
    Scale,
    Chunks,
    Sculpt,
    Paint,
    Road,
    Place,
    Scatter,
    Fill,
    Erase,
    Unit,
    Waypoints,
    Marker,
    Sight,
    Ruler,
    Building,
    Water,
    Fence,
    Field,
    Prefab,
    Repeat,
    Watch
};
constexpr std::array<std::string_view, 24> spellings(LevelToolKind) {
    return {"select", "move",     "rotate", "scale", "chunks", "sculpt",    "paint",  "road",
            "place",  "scatter",  "fill",   "erase", "unit",   "waypoints", "marker", "sight",
            "ruler",  "building", "water",  "fence", "field",  "prefab",    "repeat", "watch"};
}

struct LevelToolSettings {
    static constexpr Range radiusRangeM{0.5, 9999};
    static constexpr Range densityRange{0.1, 9999};

    LevelToolKind tool = LevelToolKind::Select;
    GroundBrush brush;
    double pressure = 1; ///< Of the pen that is making a stroke.
    Sculpting sculpting = Sculpting::Raise;
    double heightM = 0; ///< The target of the brush that sets the height.
    PaintRule paint;

    double perHectare = 120;
    double spacingM = 5;
    double maxSlopeDeg = 35;
    Range sizePercent{80, 120};
    bool turnsAtRandom = true;
    bool fillsByCount = false; ///< Whether a fill plants `count` objects, rather than to a density.
    double count = 10'000;

    double softEdgeM = 10;
    double clumping = 0;
    bool placesBuildings = false; ///< Whether the Place tool makes the chosen prop a building.

    BuildingStyle buildingStyle = BuildingStyle::Plaster;
    Roof roof = Roof::Gabled;
    WaterKind waterKind = WaterKind::River;
    FenceKind fenceKind = FenceKind::Fence;
    Pattern crop = Pattern::Crop;
    double repeatEveryM = 15;

    int team = 1;
    UnitRole role = UnitRole::Computer;
    MarkerKind markerKind = MarkerKind::Spawn;
    ZoneShape zoneShape = ZoneShape::Circle;
    double rulerAboveM = 2; ///< The height of the ruler's line of sight over the ground at each end.

    bool hasBrush() const {
        using enum LevelToolKind;
        return tool == Sculpt || tool == Paint || tool == Scatter || tool == Erase;
    }
    bool drawsShapes() const {
        using enum LevelToolKind;
        return tool == Road || (tool >= Building && tool <= Field);
    }
    bool selects() const { return tool <= LevelToolKind::Scale; }
    /// The brush, with its radius kept within what suits the terrain's cells.
    GroundBrush brushFor(const Terrain& terrain) const {
        return {std::clamp(brush.radiusM, GroundBrush::radiusRange.min * terrain.cellM,
                           GroundBrush::radiusRange.max * terrain.cellM),
                brush.strength * pressure, brush.falloff};
    }
    Scattering scattering(const LevelView& view) const {
        return {view.kinds,
                spacingM,
                maxSlopeDeg,
                {std::min(sizePercent.min, sizePercent.max) / 100, std::max(sizePercent.min, sizePercent.max) / 100},
                turnsAtRandom,
                std::nullopt,
                perHectare,
                tool == LevelToolKind::Fill ? softEdgeM : 0,
                clumping};
    }
};

/// What is under the pointer, and what a gesture is about to do.
struct LevelFeedback {
    Vec2 pixel{0};
    std::optional<Vec3> groundM;
    std::optional<GridPoint> place; ///< The chunk tool's grid cell, whether or not it holds a chunk.
    std::optional<Vec3> viewCubeSide;
    std::optional<GizmoHandle> handle;
    std::optional<std::size_t> point; ///< The index of a point on the selected shape or route.
    bool isOnRoofHandle = false;
    bool inverts = false;

    struct Drag {
        std::vector<Vec2> outlinePx;
        std::vector<Vec2> lineM;
        ChunkPlaces places;
        std::string label;
    };
    Drag drag;
};

struct LevelToolContext : ToolContextOf<LevelSession, LevelToolSettings, LevelFeedback> {
    /// The window collects these after each event.
    std::optional<Error> error;
    std::optional<BackgroundEdit<Level>> request;
    std::optional<BattleMoment> moment; ///< To watch.

    /// Stores the result's error, if it has one.
    void reportError(const Result<>& result) { error = result ? error : result.error(); }
    /// Reports an error if the layer is hidden or locked.
    bool mayEdit(LevelLayer layer) {
        reportError(session.view.checkEditable(layer));
        return session.view.canEdit(layer);
    }
};

class LevelGesture : public EditGesture<LevelSession> {
public:
    LevelGesture(LevelToolContext& context, std::string stepName)
        : EditGesture(context.session, std::move(stepName)), context_(context) {}

protected:
    LevelToolContext& context() const { return context_; }
    /// Replaces the gesture's draft with this change, and selects what the change returns.
    void redraft(const std::function<Result<LevelSelection>(Level&)>& change) const {
        context_.reportError(session().document.redraft([&](Level& level) -> Result<> {
            GLACIS_TRY(session().view.selection, change(level));
            return {};
        }));
    }

private:
    LevelToolContext& context_;
};

/// Starts a tool's gesture. Returns null where the tool has nothing to do at that place.
using LevelPress = std::unique_ptr<Gesture>(LevelToolContext&, const Pointer&);
LevelPress pressToSelect, pressOnChunks, pressToSculpt, pressToPaint, pressOnPath, pressToPlace, pressToScatter,
    pressToFill, pressForUnit, pressForMarker, pressForSight, pressForRuler, pressForPrefab, pressToRepeat,
    pressToWatch, pullBuildingUp;

using LevelTool = Tool<LevelToolContext>;

const LevelTool& toolOf(LevelToolKind kind);

/// Returns a background edit that plants an area with the current tool settings.
BackgroundEdit<Level> fillingOf(const LevelSession& session, const LevelToolSettings& settings, MapArea area);

/// Where the selected building's handle is, with which it is pulled up.
std::optional<Vec3> roofHandleOf(const LevelSession& session);
/// The point of the selected shape or route that is at a pixel.
std::optional<std::size_t> pathPointAt(const LevelSession& session, const Vec2& pixel);
std::unique_ptr<Gesture> dragPathPoint(LevelToolContext& context, const Pointer& pointer, std::size_t point);

/// Returns where a held group's north-west corner goes when the pointer is over `place`.
inline GridPoint cornerForHeld(const ChunkMap& held, GridPoint place) {
    return place - dividedDown(held.bounds().max, 2);
}

} // namespace glacis
