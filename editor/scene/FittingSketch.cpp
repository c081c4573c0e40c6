#include "editor/scene/FittingSketch.h"

#include "sim/core/Text.h"

#include <algorithm>

namespace glacis {
namespace {

void sketchCaption(const Sketcher& sketcher, const Vec3& point, const Vec2& offsetPx, std::string text, Rgba colour) {
    if (const std::optional<Vec2> at = sketcher.camera().project(point)) {
        sketcher.overlay().add(Overlay::Label{
            .at = *at + offsetPx, .text = std::move(text), .colour = colour, .sizePx = 11, .boxed = true});
    }
}

void sketchDot(const Sketcher& sketcher, const Vec3& point, double radiusPx, Rgba colour) {
    if (const std::optional<Vec2> at = sketcher.camera().project(point)) {
        sketcher.overlay().add(Overlay::Disc{*at, radiusPx, colour, colours::backing});
    }
}

void sketchPoint(const Sketcher& sketcher, const SuspensionPoint& point, double compressionM, Rgba colour,
                 bool isNear) {
    constexpr auto onTop = Sketcher::Depth::OnTop;
    const Vec3 hub = point.positionM;
    if (!isNear) {
        sketcher.circle(hub, axisX, point.radiusM, withAlpha(colour, 70), onTop, 1);
        sketchDot(sketcher, hub, 2.5, withAlpha(colour, 130));
        return;
    }
    // The hub travels from full droop to the bump stop. The ray goes on from there to where the wheel then touches.
    const Vec3 droop = hub - axisY * point.sagM;
    const Vec3 bump = droop + axisY * point.travelM;
    const Vec3 tick = axisZ * (point.radiusM * 0.22);
    sketcher.circle(hub, axisX, point.radiusM, colour, onTop);
    sketcher.line({bump, droop - axisY * point.radiusM}, colours::text, 1.2, onTop);
    sketcher.arrowHead(bump, droop - axisY * point.radiusM, colours::text, 8);
    sketcher.line({bump, droop}, colour, 3.5, onTop);
    sketcher.line({bump - tick, bump + tick}, colour, 2, onTop);
    sketcher.line({droop - tick, droop + tick}, colour, 2, onTop);
    sketchDot(sketcher, hub, 5, compressionM > 0 && compressionM < point.travelM ? colour : colours::error);
}

} // namespace

void sketchBoxes(const Sketcher& sketcher, const Workbench& bench, const ShotResult* shot) {
    const bool seesThrough = bench.view.shading == Shading::XRay;
    std::vector<std::pair<const Box*, Transform>> boxes;
    for (const Box& box : bench.vehicle().boxes) {
        boxes.emplace_back(&box, bench.posed().transformOf(box.part) * box.placement());
    }
    std::ranges::stable_sort(
        boxes, {}, [&](const auto& entry) { return -glm::dot(entry.second.translation, sketcher.camera().forward()); });
    const auto layerOf = [&](const Box& box) -> const Layer* {
        if (shot == nullptr) {
            return nullptr;
        }
        const auto layer = std::ranges::find(shot->layers, box.id, &Layer::box);
        return layer != shot->layers.end() ? &*layer : nullptr;
    };
    for (const auto& [box, placement] : boxes) {
        const bool isSelected = box->id == bench.view.selection.box;
        const Layer* struck = layerOf(*box);
        const Rgba colour = isSelected          ? colours::accent
                            : struck != nullptr ? colours::of(struck->result)
                                                : colours::of(*box);
        if (seesThrough) {
            sketcher.faces(placement, box->ownBounds(),
                           withAlpha(colour, box->kind == BoxKind::Track ? 26
                                             : struck != nullptr         ? 170
                                                                         : 90));
        }
        if (seesThrough || bench.view.showsBoxes || isSelected || struck != nullptr) {
            sketcher.box(placement, box->ownBounds(), colour, isSelected || struck != nullptr ? 2 : 1.2);
        }
    }
    for (const auto& [box, placement] : boxes) {
        if (seesThrough && box->kind == BoxKind::Module && box->id != bench.view.selection.box) {
            const Layer* struck = layerOf(*box);
            sketchCaption(sketcher, placement.translation, {0, 0},
                          fmt::format("{:.24}{}", box->name, struck != nullptr ? ": hit" : ""),
                          struck != nullptr ? colours::of(struck->result) : colours::of(*box));
        }
    }
}

void sketchSuspension(const Sketcher& sketcher, const Workbench& bench, SuspensionId lit, bool withCaption) {
    const std::vector<SuspensionPoint>& points = bench.vehicle().suspension;
    const std::optional<Stance> stance = bench.stance();
    const double sight = sketcher.camera().forward().x;
    for (const bool near : {false, true}) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const bool singledOut = points[i].id == bench.view.selection.point || points[i].id == lit;
            if (near == (singledOut || std::abs(sight) < 0.15 || points[i].isLeft() == (sight < 0))) {
                sketchPoint(sketcher, points[i], stance ? stance->compressionM[i] : 0,
                            singledOut ? colours::accent : colours::suspension, near);
            }
        }
    }
    const Vec3 centre =
        bench.posed().transformOf(bench.vehicle().root()).point(centreOfMass(bench.vehicle(), bench.partMeasures()));
    sketcher.line({centre, {centre.x, 0, centre.z}}, colours::path, 1.2, Sketcher::Depth::OnTop);
    sketchDot(sketcher, centre, 7, colours::path);
    sketchDot(sketcher, centre, 2.5, colours::backing);
    if (withCaption) {
        sketchCaption(sketcher, centre, {0, -34},
                      fmt::format("Centre of mass\nAt rest: {}", lowerCase(describeStance(bench))), colours::path);
    }
}

void sketchJoint(const Sketcher& sketcher, const Workbench& bench) {
    const Part* part = findById(bench.vehicle().parts, bench.view.selection.part);
    if (part == nullptr || part->joint.kind == JointKind::Fixed) {
        return;
    }
    const Transform& frame = bench.posed().transformOf(part->id);
    const Vec3 pivot = frame.point(part->pivotM);
    const Bounds& bounds = bench.partMeasures()[part->id].boundsM;
    const Vec3 across = frame.rotation * leftAxisOf(bench.vehicle(), *part) * (bench.bounds().size().x * 0.16);
    if (part->joint.kind == JointKind::Yaw) {
        sketcher.line({pivot, pivot + axisY * (bounds.size().y * 1.2)}, colours::text, 1.5, Sketcher::Depth::OnTop);
    } else {
        sketcher.line({pivot - across, pivot + across}, colours::text, 1.5, Sketcher::Depth::OnTop);
    }
    sketchDot(sketcher, pivot, 4, colours::text);
    if (part->muzzleM) {
        sketcher.line({pivot, frame.point(*part->muzzleM)}, colours::path, 1, Sketcher::Depth::OnTop);
        sketchDot(sketcher, frame.point(*part->muzzleM), 4, colours::path);
        sketchCaption(sketcher, frame.point(*part->muzzleM), {0, -20}, "Muzzle", colours::path);
    }
}

std::string describeStance(const Workbench& bench) {
    const std::optional<Stance> stance = bench.stance();
    if (!stance) {
        return bench.vehicle().suspension.empty() ? "On its belly" : "It tips over";
    }
    std::vector<std::string> leans;
    for (const auto& [angleDeg, positive, negative] : {std::tuple(stance->noseDownDeg, "nose down", "nose up"),
                                                       {stance->leftDownDeg, "to the left", "to the right"}}) {
        if (std::abs(angleDeg) >= 0.05) {
            leans.push_back(
                fmt::format("{}° {}", formatNumber(std::abs(angleDeg)), angleDeg > 0 ? positive : negative));
        }
    }
    return leans.empty() ? "Level" : fmt::to_string(fmt::join(leans, ", "));
}

} // namespace glacis
