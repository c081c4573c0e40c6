#include "editor/render/GizmoOverlay.h"

namespace glacis {

Rgba colourOfHandle(GizmoHandle handle, std::optional<GizmoHandle> lit) {
    constexpr std::array axisColours{hexColour(0xFF6B57), hexColour(0x8BE05A), hexColour(0x5AA9FF)};
    return lit == handle ? colours::path : axisColours[static_cast<std::size_t>(axisOf(handle))];
}

void addGizmoOverlay(const OverlayBuilder& builder, const MoveGizmo& gizmo, std::optional<GizmoHandle> lit) {
    const Camera& camera = builder.camera();
    for (const GizmoHandle arrow : gizmoArrows) {
        if (arrow == GizmoHandle::Y && !gizmo.hasUpArrow) {
            continue;
        }
        const auto axis = static_cast<std::size_t>(arrow);
        const Rgba colour = colourOfHandle(arrow, lit);
        const Vec3 tip = gizmo.tip(camera, arrow);
        builder.line({gizmo.origin(), glm::mix(gizmo.origin(), tip, 0.9)}, colour, 2.5, OverlayBuilder::Depth::OnTop);
        builder.arrowHead(gizmo.origin(), tip, colour);
        if (const std::optional<Vec2> at = camera.project(glm::mix(gizmo.origin(), tip, 1.14))) {
            builder.overlay().add(
                Overlay::Label{.at = *at, .text = std::string(1, "XYZ"[axis]), .colour = colour, .bold = true});
        }
    }
    if (const std::optional<Vec2> at = camera.project(gizmo.origin())) {
        builder.overlay().add(
            Overlay::Disc{*at, 6, lit == GizmoHandle::Free ? colours::path : colours::text, colours::backing});
    }
}

} // namespace glacis
