#include "editor/play/Pilot.h"

namespace glacis {

Result<> Pilot::order(Order given) {
    given.weapon = session_.view.weapon > 0 ? session_.hero().specs.weapons[session_.view.weapon].name : "";
    return session_.give(std::move(given));
}

/// The new weapon takes over the aim, so that it also takes over any joint that the two share.
Result<> Pilot::nextWeapon() {
    const std::size_t count = session_.hero().specs.weapons.size();
    if (count == 1 || !session_.takesOrders()) {
        return fail("{} has no other weapon to take up now", session_.hero().plan.name);
    }
    const std::optional<UnitNumber> target = weaponNow().target;
    GLACIS_CHECK(order({.aim = AimOrder()}));
    session_.view.weapon = (session_.view.weapon + 1) % count;
    return target ? order({.aim = AimOrder(session_.world().tanks()[*target].plan.name)}) : Result<>();
}

void Pilot::holdTrigger() {
    constexpr double automaticUnderS = 0.5;
    if (session_.hero().specs.weapons[session_.view.weapon].reloadS < automaticUnderS) {
        fire();
    }
}

void Pilot::drive(double throttle, double steer) {
    // As in a car, the rear goes to the side of the key.
    steer = throttle < 0 ? -steer : steer;
    const Tank& tank = session_.hero();
    // With others, the unit has not yet had the latest orders.
    const Vec2 before = session_.peer ? lastDrive_ : Vec2(tank.throttle, tank.steer);
    if ((session_.takesOrders() || session_.peer) && before != Vec2(throttle, steer)) {
        lastDrive_ = {throttle, steer};
        session_.give({.throttle = throttle, .steer = steer});
    }
}

void Pilot::steerGun(const std::optional<Vec2>& pixel, double realS) {
    const Tank& tank = session_.hero();
    if (!pixel || !isAtControls()) {
        return;
    }
    const Vec2 offCentre = *pixel / camera().viewportPx * 2.0 - 1.0;
    if (constexpr double edge = 0.8; std::abs(offCentre.x) > edge) {
        session_.view.headingDeg += std::copysign((std::abs(offCentre.x) - edge) / (1 - edge), offCentre.x) *
                                    camera().fieldOfViewDeg * 1.2 * std::min(realS, 0.25);
    }
    const Vec3 pointM = tidied(session_.pointUnder(*pixel));
    const bool isSame =
        gunner().pointM && glm::distance(*gunner().pointM, pointM) < camera().metresPerPixel(pointM) * 0.7;
    // A lock that has been asked for is not a target until the next step.
    const bool isAimOrdered = session_.awaits(
        [](const Order& order) { return order.aim.has_value(); },
        [](const NetOrder& order) { return order.aim && std::holds_alternative<std::uint16_t>(*order.aim); });
    session_.view.aimM = pointM;
    if (!weaponNow().target && !tank.state.wreckedAtS && !isSame && !isAimOrdered) {
        order({.aim = pointM});
    }
}

void Pilot::look(const Vec2& dragPx) {
    PlayView& view = session_.view;
    const double perPxDeg = camera().fieldOfViewDeg / 160;
    view.headingDeg += dragPx.x * perPxDeg;
    view.pitchDeg = std::clamp(view.pitchDeg - dragPx.y * perPxDeg, -70.0, 35.0);
}

void Pilot::zoom(double notches) {
    PlayView& view = session_.view;
    if (view.camera == PlayCamera::Sight) {
        view.zoom = std::clamp(view.zoom * std::pow(1.4, notches), 1.5, 32.0);
    } else {
        const double sizeM = session_.hero().type->chassisM.radius();
        view.chaseM = std::clamp(view.chaseM * std::pow(0.86, notches), sizeM * 2, sizeM * 40);
    }
}

void Pilot::toggleSight(const std::optional<Vec2>& pixel) {
    PlayView& view = session_.view;
    const Vec3 goalM = session_.heroWeapon().target ? session_.world().tanks()[*session_.heroWeapon().target].centreM()
                       : pixel && isAtControls()    ? session_.pointUnder(*pixel)
                                                    : session_.pointAlong(session_.heroWeapon().bore);
    const Vec3 way = goalM - session_.heroWeapon().bore.origin;
    view.camera = view.camera == PlayCamera::Sight ? PlayCamera::Chase : PlayCamera::Sight;
    view.headingDeg = headingOf(onMap(way));
    view.pitchDeg = view.camera == PlayCamera::Sight ? elevationOf(way) : 0;
    session_.placeCamera();
}

Result<> Pilot::fire() {
    const Tank& tank = session_.hero();
    if (!session_.takesOrders()) {
        return fail("It fires only while it is played, in the present");
    }
    if (tank.state.wreckedAtS || gunner().loaded == Reference<Shell>{}) {
        return fail("{} {}", tank.plan.name, tank.state.wreckedAtS ? "is a wreck" : "has no shells");
    }
    if (weaponNow().roundsLeft == 0 || !tank.damage.canFire(session_.view.weapon)) {
        return fail("{}", weaponNow().roundsLeft == 0           ? "No rounds are left"
                          : tank.damage.lacks(CrewRole::Gunner) ? "The gunner's seat is empty"
                                                                : "The gun is broken");
    }
    const auto fires = [](const auto& order) { return order.fire.has_value(); };
    const bool isOrdered = !gunner().toFire.empty() || session_.awaits(fires, fires);
    return weaponNow().reloadS > 0.3 || isOrdered ? fail("Reloading") : order({.fire = gunner().loaded});
}

Result<> Pilot::chooseShell(std::size_t number) {
    const std::vector<Reference<Shell>>& shells = session_.hero().specs.weapons[session_.view.weapon].shells;
    if (number >= shells.size()) {
        return fail("{} carries {}", session_.hero().plan.name, counted(shells.size(), "kind") + " of shell");
    }
    return order({.load = shells[number]});
}

Result<> Pilot::nextShell() {
    const std::vector<Reference<Shell>>& shells = session_.hero().specs.weapons[session_.view.weapon].shells;
    const auto loaded = static_cast<std::size_t>(std::ranges::find(shells, gunner().loaded) - shells.begin());
    return chooseShell(loaded + 1 < shells.size() ? loaded + 1 : 0);
}

Result<> Pilot::follow(const Sticks& sticks, double realS) {
    constexpr double lookPxPerS = 420;
    const std::set<PadAction> before = std::exchange(held_, sticks.held);
    const auto isPressed = [&](PadAction action) { return held_.contains(action) && !before.contains(action); };
    if (isPressed(PadAction::Pause)) {
        session_.playback.isPaused ? session_.resume() : void(session_.playback.isPaused = true);
    }
    if (!isAtControls()) {
        return {};
    }
    const Vec2 middle = camera().viewportPx / 2.0;
    // A small push is gentle, for aiming.
    look(sticks.look * glm::length(sticks.look) * lookPxPerS * realS);
    zoom(sticks.zoomNotches +
         (int{held_.contains(PadAction::ZoomIn)} - int{held_.contains(PadAction::ZoomOut)}) * realS * 5);
    if (isPressed(PadAction::Lock)) {
        toggleLock(middle);
    }
    if (isPressed(PadAction::Sight)) {
        toggleSight(middle);
    }
    GLACIS_CHECK(isPressed(PadAction::NextShell) ? nextShell() : Result<>());
    GLACIS_CHECK(isPressed(PadAction::NextWeapon) ? nextWeapon() : Result<>());
    GLACIS_CHECK(isPressed(PadAction::Fire) ? fire() : Result<>());
    if (held_.contains(PadAction::Fire)) {
        holdTrigger();
    }
    return {};
}

void Pilot::toggleLock(const Vec2& pixel) {
    constexpr double leewayPx = 14;
    const World& world = session_.world();
    const Ray ray = camera().rayThrough(pixel);
    // The leeway is an angle, so each that is found with the widest is tested again with its own.
    std::vector<UnitIndex::Hit> hits = world.pick(ray, camera().metresPerPixel(ray.at(3000)) * leewayPx);
    std::erase_if(hits, [&](const UnitIndex::Hit& hit) {
        const Tank& tank = world.tanks()[hit.unit];
        const std::optional<Passage> passage =
            passageThrough(tank.type->bodyM.grown(std::abs(camera().metresPerPixel(tank.centreM())) * leewayPx),
                           tank.state.hull.inverse().ray(ray));
        return hit.unit == session_.heroUnit || !passage || passage->leaveM < 0;
    });
    const auto locked = std::ranges::find(hits, weaponNow().target, &UnitIndex::Hit::unit);
    const auto next = locked == hits.end() ? hits.begin() : locked + 1;
    order({.aim = next != hits.end() ? AimOrder(world.tanks()[next->unit].plan.name) : AimOrder()});
}

} // namespace glacis
