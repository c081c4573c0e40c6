#include "editor/vehicle/boxes/FittingOverlay.h"

#include "sim/core/Text.h"

#include <algorithm>

namespace glacis {
namespace {

void addCaptionOverlay(const OverlayBuilder& builder, const Vec3& point, const Vec2& offsetPx, std::string text,
                       Rgba colour) {
    if (const std::optional<Vec2> at = builder.camera().project(point)) {
        builder.overlay().add(Overlay::Label{
            .at = *at + offsetPx, .text = std::move(text), .colour = colour, .sizePx = 11, .boxed = true});
    }
}

void addDotOverlay(const OverlayBuilder& builder, const Vec3& point, double radiusPx, Rgba colour) {
    if (const std::optional<Vec2> at = builder.camera().project(point)) {
        builder.overlay().add(Overlay::Disc{*at, radiusPx, colour, colours::backing});
    }
}

void addPointOverlay(const OverlayBuilder& builder, const SuspensionPoint& point, double compressionM, Rgba colour,
                     bool isNear) {
    constexpr auto onTop = OverlayBuilder::Depth::OnTop;
    const Vec3 hub = point.positionM;
    if (!isNear) {
        builder.circle(hub, axisX, point.radiusM, withAlpha(colour, 70), onTop, 1);
        addDotOverlay(builder, hub, 2.5, withAlpha(colour, 130));
        return;
    }
    // The hub travels from full droop to the bump stop. The ray runs on to where the drooped wheel touches the ground.
    const Vec3 droop = hub - axisY * point.sagM;
    const Vec3 bump = droop + axisY * point.travelM;
    const Vec3 tick = axisZ * (point.radiusM * 0.22);
    builder.circle(hub, axisX, point.radiusM, colour, onTop);
    builder.line({bump, droop - axisY * point.radiusM}, colours::text, 1.2, onTop);
    builder.arrowHead(bump, droop - axisY * point.radiusM, colours::text, 8);
    builder.line({bump, droop}, colour, 3.5, onTop);
    builder.line({bump - tick, bump + tick}, colour, 2, onTop);
    builder.line({droop - tick, droop + tick}, colour, 2, onTop);
    addDotOverlay(builder, hub, 5, compressionM > 0 && compressionM < point.travelM ? colour : colours::error);
}

} // namespace

void addBoxesOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ShotResult* shot) {
    const bool seesThrough = session.view.shading == Shading::XRay;
    std::vector<std::pair<const Box*, Transform>> boxes;
    for (const Box& box : session.vehicle().boxes) {
        boxes.emplace_back(&box, session.posed().transformOf(box.part) * box.placement());
    }
    std::ranges::stable_sort(
        boxes, {}, [&](const auto& entry) { return -glm::dot(entry.second.translation, builder.camera().forward()); });
    const auto layerOf = [&](const Box& box) -> const Layer* {
        if (shot == nullptr) {
            return nullptr;
        }
        const auto layer = std::ranges::find(shot->layers, box.id, &Layer::box);
        return layer != shot->layers.end() ? &*layer : nullptr;
    };
    for (const auto& [box, placement] : boxes) {
        const bool isSelected = box->id == session.view.selection.box;
        const Layer* struck = layerOf(*box);
        const Rgba colour = isSelected          ? colours::accent
                            : struck != nullptr ? colours::of(struck->result)
                                                : colours::of(*box);
        if (seesThrough) {
            builder.faces(placement, box->ownBounds(),
                          withAlpha(colour, box->kind == BoxKind::Track ? 26
                                            : struck != nullptr         ? 170
                                                                        : 90));
        }
        if (seesThrough || session.view.showsBoxes || isSelected || struck != nullptr) {
            builder.box(placement, box->ownBounds(), colour, isSelected || struck != nullptr ? 2 : 1.2);
        }
    }
    for (const auto& [box, placement] : boxes) {
        if (seesThrough && box->kind == BoxKind::Module && box->id != session.view.selection.box) {
            const Layer* struck = layerOf(*box);
            addCaptionOverlay(builder, placement.translation, {0, 0},
                              fmt::format("{:.24}{}", box->name, struck != nullptr ? ": hit" : ""),
                              struck != nullptr ? colours::of(struck->result) : colours::of(*box));
        }
    }
}

void addSuspensionOverlay(const OverlayBuilder& builder, const VehicleSession& session, SuspensionId lit,
                          bool withCaption) {
    const std::vector<SuspensionPoint>& points = session.vehicle().suspension;
    const std::optional<Stance> stance = session.stance();
    const double sight = builder.camera().forward().x;
    for (const bool near : {false, true}) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const bool singledOut = points[i].id == session.view.selection.point || points[i].id == lit;
            if (near == (singledOut || std::abs(sight) < 0.15 || points[i].isLeft() == (sight < 0))) {
                addPointOverlay(builder, points[i], stance ? stance->compressionM[i] : 0,
                                singledOut ? colours::accent : colours::suspension, near);
            }
        }
    }
    const Vec3 centre = session.posed()
                            .transformOf(session.vehicle().root())
                            .point(centreOfMass(session.vehicle(), session.partMeasures()));
    builder.line({centre, {centre.x, 0, centre.z}}, colours::path, 1.2, OverlayBuilder::Depth::OnTop);
    addDotOverlay(builder, centre, 7, colours::path);
    addDotOverlay(builder, centre, 2.5, colours::backing);
    if (withCaption) {
        addCaptionOverlay(builder, centre, {0, -34},
                          fmt::format("Centre of mass\nAt rest: {}", lowerCase(describeStance(session))),
                          colours::path);
    }
}

void addJointOverlay(const OverlayBuilder& builder, const VehicleSession& session) {
    const Part* part = findById(session.vehicle().parts, session.view.selection.part);
    if (part == nullptr || part->joint.kind == JointKind::Fixed) {
        return;
    }
    const Transform& frame = session.posed().transformOf(part->id);
    const Vec3 pivot = frame.point(part->pivotM);
    const Bounds& bounds = session.partMeasures()[part->id].boundsM;
    const Vec3 across = frame.rotation * leftAxisOf(session.vehicle(), *part) * (session.bounds().size().x * 0.16);
    if (part->joint.kind == JointKind::Yaw) {
        builder.line({pivot, pivot + axisY * (bounds.size().y * 1.2)}, colours::text, 1.5,
                     OverlayBuilder::Depth::OnTop);
    } else {
        builder.line({pivot - across, pivot + across}, colours::text, 1.5, OverlayBuilder::Depth::OnTop);
    }
    addDotOverlay(builder, pivot, 4, colours::text);
    if (part->muzzleM) {
        builder.line({pivot, frame.point(*part->muzzleM)}, colours::path, 1, OverlayBuilder::Depth::OnTop);
        addDotOverlay(builder, frame.point(*part->muzzleM), 4, colours::path);
        addCaptionOverlay(builder, frame.point(*part->muzzleM), {0, -20}, "Muzzle", colours::path);
    }
}

std::string describeStance(const VehicleSession& session) {
    const std::optional<Stance> stance = session.stance();
    if (!stance) {
        return session.vehicle().suspension.empty() ? "On its belly" : "It tips over";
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
