#include "editor/vehicle/boxes/FittingOverlay.h"

#include "editor/vehicle/shots/Replay.h"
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
    const ViewState& view = session.view;
    const std::optional<CutPlane> cut = session.cutPlane();
    const bool seesThrough = view.shading == Shading::XRay;
    const auto harmOf = [&](const Box& box) {
        return shot != nullptr ? lookOfHarm(*shot, box, view.replay) : std::nullopt;
    };
    const auto placementOf = [&](const Box& box) { return session.posed().transformOf(box.part) * box.placement(); };
    const bool tellsOfShot = shot != nullptr && shot->aftermath;
    addModulesOverlay(
        builder, session.posed(),
        [&](const Box& box) {
            const Vec3 centreM = placementOf(box).translation;
            const bool isLaidOpen = cut && box.kind == BoxKind::Module &&
                                    !cut->removes(centreM - cut->normal * (smallest(box.sizeM) / 2)) &&
                                    session.canSee(centreM);
            if (!seesThrough && !isLaidOpen) {
                return ModuleLook{};
            }
            const bool isTrack = box.kind == BoxKind::Track;
            ModuleLook look = harmOf(box).value_or(ModuleLook{withAlpha(colours::of(box), isTrack      ? 26
                                                                                          : isLaidOpen ? 200
                                                                                                       : 90),
                                                              tellsOfShot ? "" : fmt::format("{:.24}", box.name)});
            const bool isSelected = box.id == view.selection.box;
            return ModuleLook{isSelected ? withAlpha(colours::accent, look.colour.a) : look.colour,
                              isSelected || isTrack ? "" : look.caption};
        },
        cut.value_or(CutPlane{}));
    for (const Box& box : session.vehicle().boxes) {
        const bool isSelected = box.id == view.selection.box;
        const bool isStruck = shot != nullptr && std::ranges::count(shot->layers, box.id, &Layer::box) > 0;
        const bool isPlainBox = box.shape == BoxShape::Box && box.module != ModuleType::Crew;
        if (isSelected || (seesThrough ? isPlainBox : view.showsBoxes || isStruck)) {
            const Rgba colour =
                isSelected ? colours::accent : harmOf(box).value_or(ModuleLook{colours::of(box)}).colour;
            builder.box(placementOf(box), box.ownBounds(),
                        withAlpha(colour, tellsOfShot && seesThrough && !isSelected ? 110 : 255),
                        isSelected || (isStruck && !seesThrough) ? 2 : 1.2);
        }
    }
    // The captions go over the boxes' edges.
    std::ranges::stable_partition(builder.overlay().shapes, [](const Overlay::Shape& shape) {
        return !std::holds_alternative<Overlay::Label>(shape);
    });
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
