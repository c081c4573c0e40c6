#pragma once

#include "editor/edits/level/PaintEdits.h"
#include "editor/edits/level/Scatter.h"
#include "editor/tools/MoveGizmo.h"
#include "editor/tools/PointerInput.h"
#include "editor/view/level/LevelBench.h"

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
    Ruler
};
constexpr std::array<std::string_view, 17> spellings(LevelToolKind) {
    return {"select",  "move", "rotate", "scale", "chunks",    "sculpt", "paint", "road", "place",
            "scatter", "fill", "erase",  "unit",  "waypoints", "marker", "sight", "ruler"};
}

struct LevelToolSettings {
    static constexpr Range radiusRangeM{0.5, 9999};
    static constexpr Range densityRange{0.1, 9999};

    LevelToolKind tool = LevelToolKind::Select;
    GroundBrush brush;
    Sculpting sculpting = Sculpting::Raise;
    double heightM = 0; ///< For the brush that sets it.
    PaintRule paint;

    double perHectare = 120;
    double spacingM = 5;
    double maxSlopeDeg = 35;
    Range sizePercent{80, 120};
    bool turnsAtRandom = true;
    bool fillsByCount = false; ///< Whether a fill plants `count`, and not to the density.
    double count = 10'000;

    int team = 1;
    bool placesTargets = false;
    MarkerKind markerKind = MarkerKind::Spawn;
    ZoneShape zoneShape = ZoneShape::Circle;
    double rulerAboveM = 2; ///< The height of the ruler's line of sight over the ground at each end.

    bool hasBrush() const {
        using enum LevelToolKind;
        return tool == Sculpt || tool == Paint || tool == Scatter || tool == Erase;
    }
    bool selects() const { return tool <= LevelToolKind::Scale; }
    /// Its size is kept within what suits the terrain's cells.
    GroundBrush brushFor(const Terrain& terrain) const {
        return {std::clamp(brush.radiusM, GroundBrush::radiusRange.min * terrain.cellM,
                           GroundBrush::radiusRange.max * terrain.cellM),
                brush.strength, brush.falloff};
    }
    Scattering scattering(const LevelView& view) const {
        return {view.kinds,
                spacingM,
                maxSlopeDeg,
                {std::min(sizePercent.min, sizePercent.max) / 100, std::max(sizePercent.min, sizePercent.max) / 100},
                turnsAtRandom,
                std::nullopt,
                perHectare};
    }
};

/// What is under the pointer, and what a gesture is about to do.
struct LevelFeedback {
    Vec2 pixel{0};
    std::optional<Vec3> groundM;
    std::optional<GridPoint> place; ///< For the chunk tool, whether or not there is a chunk.
    std::optional<Vec3> viewCubeSide;
    std::optional<GizmoHandle> handle;
    std::optional<std::size_t> point; ///< Of the selected road or route.
    bool inverts = false;

    struct Drag {
        std::vector<Vec2> outlinePx;
        std::vector<Vec2> lineM;
        ChunkPlaces places;
        std::string label;
    };
    Drag drag;
};

/// An edit that may take too long for the UI thread. It returns a line that says what it did, or none.
struct SlowLevelEdit {
    std::string stepName;
    std::function<Result<std::string>(Level&, const Progress&)> apply;
};

/// What a tool works with, and what it hands back to the window.
struct LevelHand {
    LevelBench& bench;
    LevelToolSettings& settings;
    LevelFeedback feedback;
    std::optional<Error> complaint;
    std::optional<SlowLevelEdit> request;

    /// Says whether it succeeded.
    bool heed(const Result<>& result) {
        complaint = result ? complaint : result.error();
        return result.has_value();
    }
    /// Complains if the layer is hidden or locked.
    bool mayEdit(LevelLayer layer) { return heed(bench.view.checkEditable(layer)); }
};

/// A gesture that edits the level, as one undo step.
class LevelGesture : public Gesture {
public:
    LevelGesture(LevelHand& hand, std::string stepName)
        : hand_(hand), stepName_(std::move(stepName)), before_(hand.bench.view.selection) {}

    void end() override { bench().document.commitDraft(stepName_); }
    void cancel() override {
        bench().document.dropDraft();
        bench().view.selection = before_;
    }

protected:
    LevelHand& hand() const { return hand_; }
    LevelBench& bench() const { return hand_.bench; }
    const LevelSelection& selectionBefore() const { return before_; }
    /// In place of what the gesture has done so far. What the edit returns is selected.
    void redraft(const std::function<Result<LevelSelection>(Level&)>& change) const {
        hand_.heed(bench().document.redraft([&](Level& level) -> Result<> {
            GLACIS_TRY(bench().view.selection, change(level));
            return {};
        }));
    }

private:
    LevelHand& hand_;
    std::string stepName_;
    LevelSelection before_;
};

/// Null where the tool has nothing to do at that place.
using LevelPress = std::unique_ptr<Gesture>(LevelHand&, const Pointer&);
LevelPress pressToSelect, pressOnChunks, pressToSculpt, pressToPaint, pressOnPath, pressToPlace, pressToScatter,
    pressToFill, pressForUnit, pressForMarker, pressForSight, pressForRuler;

struct LevelTool {
    std::string_view name;
    std::string_view hint; ///< What the left button does.
    LevelPress* press;
};

const LevelTool& toolOf(LevelToolKind kind);

/// Plants an area as the tools are set.
SlowLevelEdit fillingOf(const LevelBench& bench, const LevelToolSettings& settings, MapArea area);

/// The point of the selected road or route that is at a pixel.
std::optional<std::size_t> pathPointAt(const LevelBench& bench, const Vec2& pixel);
std::unique_ptr<Gesture> dragPathPoint(LevelHand& hand, const Pointer& pointer, std::size_t point);

/// Where a held group's north-west corner goes, with the pointer over a place.
inline GridPoint cornerForHeld(const ChunkMap& held, GridPoint place) {
    return place - dividedDown(held.bounds().max, 2);
}

} // namespace glacis
