#include "editor/vehicle/shots/Replay.h"

#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Story.h"

#include <tbb/parallel_for.h>

namespace glacis {

namespace {

constexpr double runUpM = 0.9;
/// A fragment that flies further than this has left the vehicle, and is drawn only while it is near.
constexpr double furthestShownM = 3.5;
constexpr Rgba brokenColour = hexColour(0xFF3B30);
constexpr Rgba hurtColour = hexColour(0xFFC72C);

/// The points that the shell passes, from before its first layer to where it ends.
std::vector<Vec3> pathOf(const ShotResult& shot) {
    std::vector<Vec3> path{shot.layers.front().point - shot.layers.front().direction * runUpM};
    std::ranges::transform(shot.layers, std::back_inserter(path), &Layer::point);
    const std::optional<Vec3> endM = shot.aftermath && shot.aftermath->burst ? shot.aftermath->burst : shot.farWall;
    if (shot.onward) {
        path.push_back(shot.onward->at(1.2));
    } else if (endM && (shot.layers.size() == 1 || glm::dot(*endM - path.back(), shot.layers.back().onward()) > 0)) {
        path.push_back(*endM);
    }
    return path;
}

/// How far the shell, or a fragment that set off from it, has flown since the first layer.
double flownM(const ShotResult& shot, double share) {
    const std::vector<Vec3> path = pathOf(shot);
    double endM = -runUpM;
    for (std::size_t i = 1; i < path.size(); ++i) {
        endM += glm::distance(path[i - 1], path[i]);
    }
    if (shot.aftermath) {
        for (const Fragment& fragment : shot.aftermath->fragments) {
            endM =
                std::max(endM, fragment.startM + std::min(glm::distance(fragment.from, fragment.to), furthestShownM));
        }
        std::ranges::for_each(shot.aftermath->harms, [&](const Harm& harm) { endM = std::max(endM, harm.atM); });
    }
    return std::lerp(-runUpM, endM + 0.1, share);
}

void addFragments(const OverlayBuilder& builder, const Aftermath& after, double nowM) {
    for (const Fragment& fragment : after.fragments) {
        const double lengthM = glm::distance(fragment.from, fragment.to);
        const double goneM = nowM - fragment.startM;
        const bool leaves = lengthM > furthestShownM && !fragment.hurts;
        if (goneM <= 0 || lengthM == 0 || (leaves && goneM > furthestShownM)) {
            continue;
        }
        const auto at = [&](double distanceM) {
            return glm::mix(fragment.from, fragment.to, std::clamp(distanceM / lengthM, 0.0, 1.0));
        };
        const Rgba colour = fragment.isFromBurst ? hexColour(0xFF8A5C) : hexColour(0xFFE08A);
        builder.line({at(leaves ? goneM - 0.4 : 0), at(goneM)}, withAlpha(colour, fragment.hurts ? 150 : 70), 1,
                     OverlayBuilder::Depth::OnTop);
        if (const std::optional<Vec2> head = builder.camera().project(at(goneM)); head && goneM < lengthM) {
            builder.overlay().add(Overlay::Disc{*head, 1.5, colour});
        }
    }
    if (const std::optional<Vec2> at = after.burst ? builder.camera().project(*after.burst) : std::nullopt;
        at && nowM >= after.burstAtM) {
        const double radiusM =
            0.12 + 0.4 * std::min((nowM - after.burstAtM) * 3, 1.0) * std::exp(after.burstAtM - nowM);
        builder.overlay().add(Overlay::Disc{.centre = *at,
                                            .radiusPx = radiusM / builder.camera().metresPerPixel(*after.burst),
                                            .fill = hexColour(0xFFF2C2, 235),
                                            .isSoft = true});
    }
}

Camera cameraAcross(const SolvedShot& shot, const Vec2& sizePx) {
    const Target& target = *shot.target;
    const Vec3 direction = shot.result.layers.front().direction;
    std::vector<Vec3> points = pathOf(shot.result);
    points.resize(std::min(points.size(), shot.result.layers.size() + 1));
    const Part* gun = mainGun(target.posed().vehicle());
    if (gun != nullptr) {
        points.push_back(target.posed().transformOf(gun->id).point(gun->pivotM) + axisY * 0.5);
    }
    for (const Target::PlacedBox& placed : target.boxes()) {
        if (target.box(placed).module != ModuleType::Barrel) {
            std::ranges::transform(target.box(placed).ownBounds().corners(), std::back_inserter(points),
                                   [&](const Vec3& corner) { return placed.placement.point(corner); });
        }
    }
    if (target.boxes().size() < 2) {
        std::ranges::copy(target.posed().index().bounds().corners(), std::back_inserter(points));
    }
    // The hull's length lies across the picture. A shot from the side is seen from above, so that it is not end on.
    const bool isFromSide = std::abs(direction.x) > 0.75;
    const double sideDeg = (isFromSide ? direction.x : direction.z) > 0 ? 90 : -90;
    Camera camera{.azimuthDeg = sideDeg - (isFromSide ? 32 : std::copysign(12.0, sideDeg)),
                  .elevationDeg = isFromSide ? 34.0 : 16.0,
                  .viewportPx = sizePx};
    camera.frame(points);
    camera.distanceM *= 0.88;
    return camera;
}

/// Each plate that a ray crosses adds a little light, and more where it is seen edge on.
Image pictureOfHull(const Target& target, const Camera& camera) {
    const double detail = camera.viewportPx.x < 500 ? 1.5 : 1;
    const glm::ivec2 size = glm::max(camera.viewportPx * detail, 1.0);
    Image image{size.x, size.y, std::vector<Rgba>(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y))};
    tbb::parallel_for(0, size.y, [&](int row) {
        std::vector<SurfaceHit> hits;
        Rgba* pixel = &image.pixels[static_cast<std::size_t>(row) * static_cast<std::size_t>(size.x)];
        for (int column = 0; column < size.x; ++column) {
            const Ray ray = camera.rayThrough((Vec2(column, row) + 0.5) / detail);
            target.posed().findArmourHits(ray, 0, hits);
            double clear = 1;
            for (const SurfaceHit& hit : hits) {
                const double grazing = 1 - std::abs(glm::dot(hit.normal, ray.direction));
                clear *= 1 - (target.isMain(hit.plate) ? 0.07 : 0.02) * (0.7 + 2.2 * grazing * grazing);
            }
            *pixel++ = hexColour(0x9ECCF2, static_cast<std::uint8_t>(std::min(1 - clear, 0.5) * 255));
        }
    });
    return image;
}

} // namespace

std::optional<ModuleLook> lookOfHarm(const ShotResult& shot, const Box& box, double share) {
    if (!shot.aftermath) {
        const auto layer = std::ranges::find(shot.layers, box.id, &Layer::box);
        return layer != shot.layers.end() && lengthOfPathM({shot.layers.begin(), layer + 1}) <= flownM(shot, share)
                   ? std::optional(
                         ModuleLook{withAlpha(colours::of(layer->result), 170), fmt::format("{:.24}: hit", box.name)})
                   : std::nullopt;
    }
    const auto harm = std::ranges::find(shot.aftermath->harms, box.id, &Harm::box);
    if (harm == shot.aftermath->harms.end() || harm->atM > flownM(shot, share)) {
        return std::nullopt;
    }
    return ModuleLook{withAlpha(harm->breaks ? brokenColour : hurtColour, box.kind == BoxKind::Track ? 70
                                                                          : harm->breaks             ? 190
                                                                                                     : 120),
                      fmt::format("{:.24}: {}", box.name,
                                  !harm->breaks                    ? "hit"
                                  : box.module == ModuleType::Crew ? "out"
                                  : harm->burns                    ? "burning"
                                                                   : "destroyed")};
}

void addFlightOverlay(const OverlayBuilder& builder, const ShotResult& shot, double share) {
    if (shot.layers.empty()) {
        return;
    }
    const double nowM = flownM(shot, share);
    if (shot.aftermath) {
        addFragments(builder, *shot.aftermath, nowM);
    }
    const std::vector<Vec3> path = pathOf(shot);
    std::vector<Vec3> flown{path.front()};
    double leftM = nowM + runUpM;
    for (std::size_t i = 1; i < path.size() && leftM > 0; ++i) {
        const double legM = glm::distance(path[i - 1], path[i]);
        flown.push_back(leftM >= legM ? path[i] : glm::mix(path[i - 1], path[i], leftM / legM));
        leftM -= legM;
    }
    builder.line(flown, colours::path, 2.5, OverlayBuilder::Depth::OnTop);
    if (const std::optional<Vec2> head = builder.camera().project(flown.back()); head && leftM <= 0) {
        builder.overlay().add(Overlay::Disc{*head, 4.5, colours::normal, colours::backing});
    }
}

XRay::XRay(SolvedShot shot, const Vec2& sizePx)
    : shot_(std::move(shot)), camera_(cameraAcross(shot_, sizePx)),
      hull_(std::make_shared<const Image>(pictureOfHull(*shot_.target, camera_))) {}

void XRay::draw(Overlay& overlay, const Vec2& cornerPx, double share) const {
    constexpr double captionsFromPx = 500;
    Overlay own;
    own.add(Overlay::Picture{hull_, Vec2(0), sizePx()});
    const OverlayBuilder builder(camera_, [](const Vec3&) { return true; }, own, 200);
    addModulesOverlay(builder, shot_.target->posed(), [&](const Box& box) {
        const Rgba colour = shot_.target->condition().isBroken(box) ? colours::steel : colours::of(box);
        ModuleLook look = lookOfHarm(shot_.result, box, share)
                              .value_or(ModuleLook{withAlpha(colour, box.kind == BoxKind::Track ? 22 : 70)});
        look.caption = sizePx().x >= captionsFromPx ? look.caption : "";
        return look;
    });
    addFlightOverlay(builder, shot_.result, share);
    if (shot_.result.aftermath && share > 0.8) {
        own.addText({8, 12}, titleOf(shot_.result.kill()), colours::of(shot_.result.kill()), true);
    }
    overlay.add(Overlay::Panel{cornerPx, sizePx()});
    overlay.add(Overlay::Inset{std::make_shared<const Overlay>(std::move(own)), cornerPx, sizePx()});
}

} // namespace glacis
