#include "editor/level/LevelHud.h"

#include "editor/level/Minimap.h"

namespace glacis {

Rgba colourOfTeam(int team) {
    constexpr std::array<std::uint32_t, 9> teams{0xE8EAED, 0x56B4E9, 0xFF7A45, 0xF0E442, 0x2FD6A3,
                                                 0xE69AC8, 0x8F8CFF, 0xC9A06A, 0x9AA3AE};
    return hexColour(teams[static_cast<std::size_t>(team) % teams.size()]);
}

void addAnalysisLegend(Overlay& overlay, const LevelSession& session, const SharedGroundOverlay& groundOverlay) {
    constexpr double rowPx = 18;
    const LevelView& view = session.view;
    std::vector<GroundOverlay::Key> rows;
    if (groundOverlay) {
        rows = groundOverlay->keys;
        rows.front() = {{}, groundOverlay->title};
    } else if (view.analysis != TerrainAnalysis::None) {
        rows = {{{},
                 analysisRequestOf(session)               ? "Working it out…"
                 : view.analysis == TerrainAnalysis::Heat ? "Press Test to have bots fight on this level"
                                                          : "Click the ground to set the point that looks"}};
    }
    if (view.showsContours) {
        rows.push_back({{},
                        fmt::format("Contours every {} m, bold every {} m", formatNumber(view.contourM),
                                    formatNumber(view.contourM * 5))});
    }
    if (rows.empty()) {
        return;
    }
    const std::size_t longest =
        std::ranges::max(rows, {}, [](const GroundOverlay::Key& row) { return row.meaning.size(); }).meaning.size();
    const Vec2 size(static_cast<double>(longest) * 6 + 40, rowPx * static_cast<double>(rows.size()) + 14);
    Vec2 at(10, view.camera.viewportPx.y - 10 - size.y);
    overlay.add(Overlay::Panel{at, size});
    for (const GroundOverlay::Key& row : rows) {
        if (row.colour.a > 0) {
            overlay.addSwatch(at + Vec2(12, 10), Rgba(glm::mix(Vec3(115), Vec3(row.colour), row.colour.a / 255.0), 255),
                              row.meaning);
        } else {
            overlay.addText(at + Vec2(12, 16), row.meaning, colours::text, groundOverlay && &row == rows.data());
        }
        at.y += rowPx;
    }
}

void addMinimap(Overlay& overlay, const LevelSession& session, const std::shared_ptr<const Image>& picture) {
    const std::optional<MinimapFrame> frame = minimapFrame(session);
    if (!frame) {
        return;
    }
    overlay.add(Overlay::Panel{frame->cornerPx - 3.0, frame->sizePx + 6.0});
    if (picture) {
        overlay.add(Overlay::Picture{picture, frame->cornerPx, frame->sizePx});
    }
    const Camera& camera = session.view.camera;
    const auto pixelOf = [&](const Vec2& pointM) { return frame->clamped(frame->pixelOf(pointM)); };
    // Outline the part of the map that the camera sees.
    Overlay::Polygon seen{.fill = hexColour(0xFFFFFF, 36), .edge = hexColour(0xFFFFFF, 190)};
    const std::array<Vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    const double farthestM = frame->metresPerPx * minimapSidePx * 2 + camera.distanceM;
    for (std::size_t step = 0; step < 64; ++step) {
        const Ray ray = camera.rayThrough(
            glm::mix(corners[step / 16], corners[step / 16 + 1], static_cast<double>(step % 16) / 16) *
            camera.viewportPx);
        const double distanceM = distanceToPlane(ray, camera.target, axisY).value_or(farthestM);
        seen.points.push_back(pixelOf(onMap(ray.at(camera.orthographic ? distanceM : std::min(distanceM, farthestM)))));
    }
    overlay.add(std::move(seen));
    for (const Marker& marker :
         session.view.hidden.has(LevelLayer::Markers) ? std::span<const Marker>() : session.level().markers) {
        overlay.add(Overlay::Disc{pixelOf(marker.atM), 4, colours::none, colourOfTeam(marker.team)});
    }
    for (const Unit& unit :
         session.view.hidden.has(LevelLayer::Units) ? std::span<const Unit>() : session.level().units) {
        overlay.add(Overlay::Disc{pixelOf(unit.atM), 2.6, colourOfTeam(unit.team), colours::backing});
    }
    overlay.add(
        Overlay::Label{.at = frame->cornerPx + Vec2(frame->sizePx.x / 2, 8), .text = "N", .sizePx = 10, .bold = true});
}

} // namespace glacis
