#include "editor/scene/LeakSketch.h"

namespace glacis {

void sketchLeaks(const Sketcher& sketcher, const Workbench& bench, const LeakReport& report) {
    for (std::size_t i = std::min(report.leaks.size(), LeakReport::mostListed); i-- > 0;) {
        const Leak& leak = report.leaks[i];
        if (findById(bench.vehicle().parts, leak.part) == nullptr) {
            continue;
        }
        const Transform& frame = bench.posed().transformOf(leak.part);
        const Vec3 point = frame.point(leak.pointM);
        const bool isSeen = bench.canSee(point - leak.inward * 0.02);
        for (const auto& [from, to] : leak.outline) {
            sketcher.line({frame.point(from), frame.point(to)}, withAlpha(colours::leak, isSeen ? 255 : 80),
                          isSeen ? 2 : 1, Sketcher::Depth::OnTop);
        }
        if (const std::optional<Vec2> at = sketcher.camera().project(point)) {
            const Vec2 badge = *at + Vec2(14, -16);
            const Rgba colour = withAlpha(colours::leak, isSeen ? 255 : 130);
            sketcher.overlay().add(Overlay::Line{.points = {*at, badge}, .colour = colour, .outlined = isSeen});
            sketcher.overlay().add(Overlay::Disc{badge, 11, colour, colours::backing});
            sketcher.overlay().add(
                Overlay::Label{.at = badge, .text = fmt::format("L{}", i + 1), .sizePx = 10, .bold = true});
        }
    }
}

void sketchSpot(const Sketcher& sketcher, const Bounds& placeM) {
    const Camera& camera = sketcher.camera();
    if (!placeM.empty() && camera.project(placeM.centre())) {
        sketcher.circle(placeM.centre(), camera.forward(),
                        placeM.radius() + camera.metresPerPixel(placeM.centre()) * 30, colours::accent,
                        Sketcher::Depth::OnTop);
    }
}

} // namespace glacis
