#include "editor/level/LevelOverlay.h"
#include "editor/level/objects/LevelGizmo.h"
#include "editor/render/GizmoOverlay.h"
#include "sim/model/level/Sight.h"

#include <set>

namespace glacis {
namespace {

/// Draws the outer border of a set of cells.
void outlineCells(const LevelOverlayBuilder& builder, const ChunkPlaces& places, Rgba colour, double widthPx) {
    const std::set<GridPoint> all(places.begin(), places.end());
    const double sideM = builder.session.ground().chunkM();
    for (const GridPoint place : places) {
        for (const GridPoint side : gridSides) {
            if (!all.contains(place + side)) {
                const Vec2 middleM = (place.vec() + 0.5 + side.vec() / 2.0) * sideM;
                const Vec2 halfM = Vec2(side.z, side.x) * (sideM / 2);
                builder.drape(std::array{middleM - halfM, middleM + halfM}, colour, widthPx,
                              OverlayBuilder::Depth::OnTop);
            }
        }
    }
}

/// Draws the empty cells beside the terrain, each with a plus sign.
void addEmptyCellsOverlay(const LevelOverlayBuilder& builder) {
    const Terrain& ground = builder.session.ground();
    std::map<GridPoint, double> heightsM;
    for (const GridPoint place : ground.chunks.places()) {
        for (const GridPoint side : gridSides) {
            if (!ground.chunks.at(place + side)) {
                const int half = ground.tiles / 2;
                heightsM[place + side] =
                    ground.chunks.at(place)->heightsM->nearest(GridPoint{half, half} + side * ground.tiles);
            }
        }
    }
    if (heightsM.empty()) {
        heightsM[ground.chunkAt(onMap(builder.camera().target))] = 0;
    }
    for (const auto& [place, heightM] : heightsM) {
        Overlay::Polygon cell{.fill = hexColour(0x14171B, 60), .edge = hexColour(0xFFFFFF, 120)};
        const Vec3 middleM = atHeight((place.vec() + 0.5) * ground.chunkM(), heightM);
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            if (const std::optional<Vec2> pixel =
                    builder.camera().project(middleM + atHeight(corner, 0) * (ground.chunkM() * 0.46))) {
                cell.points.push_back(*pixel);
            }
        }
        const std::optional<Vec2> middle = builder.pixelOf(middleM);
        if (cell.points.size() == 4 && middle && builder.canSee(middleM)) {
            const double sizePx =
                std::min(glm::distance(cell.points[0], cell.points[2]), glm::distance(cell.points[1], cell.points[3]));
            builder.overlay().add(std::move(cell));
            builder.overlay().add(Overlay::Label{.at = *middle, .text = sizePx > 16 ? "+" : "", .sizePx = 15});
        }
    }
}

void addChunkToolOverlay(const LevelOverlayBuilder& builder, const LevelFeedback& feedback) {
    const std::optional<ChunkMap>& held = builder.session.view.held;
    addEmptyCellsOverlay(builder);
    ChunkPlaces places = feedback.drag.places;
    if (feedback.place && places.empty()) {
        places = held ? held->places() : ChunkPlaces{{}};
        std::ranges::for_each(places, [&](GridPoint& place) {
            place = place + (held ? cornerForHeld(*held, *feedback.place) : *feedback.place);
        });
    }
    outlineCells(builder, places, held ? colours::suspension : colours::text, 2);
    if (held && feedback.place) {
        builder.overlay().add(
            Overlay::Label{.at = feedback.pixel + Vec2(16, -14),
                           .text = "Click: put down · Shift+click: replace · Ctrl+R: turn · Esc: stop",
                           .anchor = {0, 1},
                           .sizePx = 11,
                           .boxed = true});
    }
}

void addLevelGizmoOverlay(const LevelOverlayBuilder& builder, const LevelGizmo& gizmo, std::optional<GizmoHandle> lit) {
    const Rgba colour = lit ? colours::path : hexColour(0x8BE05A);
    if (gizmo.tool == LevelToolKind::Move) {
        addGizmoOverlay(builder, gizmo.arrows(), lit);
    } else if (gizmo.tool == LevelToolKind::Rotate) {
        builder.line(gizmo.ring(builder.camera()), colour, 2.5, OverlayBuilder::Depth::OnTop);
    } else if (const std::optional<Vec2> origin = builder.camera().project(gizmo.originM)) {
        const Vec2 knob = gizmo.knobPx(builder.camera());
        builder.overlay().add(
            Overlay::Line{.points = {*origin, knob}, .colour = colour, .widthPx = 2, .outlined = true});
        builder.overlay().addRectangle(knob - 6.0, Vec2(12), colour);
    }
}

void addPathPointsOverlay(const LevelOverlayBuilder& builder, std::optional<std::size_t> lit) {
    const LevelSelection& selection = builder.session.view.selection;
    const std::vector<Vec2>* path = selectedPath(builder.session.level(), selection);
    for (std::size_t i = 0; path != nullptr && i < path->size(); ++i) {
        if (const std::optional<Vec2> pixel = builder.pixelOf(builder.session.onGround((*path)[i]))) {
            const Rgba colour = lit == i ? colours::path : selection.point == i ? colours::accent : colours::text;
            builder.overlay().add(Overlay::Disc{*pixel, selection.onlyShape() ? 5.5 : 8, colour, colours::backing});
            builder.overlay().add(Overlay::Label{.at = *pixel,
                                                 .text = selection.onlyShape() ? "" : std::to_string(i + 1),
                                                 .colour = colours::backing,
                                                 .sizePx = 10,
                                                 .bold = true});
        }
    }
}

void addRulerOverlay(const LevelOverlayBuilder& builder, const std::array<Vec3, 2>& ends, double aboveM) {
    const LevelSession& session = builder.session;
    const Vec3 footM = session.onGround(onMap(ends[0]));
    const Vec3 wayM = session.onGround(onMap(ends[1])) - footM;
    if (glm::length(wayM) < 0.01) {
        return;
    }
    const Vec3 fromM = footM + axisY * aboveM;
    const SightLine sight = lookAlong(session.level(), session.ground(), fromM, fromM + wayM);
    const Vec3 reachedM = fromM + glm::normalize(wayM) * sight.clearM;
    const bool isClear = sight.blocker == SightLine::Blocker::None;
    builder.line({footM, fromM, reachedM}, colours::text, 2, OverlayBuilder::Depth::OnTop);
    builder.line({reachedM, fromM + wayM, footM + wayM}, isClear ? colours::text : colours::error, 2,
                 OverlayBuilder::Depth::OnTop);
    for (const Vec3& point : {fromM, fromM + wayM, reachedM}) {
        if (const std::optional<Vec2> pixel = builder.pixelOf(point)) {
            builder.overlay().add(Overlay::Disc{
                *pixel, 4, point == reachedM && !isClear ? colours::error : colours::text, colours::backing});
        }
    }
    const std::string verdict = !isClear          ? fmt::format("Blocked by {} at {:.0f} m",
                                                       sight.blocker == SightLine::Blocker::Prop       ? "a prop"
                                                                : sight.blocker == SightLine::Blocker::Building ? "a building"
                                                                                                                : "the ground",
                                                                sight.clearM)
                                : sight.trees > 0 ? "Clear but for " + counted(sight.trees, "tree")
                                                  : "The line is clear";
    if (const std::optional<Vec2> pixel = builder.camera().project(fromM + wayM)) {
        builder.overlay().add(Overlay::Label{
            .at = *pixel + Vec2(12, -10),
            .text = fmt::format("{} m · {} m {} · slope {}° · heading {:.0f}°\n{}", formatNumber(glm::length(wayM)),
                                formatNumber(std::abs(wayM.y)), wayM.y < 0 ? "down" : "up",
                                formatNumber(std::abs(elevationOf(wayM))), headingOf(onMap(wayM)), verdict),
            .colour = isClear ? colours::text : colours::error,
            .anchor = {0, 1},
            .boxed = true});
    }
}

} // namespace

void addLevelToolOverlay(const LevelOverlayBuilder& builder, const LevelToolSettings& tools,
                         const LevelFeedback& feedback) {
    const LevelSession& session = builder.session;
    const LevelView& view = session.view;
    if (tools.tool == LevelToolKind::Chunks) {
        addChunkToolOverlay(builder, feedback);
    }
    outlineCells(builder, view.selection.chunks, colours::accent, 2.5);
    if (tools.hasBrush() && feedback.groundM) {
        const GroundBrush brush = tools.brushFor(session.ground());
        const bool erases =
            tools.tool == LevelToolKind::Erase || (feedback.inverts && tools.tool == LevelToolKind::Scatter);
        builder.ring(onMap(*feedback.groundM), brush.radiusM, erases ? colours::error : colours::text, 1.6);
        if (tools.tool == LevelToolKind::Sculpt || tools.tool == LevelToolKind::Paint) {
            builder.ring(onMap(*feedback.groundM), brush.radiusM * (1 - brush.falloff), withAlpha(colours::text, 170),
                         1);
        }
    }
    addPathPointsOverlay(builder, feedback.point);
    if (const std::optional<Vec3> roofM = roofHandleOf(session);
        const std::optional<Vec2> pixel = roofM ? builder.pixelOf(*roofM) : std::nullopt) {
        const Rgba colour = feedback.isOnRoofHandle ? colours::path : hexColour(0x8BE05A);
        builder.overlay().add(
            Overlay::Line{.points = {*pixel, *pixel + Vec2(0, 22)}, .colour = colour, .widthPx = 2, .outlined = true});
        builder.overlay().addArrowHead(*pixel, *pixel - Vec2(0, 9), colour, 17);
    }
    if (const std::optional<LevelGizmo> gizmo = gizmoOf(session, tools.tool)) {
        addLevelGizmoOverlay(builder, *gizmo, feedback.handle);
    }
    if (view.rulerM) {
        addRulerOverlay(builder, *view.rulerM, tools.rulerAboveM);
    }
    const LevelFeedback::Drag& drag = feedback.drag;
    builder.drape(drag.lineM, colours::text, 1.5, OverlayBuilder::Depth::OnTop);
    if (!drag.outlinePx.empty()) {
        builder.overlay().add(Overlay::Polygon{drag.outlinePx, withAlpha(colours::accent, 40), colours::accent});
    }
    if (!drag.label.empty()) {
        builder.overlay().add(
            Overlay::Label{.at = feedback.pixel + Vec2(16, -14), .text = drag.label, .anchor = {0, 1}, .boxed = true});
    }
}

} // namespace glacis
