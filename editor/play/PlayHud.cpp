#include "editor/level/LevelHud.h"
#include "editor/play/PlayScene.h"
#include "sim/ballistics/Explanation.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

std::vector<Vec2> arcOf(const Vec2& centre, double radiusPx, double fromDeg, double toDeg) {
    constexpr int steps = 32;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(centre +
                         towardHeading(std::lerp(fromDeg, toDeg, static_cast<double>(step) / steps)) * radiusPx);
    }
    return points;
}

void addBar(Overlay& overlay, const Vec2& corner, const Vec2& size, double share, Rgba colour) {
    overlay.addRectangle(corner - 1.0, size + 2.0, hexColour(0x0B0D10, 220));
    overlay.addRectangle(corner, {size.x * std::clamp(share, 0.0, 1.0), size.y}, colour);
}

void addCompass(Overlay& overlay, const Camera& camera) {
    constexpr double pixelsPerDeg = 2.6;
    constexpr std::array names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const double middlePx = camera.viewportPx.x / 2;
    overlay.add(Overlay::Panel{{middlePx - 140, 8}, {280, 24}});
    for (int markDeg = 0; markDeg < 360; markDeg += 15) {
        const double offPx = std::remainder(markDeg - camera.azimuthDeg, 360) * pixelsPerDeg;
        if (std::abs(offPx) < 128) {
            overlay.add(Overlay::Label{.at = {middlePx + offPx, 20},
                                       .text = markDeg % 45 == 0 ? names[static_cast<std::size_t>(markDeg / 45)] : "·",
                                       .sizePx = 11,
                                       .bold = true});
        }
    }
    overlay.addArrowHead({middlePx, 50}, {middlePx, 29}, colours::accent, 8);
}

void addNameLabels(const OverlayBuilder& builder, const PlaySession& session) {
    constexpr std::size_t mostLabels = 40;
    const Camera& camera = builder.camera();
    std::size_t shown = 0;
    for (UnitNumber unit = 0; unit < session.playback.frame().units.size() && shown < mostLabels; ++unit) {
        const Tank& tank = session.world().tanks()[unit];
        const UnitState& state = session.playback.frame().units[unit].state;
        const Vec3 topM = state.hull.point(tank.type->hullCentreM) + axisY * tank.type->bodyM.size().y;
        const std::optional<Vec2> at = camera.project(topM);
        const bool isLocked = session.heroWeapon().target == unit;
        const bool isOldNews = state.wreckedAtS.value_or(infinity) < session.playback.timeS() - 10;
        if (unit == session.heroUnit || !at || glm::clamp(*at, Vec2(0), camera.viewportPx) != *at ||
            (!isLocked && !(builder.canSee(topM) && session.isKnown(unit))) || isOldNews) {
            continue;
        }
        ++shown;
        const Rgba colour = state.wreckedAtS ? colours::dimText : colourOfTeam(tank.plan.team);
        builder.overlay().add(Overlay::Label{.at = *at - Vec2(0, 20),
                                             .text = fmt::format("{:.24}{}", tank.name(),
                                                                 state.wreckedAtS ? " · wreck"
                                                                 : isLocked       ? " · locked"
                                                                                  : ""),
                                             .colour = isLocked ? colours::accent : colour,
                                             .anchor = {0.5, 1},
                                             .sizePx = 11,
                                             .bold = !tank.player.empty(),
                                             .boxed = true});
        addBar(builder.overlay(), *at - Vec2(20, 17), {40, 3},
               state.hitPoints / std::max(tank.specs.hitPointsInUse(), 1e-9), colour);
    }
}

/// The circle lies where the shell would land if it were fired now, and holds nearly all of the dispersion.
void addAimingCircle(const OverlayBuilder& builder, const PlaySession& session) {
    const Camera& camera = builder.camera();
    const Tank& tank = session.hero();
    const std::optional<Vec3> goalM =
        session.heroWeapon().target ? std::optional(session.world().tanks()[*session.heroWeapon().target].centreM())
                                    : tank.gunners[session.view.weapon].pointM;
    const double rangeM =
        glm::distance(goalM.value_or(session.pointAlong(session.heroWeapon().bore)), session.heroWeapon().bore.origin);
    const Vec3 pointM =
        session.heroWeapon().bore.at(rangeM) - (goalM ? tank.gunners[session.view.weapon].offsetM : Vec3(0));
    const std::optional<Vec2> at = camera.project(pointM);
    if (!at) {
        return;
    }
    const double radiusPx = std::clamp(rangeM * tank.specs.weapons[session.view.weapon].dispersionMrad * 0.002 /
                                           camera.metresPerPixel(pointM),
                                       11.0, 300.0);
    const Rgba colour = session.heroWeapon().reloadS > 0 ? colours::error : colours::suspension;
    builder.overlay().add(Overlay::Line{.points = arcOf(*at, radiusPx, 0, 360), .colour = colour, .outlined = true});
    builder.overlay().add(Overlay::Disc{*at, 1.8, colour, colours::backing});
    builder.overlay().add(Overlay::Label{.at = *at + Vec2(radiusPx + 12, radiusPx + 6),
                                         .text = fmt::format("{:.0f} m", rangeM),
                                         .anchor = {0, 0},
                                         .sizePx = 11,
                                         .boxed = true});
}

std::string gearText(const Tank& tank, const UnitState& state) {
    const std::size_t gear = gearAt(tank.specs, glm::dot(state.velocityMps, state.hull.rotation[2])).number;
    return tank.specs.gearsKmh.empty() ? "" : gear == 0 ? " · R" : fmt::format(" · {}", gear);
}

std::string loadText(const PlaySession& session) {
    const WeaponState& weapon = session.heroWeapon();
    const std::string rounds = weapon.roundsLeft ? fmt::format("{} · ", *weapon.roundsLeft) : "";
    if (weapon.roundsLeft == 0 || !session.heroState().damage->canFire(session.view.weapon)) {
        return weapon.roundsLeft == 0 ? "Empty" : "Cannot fire";
    }
    return rounds + (weapon.reloadS > 0 ? fmt::format("{:.1f} s", weapon.reloadS)
                     : rounds.empty()   ? "Loaded"
                                        : "ready");
}

void addVehiclePanel(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    const UnitState& state = session.heroState();
    const Tank& tank = session.hero();
    const Vec2 corner(10, camera.viewportPx.y - 94);
    overlay.add(Overlay::Panel{corner, {268, 84}});
    const Vec2 middle = corner + Vec2(42);
    const auto turned = [&](double headingDeg, std::vector<Vec2> points) {
        std::ranges::for_each(
            points, [&](Vec2& point) { point = middle + turnedOnMap(point, headingDeg - camera.azimuthDeg); });
        return points;
    };
    overlay.add(Overlay::Polygon{turned(state.headingDeg(), {{-13, 24}, {-13, -19}, {0, -26}, {13, -19}, {13, 24}}),
                                 colours::steel, colours::dimText});
    overlay.add(
        Overlay::Line{.points = turned(state.headingDeg() + mainAnglesOf(tank.type->vehicle, state.pose).turretDeg,
                                       {{0, 0}, {0, -36}}),
                      .colour = colours::accent,
                      .widthPx = 3});
    overlay.add(Overlay::Disc{middle, 8.5, colours::accent});

    overlay.add(Overlay::Label{
        .at = corner + Vec2(88, 17),
        .text = fmt::format("{:.0f} km/h{}", glm::length(state.velocityMps) * 3.6, gearText(tank, state)),
        .anchor = {0, 0.5},
        .sizePx = 17,
        .bold = true});
    overlay.add(Overlay::Label{.at = corner + Vec2(258, 19),
                               .text = fmt::format("{:.0f} HP", state.hitPoints),
                               .anchor = {1, 0.5},
                               .sizePx = 11});
    addBar(overlay, corner + Vec2(88, 32), {170, 5}, state.hitPoints / std::max(tank.specs.hitPointsInUse(), 1e-9),
           colours::suspension);
    overlay.addText(corner + Vec2(88, 54), fmt::format("{:.17}", session.playback.world()
                                                                     .shellFor(tank.gunners[session.view.weapon].loaded)
                                                                     .value_or(Shell{.name = ""})
                                                                     .name));
    overlay.add(
        Overlay::Label{.at = corner + Vec2(258, 54), .text = loadText(session), .anchor = {1, 0.5}, .sizePx = 11});
    addBar(overlay, corner + Vec2(88, 66), {170, 5},
           1 - session.heroWeapon().reloadS / tank.specs.weapons[session.view.weapon].reloadS,
           session.heroWeapon().reloadS > 0 ? colours::error : colours::accent);

    addCrewPanel(overlay, corner - Vec2(0, 4), session);
}

/// The shell flies into the plate at its true angle, and the verdict follows.
void addImpactAngle(Overlay& overlay, const Camera& camera, const FiredShot& shot, double ageS) {
    const Layer* layer = shot.impact() != nullptr ? decidingLayer(shot.impact()->shot) : nullptr;
    const Vec2 cornerPx = camera.viewportPx - 10.0;
    const Rgba colour = layer != nullptr ? colours::of(shot.outcome()) : colours::text;
    std::string verdict = describeShot(shot);
    if (const std::size_t colon = verdict.rfind(": "); colon != std::string::npos) {
        verdict = fmt::format("{}\n{}", verdict.substr(0, colon), verdict.substr(colon + 2));
    }
    if (const std::string harm = describeHarm(shot); !harm.empty()) {
        verdict += '\n' + harm;
    }
    overlay.add(Overlay::Label{.at = cornerPx - Vec2(0, layer != nullptr ? 106 : 0),
                               .text = verdict,
                               .colour = colour,
                               .anchor = {1, 1},
                               .bold = true,
                               .boxed = true});
    if (layer == nullptr) {
        return;
    }
    overlay.add(Overlay::Panel{cornerPx - Vec2(190, 102), {190, 102}});
    const Vec2 hit = cornerPx - Vec2(72, 51);
    const Vec2 normal = towardHeading(270 + layer->angleDeg);
    const Vec2 along(-normal.y, normal.x);
    overlay.add(Overlay::Polygon{
        {hit + along * 42.0, hit + along * 42.0 - normal * 9.0, hit - along * 42.0 - normal * 9.0, hit - along * 42.0},
        colours::steel,
        colours::dimText});
    const double arrival = std::min(ageS / 0.5, 1.0);
    const Vec2 from = hit - Vec2(104, 0);
    overlay.add(Overlay::Line{.points = {from, glm::mix(from, hit, arrival)}, .colour = colours::path, .widthPx = 2.5});
    overlay.addArrowHead(from - Vec2(1, 0), glm::mix(from, hit, arrival), colours::path);
    const double after = std::clamp(ageS / 0.5 - 1, 0.0, 1.0);
    const Vec2 onward = layer->result == LayerResult::Ricochet
                            ? glm::reflect(Vec2(1, 0), normal)
                            : Vec2(layer->result == LayerResult::Penetrated ? 1 : 0.08, 0);
    overlay.add(Overlay::Line{.points = {hit, hit + onward * 44.0 * after}, .colour = colour, .widthPx = 2.5});
    overlay.add(
        Overlay::Line{.points = {hit, hit + normal * 44.0}, .colour = colours::normal, .widthPx = 1, .dashed = true});
    overlay.add(Overlay::Line{.points = arcOf(hit, 34, 270, 270 + layer->angleDeg * after), .colour = colours::normal});
    overlay.add(Overlay::Label{
        .at = hit + Vec2(-76, -26), .text = fmt::format("{:.0f}°", layer->angleDeg), .sizePx = 17, .bold = true});
}

void addSightLines(Overlay& overlay, const Camera& camera, double zoom) {
    const Vec2 middle = camera.viewportPx / 2.0;
    for (const GridPoint side : gridSides) {
        overlay.add(Overlay::Line{.points = {middle + side.vec() * middle.y * 0.55, middle + side.vec() * middle},
                                  .colour = hexColour(0x0B0D10, 200)});
    }
    overlay.add(Overlay::Label{
        .at = {10, 10}, .text = fmt::format("Sight ×{}", formatNumber(zoom)), .anchor = {0, 0}, .boxed = true});
}

} // namespace

void addPlayHud(const OverlayBuilder& builder, const PlaySession& session) {
    constexpr double verdictLastsS = 6;
    Overlay& overlay = builder.overlay();
    const Camera& camera = builder.camera();
    if (session.view.camera == PlayCamera::Sight) {
        addSightLines(overlay, camera, session.view.zoom);
    }
    addCompass(overlay, camera);
    if (const std::vector<Weapon>& weapons = session.hero().specs.weapons;
        weapons.size() > 1 && session.takesOrders()) {
        overlay.add(Overlay::Label{.at = {284, camera.viewportPx.y - 10},
                                   .text = fmt::format("{:.30} · Q: next", weapons[session.view.weapon].name),
                                   .anchor = {0, 1},
                                   .sizePx = 11,
                                   .boxed = true});
    }
    if (!session.view.shot) {
        addNameLabels(builder, session);
    }
    if (session.isMatch() && !session.view.shot) {
        addMatchHud(overlay, camera, session);
    }
    if (session.view.camera == PlayCamera::Free) {
        return;
    }
    const bool showsResult = session.playback.isPaused && session.playback.frame().standing.ending;
    if (session.playback.isLive() && !session.heroState().wreckedAtS && !showsResult) {
        addAimingCircle(builder, session);
        if (const std::optional<Vec2> at =
                session.view.aimM && !session.heroWeapon().target ? camera.project(*session.view.aimM) : std::nullopt;
            at && session.peer) {
            overlay.add(Overlay::Disc{*at, 2.5, colours::normal, colours::backing});
        }
    }
    addVehiclePanel(overlay, camera, session);
    if (const std::optional<std::size_t> shown = session.shownShot()) {
        const FiredShot& shot = session.world().shots().at(*shown);
        if (const double ageS = session.playback.timeS() - shot.endedAtS(); Range{0, verdictLastsS}.contains(ageS)) {
            addImpactAngle(overlay, camera, shot, ageS);
            if (shot.impact() != nullptr && !session.world().isBullet(shot.shell)) {
                constexpr double playsForS = 3.5;
                const XRay& xRay = session.xRayOf(*shown);
                xRay.draw(overlay, {camera.viewportPx.x - xRay.sizePx().x - 10, 44}, std::min(ageS / playsForS, 1.0));
            }
        }
    }
}

} // namespace glacis
