#include "editor/render/Hud.h"

#include "editor/core/ViewCube.h"

namespace glacis {
namespace {

/// Adds the backing of a legend, and returns its top left corner.
Vec2 addLegendStrip(Overlay& overlay, const Vec2& viewportPx) {
    constexpr double heightPx = 32;
    const Vec2 corner(0, viewportPx.y - heightPx);
    overlay.add(Overlay::Panel{corner, viewportPx - corner});
    return corner;
}

} // namespace

void addViewCube(Overlay& overlay, const Camera& camera, const std::optional<Vec3>& litSide, CubeNames names) {
    for (const ViewCubeFace& face : viewCubeFaces(camera, names)) {
        const Rgba shade(Vec3(44, 49, 57) + 34 * face.facing, 235);
        overlay.add(Overlay::Polygon{
            {face.at(-1, -1), face.at(1, -1), face.at(1, 1), face.at(-1, 1)}, shade, hexColour(0xAEB7C2, 200)});
        for (const ViewCubeCell& cell : face.cells) {
            if (cell.side == litSide) {
                overlay.add(Overlay::Polygon{cell.outlinePx, withAlpha(colours::accent, 170)});
            }
        }
        if (face.facing > 0.2) {
            overlay.add(Overlay::Label{.at = face.centrePx,
                                       .text = std::string(face.name),
                                       .sizePx = 11,
                                       .bold = true,
                                       .shear = glm::dmat2(face.acrossPx, face.downPx) / 25.0});
        }
    }
}

void addThicknessLegend(Overlay& overlay, const Vec2& viewportPx) {
    constexpr double barPx = 182;
    constexpr int slices = 91;
    const Vec2 corner = addLegendStrip(overlay, viewportPx);
    const Vec2 bar = corner + Vec2(140, 4);
    overlay.addText(corner + Vec2(14, 16), "Plate thickness, mm", colours::text, true);
    for (int slice = 0; slice < slices; ++slice) {
        overlay.addRectangle(bar + Vec2(barPx * slice / slices, 0), {barPx / slices, 10},
                             ThicknessScale::colourAt((slice + 0.5) / slices));
    }
    for (const double tickMm : ThicknessScale::ticksMm) {
        const Vec2 at = bar + Vec2(barPx * ThicknessScale::place(tickMm), 10);
        overlay.add(Overlay::Line{.points = {at, at + Vec2(0, 3)}, .widthPx = 1});
        overlay.add(Overlay::Label{.at = at + Vec2(0, 10), .text = formatNumber(tickMm), .sizePx = 11});
    }

    const Vec2 unmarked = corner + Vec2(350, 10);
    overlay.addSwatch(unmarked, colours::unmarked, "Unmarked");
    for (const auto& [from, to] : {std::pair(Vec2(0, 6), Vec2(6, 0)), {{0, 12}, {12, 0}}, {{6, 12}, {12, 6}}}) {
        overlay.add(
            Overlay::Line{.points = {unmarked + from, unmarked + to}, .colour = hexColour(0x7C8087), .widthPx = 1});
    }
    const Vec2 spaced = unmarked + Vec2(100, 0);
    overlay.addSwatch(spaced, ThicknessScale::colourAt(0.3), "Spaced");
    for (const Vec2& dot : {Vec2(3, 3), Vec2(9, 3), Vec2(3, 9), Vec2(9, 9)}) {
        overlay.add(Overlay::Disc{spaced + dot, 1.1, colours::text});
    }
}

void addRoleLegend(Overlay& overlay, const Vec2& viewportPx) {
    constexpr std::array roles{Role::Hull, Role::Turret, Role::Gun, Role::Wheel, Role::Track};
    constexpr double pitchPx = 64;
    Vec2 corner = addLegendStrip(overlay, viewportPx);
    for (const Role role : roles) {
        overlay.addSwatch(corner + Vec2(12, 10), colours::of(role), capitalised(nameOf(role)));
        corner.x += pitchPx;
    }
}

} // namespace glacis
