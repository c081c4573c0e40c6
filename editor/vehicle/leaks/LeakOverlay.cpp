#include "editor/vehicle/leaks/LeakOverlay.h"

#include "sim/model/level/Terrain.h"

namespace glacis {

void addLeaksOverlay(const OverlayBuilder& builder, const VehicleSession& session, const LeakReport& report) {
    for (std::size_t i = std::min(report.leaks.size(), LeakReport::mostListed); i-- > 0;) {
        const Leak& leak = report.leaks[i];
        if (findById(session.vehicle().parts, leak.part) == nullptr) {
            continue;
        }
        const Transform& frame = session.posed().transformOf(leak.part);
        const Vec3 point = frame.point(leak.pointM);
        if (session.cutPlane().value_or(CutPlane{}).removes(point)) {
            continue;
        }
        const bool isSeen = session.canSee(point - leak.inward * 0.02);
        for (const auto& [from, to] : leak.outline) {
            builder.line({frame.point(from), frame.point(to)}, withAlpha(colours::leak, isSeen ? 255 : 80),
                         isSeen ? 2 : 1, OverlayBuilder::Depth::OnTop);
        }
        if (const std::optional<Vec2> at = builder.camera().project(point)) {
            Overlay::Label badge{
                .at = *at + Vec2(14, -16), .text = fmt::format("L{}", report.numberOf(i)), .sizePx = 10, .bold = true};
            // It goes round its leak, and further out, to a place that is free.
            for (int turn = 1; turn < 40 && builder.overlay().isTaken(badge); ++turn) {
                badge.at = *at + towardHeading(40 + turn * goldenAngleDeg) * (21 + turn * 1.5);
            }
            const Rgba colour = withAlpha(colours::leak, isSeen ? 255 : 130);
            builder.overlay().add(Overlay::Line{.points = {*at, badge.at}, .colour = colour, .outlined = isSeen});
            builder.overlay().add(Overlay::Disc{badge.at, 11, colour, colours::backing});
            builder.overlay().add(std::move(badge));
        }
    }
}

void addSpotOverlay(const OverlayBuilder& builder, const Bounds& placeM) {
    const Camera& camera = builder.camera();
    if (!placeM.empty() && camera.project(placeM.centre())) {
        builder.circle(placeM.centre(), camera.forward(), placeM.radius() + camera.metresPerPixel(placeM.centre()) * 30,
                       colours::accent, OverlayBuilder::Depth::OnTop);
    }
}

void addFixPreviewOverlay(const OverlayBuilder& builder, const VehicleSession& session, const FixPreview& preview) {
    const Transform& frame = session.posed().transformOf(preview.part);
    Vec2 lowestPx(0, -infinity);
    for (const Triangle& triangle : preview.triangles) {
        Overlay::Polygon polygon{.fill = withAlpha(colours::suspension, 120),
                                 .edge = withAlpha(colours::suspension, 200)};
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
            if (const std::optional<Vec2> at = builder.camera().project(frame.point(corner))) {
                polygon.points.push_back(*at);
                lowestPx = at->y > lowestPx.y ? *at : lowestPx;
            }
        }
        builder.overlay().add(std::move(polygon));
    }
    if (lowestPx.y > -infinity) {
        builder.overlay().add(Overlay::Label{.at = lowestPx + Vec2(0, 8),
                                             .text = "The fix closes this",
                                             .colour = colours::suspension,
                                             .anchor = {0.5, 0},
                                             .sizePx = 11,
                                             .boxed = true});
    }
}

} // namespace glacis
