#include "editor/play/PlayScene.h"

#include "editor/vehicle/shots/ShotOverlay.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Story.h"

namespace glacis {
namespace {

/// A crown is crushed as it comes down, so that a tank is not lost inside it.
Mat4 crushed(Mat4 placement) {
    const Vec3 trunk = glm::normalize(Vec3(placement[1]));
    const Vec3 upward = axisY - trunk * trunk.y;
    const Mat3 squeeze =
        Mat3(1) - glm::outerProduct(upward, upward) * (0.6 * (1 - glm::smoothstep(0.15, 0.5, trunk.y)));
    const glm::dvec4 footM = placement[3];
    placement = Mat4(squeeze) * placement;
    placement[3] = footM;
    return placement;
}

Scene worldScene(PlaySession& session, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality,
                 bool showsHero) {
    const WorldFrame& frame = session.playback.frame();
    const Camera& camera = session.levelSession.view.camera;
    const Frustum frustum(camera, nullptr);
    std::vector<Actor> actors;
    for (UnitNumber unit = 0; unit < frame.units.size(); ++unit) {
        const VehicleType& type = *session.world().tanks()[unit].type;
        if (const Vec3& atM = frame.units[unit].state.hull.translation;
            (showsHero || unit != session.heroUnit) && frustum.touches(atM, Vec3(type.reachM * 2))) {
            looks.at(&type)->addActors(actors, frame.units[unit], frame.timeS,
                                       frustum.pixelsPerM(glm::distance(atM, camera.eye())));
        }
    }
    for (std::size_t i = 0; const PropBody* propBody : session.world().movedProps()) {
        const Mat4 placement =
            i < frame.propBodies->size()
                ? (*frame.propBodies)[i]
                : Transform{propBody->standing.rotation * propBody->scale(), propBody->standing.translation}.matrix();
        const auto fallen = session.fallenModels.find(propBody);
        const bool isTree = propBody->kind->isTree();
        actors.push_back({fallen != session.fallenModels.end() ? fallen->second : propBody->kind->shape,
                          isTree ? crushed(placement) : placement, isTree});
        ++i;
    }
    if (!session.levelSession.actors || *session.levelSession.actors != actors) {
        session.levelSession.actors = std::make_shared<const std::vector<Actor>>(std::move(actors));
    }
    return {.camera = camera, .world = drawing.draw(session.levelSession, false, nullptr, quality)};
}

OverlayBuilder overlayBuilderFor(const PlaySession& session, Scene& scene) {
    const auto canSee = [&ground = session.world().ground(), &camera = scene.camera](const Vec3& point) {
        const Ray ray = camera.rayToward(point);
        return !distanceToGround(ground, ray, glm::distance(ray.origin, point) * 0.98 - 0.5);
    };
    return {scene.camera, canSee, scene.overlay, 60};
}

void addPathsOverlay(const OverlayBuilder& builder, const PlaySession& session) {
    constexpr std::size_t mostPaths = 60;
    const std::deque<FiredShot>& shots = session.world().shots().kept();
    for (const FiredShot& shot : std::ranges::subrange(
             shots.end() - static_cast<std::ptrdiff_t>(std::min(shots.size(), mostPaths)), shots.end())) {
        // In a match, only the player's own: the rest would clutter the view, and show where the enemy is.
        if (shot.endedAtS() <= session.playback.timeS() && !session.world().isBullet(shot.shell) &&
            (!session.isMatch() || session.manner == PlaySession::Manner::Replayed ||
             shot.shooter == session.heroUnit || isTaken(session, shot))) {
            std::vector<Vec3> points;
            std::ranges::transform(shot.path, std::back_inserter(points), &FlightState::positionM);
            builder.line(points,
                         withAlpha(isTaken(session, shot)     ? colours::taken
                                   : shot.impact() != nullptr ? colours::of(shot.outcome())
                                                              : colours::path,
                                   150),
                         1.2, OverlayBuilder::Depth::OnTop);
        }
    }
}

void addImpactOverlay(const OverlayBuilder& builder, const PlaySession& session, const FiredShot& shot) {
    const Transform& hull = session.playback.frame().units[shot.hit()->victim].state.hull;
    SolvedShot solved{hull.ray(shot.impact()->ray), shot.impact()->parameters, shot.impact()->shot};
    solved.ray.origin = solved.ray.at(-20);
    for (Layer& layer : solved.result.layers) {
        layer.point = hull.point(layer.point);
        layer.direction = hull.rotation * layer.direction;
        layer.normal = hull.rotation * layer.normal;
    }
    solved.result.onward = solved.result.onward ? std::optional(hull.ray(*solved.result.onward)) : std::nullopt;
    solved.result.farWall = solved.result.farWall ? std::optional(hull.point(*solved.result.farWall)) : std::nullopt;
    if (std::optional<Aftermath>& after = solved.result.aftermath; after && after->burst) {
        after->burst = hull.point(*after->burst);
    }
    addShotOverlay(builder, solved, 4);
}

/// Each ray, and the force on it. A force as long as the hull is the whole weight.
void addForcesOverlay(const OverlayBuilder& builder, const Tank& tank) {
    const std::vector<Spring>& springs = tank.type->springs[tank.detail];
    const Transform& hull = tank.state.hull;
    for (std::size_t i = 0; i < std::min(springs.size(), tank.chassis.contacts().size()); ++i) {
        const Chassis::Contact& contact = tank.chassis.contacts()[i];
        const auto at = [&](double riseM) {
            return hull.point(springs[i].restM + tank.type->centreOfMassM + axisY * riseM);
        };
        const Vec3 footM = at(std::max(contact.riseM, -springs[i].sagM));
        const Vec3 tipM = footM + contact.pushMps * (tank.type->chassisM.size().z * 2 / (standardGravityMps2 * stepS));
        builder.line({footM, tipM}, colours::accent, 2, OverlayBuilder::Depth::OnTop);
        builder.arrowHead(footM, tipM, colours::accent, 8);
        builder.line({at(springs[i].travelM), at(-springs[i].sagM)}, colours::suspension, 3,
                     OverlayBuilder::Depth::OnTop);
    }
}

} // namespace

std::string describeShot(const FiredShot& shot) {
    if (shot.impact() != nullptr) {
        return verdictOf(shot.impact()->shot);
    }
    if (shot.struck() == Struck::Nothing) {
        return shot.isOver ? "Hit nothing" : "In flight";
    }
    return fmt::format("Hit the {}", shot.hit()->kindName.empty() ? nameOf(shot.struck()) : shot.hit()->kindName);
}

std::string describeHarm(const FiredShot& shot) {
    if (shot.impact() == nullptr) {
        std::vector<std::string> hurt;
        for (const NearMiss& miss : shot.nearMisses) {
            std::ranges::transform(miss.aftermath.harms, std::back_inserter(hurt), &Harm::name);
        }
        return hurt.empty() ? "" : fmt::format("Its burst hit {}", fmt::join(hurt, ", "));
    }
    const ShotEvent& hit = *shot.hit();
    if (shot.impact()->shot.aftermath && !hit.brokenBoxes.empty()) {
        return fmt::format("{}, with {} out", titleOf(shot.kill()), fmt::join(hit.brokenBoxes, ", "));
    }
    const std::string broken =
        hit.brokenBoxes.empty() ? "" : fmt::format("It broke {}", fmt::join(hit.brokenBoxes, " and "));
    return !hit.hasWrecked ? broken : broken.empty() ? "It took the last hit points" : broken + ", and left a wreck";
}

Scene playScene(PlaySession& session, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality) {
    session.levelSession.watchedM =
        session.view.camera == PlayCamera::Chase
            ? std::optional(session.heroState().hull.point(session.hero().type->hullCentreM))
            : std::nullopt;
    Scene scene = worldScene(session, looks, drawing, quality, session.view.camera != PlayCamera::Sight);
    const OverlayBuilder builder = overlayBuilderFor(session, scene);
    const FiredShot* chosen = session.view.shot ? &session.world().shots().at(*session.view.shot) : nullptr;
    if (session.view.showsPaths) {
        addPathsOverlay(builder, session);
    }
    if (chosen != nullptr && chosen->impact() != nullptr && session.playback.isPaused) {
        addImpactOverlay(builder, session, *chosen);
    } else {
        addEffectsOverlay(builder, session);
    }
    const bool showsForces = session.view.showsForces && session.playback.isLive();
    for (const Tank& tank : session.world().tanks()) {
        if (showsForces && tank.drives() && glm::distance(tank.centreM(), scene.camera.eye()) < 150) {
            addForcesOverlay(builder, tank);
        }
    }
    addPlayHud(builder, session);
    return scene;
}

std::optional<Scene> shellScene(PlaySession& session, const VehicleLooks& looks, LevelDrawing& drawing, Quality quality,
                                const Vec2& sizePx) {
    constexpr double lingersS = 2.5;
    const double timeS = session.playback.timeS();
    const std::deque<FiredShot>& shots = session.world().shots().kept();
    const auto shot = std::find_if(shots.rbegin(), shots.rend(), [&](const FiredShot& each) {
        return each.shooter == session.heroUnit && each.firedAtS < timeS;
    });
    if (shot == shots.rend() || timeS > shot->endedAtS() + lingersS) {
        return std::nullopt;
    }
    const FlightState shell = shellAt(*shot, timeS).value_or(shot->path.back());
    const Camera behind{.target = shell.positionM,
                        .azimuthDeg = headingOf(onMap(shell.velocityMps)) + 6,
                        .elevationDeg = 8 - std::min(elevationOf(shell.velocityMps), 0.0),
                        .distanceM = 16,
                        .viewportPx = sizePx};
    session.levelSession.watchedM = shell.positionM;
    const Camera own = std::exchange(session.levelSession.view.camera, behind);
    const std::shared_ptr<const std::vector<Actor>> ownActors = session.levelSession.actors;
    Scene scene = worldScene(session, looks, drawing, quality, true);
    session.levelSession.view.camera = own;
    session.levelSession.actors = ownActors;
    addEffectsOverlay(overlayBuilderFor(session, scene), session);
    scene.overlay.add(
        Overlay::Polygon{{Vec2(1), {sizePx.x - 1, 1}, sizePx - 1.0, {1, sizePx.y - 1}}, colours::none, colours::text});
    scene.overlay.add(Overlay::Label{.at = {6, 6},
                                     .text = fmt::format("Shell · {:.0f} m/s", shell.speedMps()),
                                     .anchor = {0, 0},
                                     .sizePx = 11,
                                     .boxed = true});
    return scene;
}

} // namespace glacis
