#include "editor/play/PlaySession.h"

#include "editor/core/textures/MasonryTexture.h"
#include "editor/level/Minimap.h"
#include "editor/level/terrain/GroundPicture.h"
#include "editor/play/RangeTrials.h"
#include "sim/battle/bots/Marksman.h"

namespace glacis {
namespace {

Level withoutUnits(Level level) {
    level.units.clear();
    return level;
}

} // namespace

PlaySession::PlaySession(DocumentOf<Trial> opened, Manner chosen, const Level& level, std::shared_ptr<World> world,
                         std::shared_ptr<Peer> joined)
    : SessionOf(std::move(opened)), manner(chosen), peer(std::move(joined)), heroUnit(peer ? peer->unit() : 0),
      playback(world), levelSession({withoutUnits(level), "Load"}) {
    view.showsPanels = manner == Manner::Replayed || peer;
    restart(std::move(world));
}

void PlaySession::restart(std::shared_ptr<World> world) {
    const double speed = playback.speed;
    playback = Playback(std::move(world));
    playback.speed = speed;
    playback.stepsWorld = !peer;
    if (isMatch() && !minimap) {
        minimap = std::make_shared<const Image>(
            drawLevelMap(this->world().level(), this->world().ground(), static_cast<int>(minimapSidePx) * 2));
    }
    started_ = followed_ = document.value();
    levelSession.document.dropDraft();
    liftedProps_ = 0;
    levelSession.displacedM.clear();
    fallenModels.clear();
    solvedHit_ = {};
    xRay_ = {};
    view.weapon = 0;
    view.camera = std::exchange(view.shot, std::nullopt) ? PlayCamera::Chase : view.camera;
    view.headingDeg = heroState().headingDeg();
    view.pitchDeg = 0;
    view.chaseM = hero().type->chassisM.radius() * 5.5;
    if (manner == Manner::Played && !hero().specs.mainWeapon().shells.empty() &&
        !this->world().scriptOf(heroUnit).choosesShell()) {
        give({.load = hero().specs.mainWeapon().shells.front()});
    }
    placeCamera();
}

bool PlaySession::followDocument() {
    const Trial& trial = document.value();
    if (trial == followed_) {
        return true;
    }
    if (withoutStartingSpecs(trial) != withoutStartingSpecs(started_)) {
        return false;
    }
    Order order;
    for (const auto& [number, field] : specNumbers()) {
        if (const std::optional<double> value = startingSpec(trial, number); value != startingSpec(followed_, number)) {
            order.set.specs.emplace_back(number, value.value_or(number.in(hero().type->vehicle.specs)));
        }
    }
    give(order);
    followed_ = trial;
    return true;
}

Result<> PlaySession::give(Order order) {
    return peer ? peer->give(order) : playback.world().give(heroUnit, std::move(order));
}

bool PlaySession::awaits(const std::function<bool(const Order&)>& test,
                         const std::function<bool(const NetOrder&)>& netTest) const {
    return std::ranges::any_of(world().scriptOf(heroUnit).pending(), test) ||
           (peer && std::ranges::any_of(peer->unconfirmed(), netTest));
}

void PlaySession::keepUp(double realS) {
    // A little is kept in hand, so that a turn that comes late does not halt the picture.
    constexpr double inHandS = 0.08;
    constexpr double longestS = 2;
    peer->exchange();
    const double readyS = static_cast<double>(peer->stepsReady()) * stepS;
    owedS_ = std::min(
        {std::max(owedS_ + realS * (readyS > inHandS + 0.05 ? 1.1 : 1), readyS - inHandS * 4), readyS, longestS});
    while (owedS_ >= stepS * 0.999) {
        owedS_ -= stepS;
        peer->step();
        playback.recordStep();
    }
    if (!playback.isPaused) {
        advance(realS);
    }
}

void PlaySession::advance(double realS) {
    // On a machine that cannot keep up, time runs slow, and the window still answers.
    constexpr double longestS = 0.25;
    if (playback.isPaused) {
        return;
    }
    const double beforeDeg = heroState().headingDeg();
    double timeS = peer ? world().timeS() : playback.timeS() + std::min(realS, longestS) * playback.speed;
    if (manner == Manner::Replayed && playback.timeS() < started_.durationS && timeS >= started_.durationS) {
        timeS = started_.durationS;
        playback.isPaused = true;
    }
    const bool hadEnded = playback.frame().standing.ending.has_value();
    playback.goTo(timeS);
    playback.isPaused = playback.isPaused || (!hadEnded && playback.frame().standing.ending);
    view.shot = view.shot >= world().shots().first() ? view.shot : std::nullopt;
    view.headingDeg += view.camera == PlayCamera::Chase ? std::remainder(heroState().headingDeg() - beforeDeg, 360) : 0;
    showTime(timeS);
}

bool PlaySession::isKnown(UnitNumber unit) const {
    const Tank& other = world().tanks()[unit];
    const auto sees = [&](const Tank& tank) {
        return tank.plan.team == hero().plan.team && !tank.state.wreckedAtS &&
               canSee(matchOf(world()).field().sight(), tank, other);
    };
    return !isMatch() || manner == Manner::Replayed || playback.frame().standing.ending ||
           other.plan.team == hero().plan.team || other.state.wreckedAtS || std::ranges::any_of(world().tanks(), sees);
}

void PlaySession::resume() {
    playback.isPaused = false;
    if (std::exchange(view.shot, std::nullopt)) {
        view.camera = PlayCamera::Chase;
        showTime(world().timeS());
    }
}

void PlaySession::showTime(double timeS) {
    if (timeS != playback.timeS()) {
        playback.goTo(timeS);
    }
    for (; liftedProps_ < world().movedProps().size(); ++liftedProps_) {
        const PropBody* moved = world().movedProps()[liftedProps_];
        if (moved->structure != nullptr) {
            levelSession.displacedM.push_back(moved->standing.translation);
            fallenModels[moved] =
                moved->structure->isGenerated ? withMasonryTexture(moved->kind->shape->model.mesh) : moved->kind->shape;
            continue;
        }
        const LevelObject& object = moved->object;
        levelSession.document.draft([&](Level& level) {
            Chunk chunk = *level.terrain.chunks.at(object.chunk);
            std::vector<PropInstance> rest(chunk.objects().begin(), chunk.objects().end());
            std::erase(rest, object.instance);
            chunk.setObjects(std::move(rest));
            level.terrain.chunks.set(object.chunk, std::move(chunk));
            return Result<>();
        });
    }
    placeCamera();
}

void PlaySession::placeCamera() {
    Camera& camera = levelSession.view.camera;
    camera.fieldOfViewDeg = view.camera == PlayCamera::Sight ? 40 / view.zoom : Camera{}.fieldOfViewDeg;
    if (view.camera == PlayCamera::Free) {
        return;
    }
    const UnitState& state = heroState();
    const VehicleType& type = *hero().type;
    const double sinceFiringS = playback.timeS() - state.mainWeapon().firedAtS;
    const double shakeDeg =
        sinceFiringS < 0.6 ? std::sin(sinceFiringS * 45) * std::exp(-sinceFiringS * 7) * camera.fieldOfViewDeg / 45 : 0;
    camera.orthographic = false;
    camera.azimuthDeg = view.headingDeg;
    if (view.camera == PlayCamera::Sight) {
        camera.elevationDeg = -view.pitchDeg + shakeDeg;
        camera.distanceM = 60;
        const Part* gun = gunOf(type.vehicle, hero().specs.weapons[view.weapon]);
        camera.target =
            state.hull.point({0, gun != nullptr ? gun->pivotM.y + 0.2 : type.bodyM.max.y, type.hullCentreM.z}) +
            camera.forward() * camera.distanceM;
        return;
    }
    camera.elevationDeg = std::clamp(9 - view.pitchDeg, -25.0, 80.0) + shakeDeg;
    camera.distanceM = view.chaseM;
    camera.target = state.hull.point(type.hullCentreM) + axisY * (view.chaseM * 0.125);
    // It rises over whatever hill is behind.
    for (int lift = 0; lift < 30 && heightAt(world().ground(), onMap(camera.eye())) > camera.eye().y - 1; ++lift) {
        camera.elevationDeg += 2;
    }
}

void PlaySession::showShot(std::size_t shot) {
    const FiredShot& fired = world().shots().at(shot);
    view.shot = shot;
    view.showsPanels = true;
    view.camera = PlayCamera::Free;
    playback.isPaused = true;
    showTime(std::min(fired.endedAtS(), world().timeS()));
    Camera& camera = levelSession.view.camera;
    camera.target = fired.pointM();
    camera.distanceM = fired.impact() != nullptr ? world().tanks()[fired.hit()->victim].type->bodyM.radius() * 4 : 40;
    camera.azimuthDeg = headingOf(onMap(fired.path.back().velocityMps)) + 50;
    camera.elevationDeg = 22;
}

std::optional<std::size_t> PlaySession::shownShot() const {
    const ShotLog& shots = world().shots();
    for (std::size_t count = shots.count(); count > shots.first() && !view.shot; --count) {
        // A stream of bullets would crowd out the shells, so one is shown only if it hit a unit.
        if (const FiredShot& shot = shots.at(count - 1); shot.shooter == heroUnit &&
                                                         shot.endedAtS() <= playback.timeS() &&
                                                         (!world().isBullet(shot.shell) || shot.impact() != nullptr)) {
            return count - 1;
        }
    }
    return view.shot;
}

const SolvedShot& PlaySession::solvedHit(std::size_t shot) const {
    return solvedHit_.get(shot, [&] {
        const FiredShot& fired = world().shots().at(shot);
        const Target target = world().tanks()[fired.hit()->victim].type->atRest->inPose(fired.hit()->pose);
        return SolvedShot{fired.impact()->ray, fired.impact()->parameters, fired.impact()->shot,
                          std::make_shared<const Target>(target)};
    });
}

const XRay& PlaySession::xRayOf(std::size_t shot) const {
    return xRay_.get(shot, [&] { return XRay(solvedHit(shot), {280, 160}); });
}

Vec3 PlaySession::pointAlong(const Ray& ray) const {
    constexpr double farM = 3000;
    double distanceM = distanceToGround(world().ground(), ray).value_or(farM);
    const std::vector<ObjectHit> props = objectsOnRay(levelSession.level(), levelSession.ground(), ray, distanceM,
                                                      [](const ObjectKind& kind) { return !kind.isTree(); });
    // A little way in, so that the shell does not only graze it.
    distanceM = props.empty() ? distanceM : props.front().distanceM + 0.1;
    for (const StructureHit& hit : structuresOnRay(world().ground(), ray, distanceM)) {
        distanceM = hit.structure->kind.stopsShells ? std::min(distanceM, hit.distanceM + 0.1) : distanceM;
    }
    for (const UnitIndex::Hit& hit : world().pick(ray, 0)) {
        const Tank& tank = world().tanks()[hit.unit];
        if (hit.unit != heroUnit && hit.distanceM < distanceM) {
            const std::optional<SurfaceHit> surface =
                PosedVehicle(tank.type->vehicle, tank.type->index, tank.state.pose)
                    .firstHit(tank.state.hull.inverse().ray(ray));
            distanceM = surface ? surface->distanceM : distanceM;
        }
    }
    return ray.at(distanceM);
}

Vec3 PlaySession::pointUnder(const Vec2& pixel) const {
    return pointAlong(levelSession.view.camera.rayThrough(pixel));
}

} // namespace glacis
