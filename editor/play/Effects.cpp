#include "editor/play/PlayScene.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

/// A number of puffs that are thrown out together.
struct Spray {
    Rgba colour{0};
    int count = 1;
    double lifeS = 1;
    Range radiusM{0.3, 1}; ///< At the start and at the end.
    double alongMps = 0;
    double anyWayMps = 0;
    double upMps = 0;
    double slowingPerS = 3; ///< With none, it falls as a stone does.
};

std::span<const Spray> spraysOf(const WorldEvent& event) {
    static constexpr Rgba flame = hexColour(0xFFD98A);
    static constexpr Rgba soil = hexColour(0x7A6648, 190);
    static const std::array<std::vector<Spray>, 11> sprays{{
        {{hexColour(0xC9C5BC, 150), 12, 2.2, {0.5, 2.2}, 14, 5, 1.2}, {flame, 7, 0.2, {0.9, 1.4}, 22, 5}},
        {{hexColour(0x55524E, 170), 6, 1.8, {0.3, 1.4}, 3, 2, 1.5},
         {flame, 22, 0.7, {0.12, 0.05}, 7, 9, 1, 0},
         {flame, 2, 0.2, {0.8, 1.3}}},
        {{soil, 12, 2.6, {0.6, 2.6}, 3, 4, 9}, {hexColour(0x3B3022), 14, 1.5, {0.2, 0.15}, 2, 4, 7, 0}},
        {{hexColour(0xEEF6FA, 210), 26, 2, {0.45, 1.1}, 0, 2.2, 9, 0}},
        {{hexColour(0xB08D57), 14, 1.2, {0.14, 0.1}, 5, 5, 2, 0}, {soil, 4, 1.2, {0.3, 1.2}, 2, 2}},
        {{soil, 4, 1.5, {0.3, 0.9}, 0, 2, 1}},
        {{hexColour(0x8A8562, 130), 12, 2.2, {1, 2.6}, 0, 9, 1}},
        {{hexColour(0x1D1B1A, 210), 12, 3, {1, 3.2}, 0, 6, 9}, {hexColour(0xFF9A33), 12, 0.8, {1.2, 2.2}, 0, 7, 7}},
        {{hexColour(0x3A3631, 200), 12, 2.6, {0.9, 2.8}, 0, 8, 6}, {hexColour(0xFFB04A), 8, 0.35, {1, 2}, 0, 9, 3}},
        {{hexColour(0xEEF6FA, 170), 10, 2.5, {0.3, 0.9}, 0, 1.5, 2}},
        {{hexColour(0xC9C5BC, 130), 2, 0.5, {0.08, 0.3}, 1, 1, 1}, {flame, 2, 0.07, {0.12, 0.18}, 3, 1}},
    }};
    return event.isBullet ? sprays.back() : sprays[static_cast<std::size_t>(event.kind)];
}

class Puffs {
public:
    explicit Puffs(const OverlayBuilder& builder) : builder_(builder) {}

    void add(const Vec3& atM, double radiusM, Rgba colour, double strength) {
        const Camera& camera = builder_.camera();
        const std::optional<Vec2> pixel = camera.project(atM);
        const double radiusPx = std::max(radiusM / camera.metresPerPixel(atM), 1.2);
        // One that is right at the eye would only fog the whole view.
        if (pixel && radiusPx < camera.viewportPx.y * 0.4 &&
            glm::clamp(*pixel, Vec2(-radiusPx), camera.viewportPx + radiusPx) == *pixel && builder_.canSee(atM)) {
            discs_.emplace_back(glm::distance(atM, camera.eye()),
                                Overlay::Disc{.centre = *pixel,
                                              .radiusPx = radiusPx,
                                              .fill = withAlpha(colour, static_cast<std::uint8_t>(
                                                                            colour.a * std::clamp(strength, 0.0, 1.0))),
                                              .isSoft = true});
        }
    }

    void add(const Spray& spray, const Ray& from, double ageS, Random random) {
        for (int i = 0; i < spray.count && ageS < spray.lifeS; ++i) {
            const Vec3 anyWay = towardBearing(random.between(0, 360), random.between(-60, 60)) * random.between(0.2, 1);
            const Vec3 velocityMps = (from.direction * spray.alongMps + axisY * spray.upMps) * random.between(0.15, 1) +
                                     anyWay * spray.anyWayMps;
            const Vec3 movedM = spray.slowingPerS > 0
                                    ? velocityMps * ((1 - std::exp(-ageS * spray.slowingPerS)) / spray.slowingPerS) +
                                          axisY * (0.4 * ageS)
                                    : velocityMps * ageS - axisY * (standardGravityMps2 / 2 * ageS * ageS);
            add(from.origin + movedM, std::lerp(spray.radiusM.min, spray.radiusM.max, std::sqrt(ageS / spray.lifeS)),
                spray.colour, 1.4 * (1 - ageS / spray.lifeS));
        }
    }

    void finish() {
        std::ranges::stable_sort(discs_, std::greater{}, &std::pair<double, Overlay::Disc>::first);
        std::ranges::for_each(discs_, [this](const auto& disc) { builder_.overlay().add(disc.second); });
    }

private:
    const OverlayBuilder& builder_;
    std::vector<std::pair<double, Overlay::Disc>> discs_;
};

void addUnitPuffs(Puffs& puffs, const VehicleType& type, const UnitState& state, double timeS) {
    constexpr int count = 14;
    const double speedMps = glm::length(state.velocityMps);
    for (int i = 0; i < count && (state.wreckedAtS || speedMps > 2); ++i) {
        const double age = glm::fract(timeS / (state.wreckedAtS ? 7 : 1.1) + static_cast<double>(i) / count);
        const Vec3 stray = towardBearing(i * 137.5, 0) * age;
        if (!state.wreckedAtS) {
            const Vec3 trackM((i % 2 == 0 ? 0.4 : -0.4) * type.chassisM.size().x, type.chassisM.min.y + 0.2, 0);
            const Vec3 behindM = state.velocityMps * (-type.chassisM.size().z / 2 / speedMps - age * 0.7);
            puffs.add(state.hull.point(trackM) + behindM + stray * 0.5 + axisY * age * 0.7, 0.35 + age,
                      hexColour(0xA39573, 70), (1 - age) * speedMps / 8);
        } else if (age * 7 < timeS - *state.wreckedAtS) {
            puffs.add(state.hull.point(type.hullCentreM) + Vec3(age * age * 5, 1 + age * 16, 0) + stray,
                      0.9 + age * 3.4, hexColour(0x22201F, 200), 1 - age);
        }
    }
}

/// Flames and smoke rise from the deck over a burning module, and from the ring of a turret that has been thrown.
void addFlames(Puffs& puffs, const VehicleType& type, const UnitState& state, double timeS) {
    constexpr int count = 12;
    constexpr double ringBurnsS = 10;
    std::vector<std::pair<Vec3, double>> fires; // Where, and how fiercely.
    for (const Damage::Fire& fire : state.damage->fires) {
        const Vec3 boxM = findById(type.vehicle.boxes, fire.box)->centreM;
        fires.emplace_back(Vec3(boxM.x, type.chassisM.max.y, boxM.z),
                           std::min({timeS - fire.startS + 0.3, (fire.endS - timeS) / 2, 1.0}));
    }
    const double sinceS = timeS - state.damage->turretThrownAtS.value_or(infinity);
    if (const Part* turret = mainTurret(type.vehicle); turret != nullptr && Range{0, ringBurnsS}.contains(sinceS)) {
        fires.emplace_back(turret->pivotM, 1.8 * (1 - sinceS / ringBurnsS));
    }
    for (const auto& [footM, strength] : fires) {
        for (int i = 0; i < count * 2 && strength > 0; ++i) {
            const bool isSmoke = i < count;
            const double age = glm::fract(timeS / (isSmoke ? 3 : 0.8) + static_cast<double>(i) / count);
            const Vec3 atM = state.hull.point(footM) +
                             towardBearing(i * 137.5, 0) * (isSmoke ? 0.3 + age : 0.45 * (1 - age)) +
                             axisY * (isSmoke ? 1 + age * 7 : age * 2 * strength);
            puffs.add(atM, (isSmoke ? 0.6 + age * 1.6 : 0.7 - age * 0.45) * std::sqrt(strength),
                      isSmoke     ? hexColour(0x1D1B1A, 190)
                      : age < 0.3 ? hexColour(0xFFD05A)
                                  : hexColour(0xFF6A1F),
                      1.3 - age * 1.3);
        }
    }
}

} // namespace

void addEffectsOverlay(const OverlayBuilder& builder, const PlaySession& session) {
    constexpr double longestS = 3;
    const World& world = session.world();
    const double timeS = session.playback.timeS();
    Puffs puffs(builder);
    const std::deque<WorldEvent>& events = session.playback.events();
    for (auto event = std::ranges::lower_bound(events, timeS - longestS, {}, &WorldEvent::timeS);
         event != events.end() && event->timeS <= timeS; ++event) {
        for (const Spray& spray : spraysOf(*event)) {
            puffs.add(spray, event->at, timeS - event->timeS,
                      Random(std::bit_cast<std::uint64_t>(event->timeS + event->at.origin.x)));
        }
    }
    for (UnitNumber unit = 0; unit < session.playback.frame().units.size(); ++unit) {
        if (unit == session.heroUnit && session.view.camera == PlayCamera::Sight) {
            continue;
        }
        addUnitPuffs(puffs, *world.tanks()[unit].type, session.playback.frame().units[unit].state, timeS);
        addFlames(puffs, *world.tanks()[unit].type, session.playback.frame().units[unit].state, timeS);
    }
    for (const FiredShot& shot : world.shots().kept()) {
        const double flownS = timeS - shot.firedAtS;
        const bool isBullet = world.isBullet(shot.shell);
        for (std::size_t i = 1;
             i < shot.path.size() && !isBullet && timeS < shot.endedAtS() + longestS && shot.path[i].timeS <= flownS;
             ++i) {
            if (const double left = 1 - (flownS - shot.path[i].timeS) / 1.6; left > 0) {
                builder.line({shot.path[i - 1].positionM, shot.path[i].positionM},
                             hexColour(0xFFFFFF, static_cast<std::uint8_t>(150 * left)), 1.4,
                             OverlayBuilder::Depth::Hidden);
            }
        }
        if (const std::optional<FlightState> shell = shellAt(shot, timeS)) {
            builder.line({shell->positionM - shell->velocityMps * std::min(flownS, 0.025), shell->positionM},
                         hexColour(0xFFB347), 1.4, OverlayBuilder::Depth::Hidden);
            puffs.add(shell->positionM,
                      std::max(0.25, builder.camera().metresPerPixel(shell->positionM) * 6) * (isBullet ? 0.4 : 1),
                      hexColour(0xFFC766), 1);
        }
    }
    puffs.finish();
}

} // namespace glacis
