#include "sim/ballistics/DamageTracer.h"

#include "sim/core/Table.h"

#include <numbers>

namespace glacis {

namespace {

/// Fragments start this far clear of the plate that they come from.
constexpr double clearM = 1e-3;

Kill killByBreaking(const Vehicle& vehicle, const Box& box, Breakdown breakdown) {
    switch (breakdown) {
    case Breakdown::Wreck:
        return Kill::Catastrophic;
    case Breakdown::NoFire:
        return weaponOn(vehicle, box.part) == 0 ? Kill::Firepower : Kill::None;
    case Breakdown::SideStops:
    case Breakdown::BothStop:
        return Kill::Mobility;
    case Breakdown::SeatLost:
        return &box == holderOf(vehicle, CrewRole::Gunner)   ? Kill::Firepower
               : &box == holderOf(vehicle, CrewRole::Driver) ? Kill::Mobility
                                                             : Kill::None;
    default:
        return Kill::None;
    }
}

/// A point of a sequence that covers a square evenly however many are taken, so that more fragments only add to fewer.
/// It is given as a share of a cone's solid angle, and a unit vector round its axis.
Vec3 evenPoint(std::size_t index) {
    static const std::vector<Vec3> points = [] {
        std::vector<Vec3> made;
        for (int i = 0; i < 10'000; ++i) {
            const Vec2 at = glm::fract(0.5 + Vec2(0.754877666246693, 0.569840290998053) * static_cast<double>(i));
            made.emplace_back(at.x, std::cos(2 * std::numbers::pi * at.y), std::sin(2 * std::numbers::pi * at.y));
        }
        return made;
    }();
    return points[index % points.size()];
}

/// The directions within an angle of an axis.
class Cone {
public:
    Cone(const Vec3& axis, double halfAngleDeg)
        : axis_(axis), across_(perpendicular(axis)), depth_(1 - std::cos(glm::radians(halfAngleDeg))) {}

    Vec3 direction(std::size_t index, Random* random) const {
        Vec3 at = evenPoint(index);
        if (random != nullptr) {
            const double turnRad = random->between(0, 2 * std::numbers::pi);
            at = {random->between(0, 1), std::cos(turnRad), std::sin(turnRad)};
        }
        const double along = 1 - at.x * depth_;
        return axis_ * along + (across_ * at.y + glm::cross(axis_, across_) * at.z) * std::sqrt(1 - along * along);
    }

private:
    Vec3 axis_;
    Vec3 across_;
    double depth_;
};

} // namespace

DamageTracer::DamageTracer(const Target& target, const ShotParameters& parameters)
    : target_(target), parameters_(parameters), finder_(target) {
    const Vehicle& vehicle = target.posed().vehicle();
    for (const Box& box : parameters.rules.behindArmour ? std::span(vehicle.boxes) : std::span<const Box>()) {
        const Breakdown breakdown = parameters.rules.whenBroken.of(box);
        stakes_.push_back({killByBreaking(vehicle, box, breakdown),
                           breakdown == Breakdown::SeatLost && target.posed().isInUse(box.part),
                           box.hitPoints - target.condition().takenBy(box.id), target.condition().isBroken(box)});
    }
    for (const Plate& plate : vehicle.plates) {
        double thinnestMm = plate.kind == PlateKind::Main ? plate.thicknessMm : infinity;
        for (const ThicknessPoint& point : plate.thicknessPoints) {
            thinnestMm = std::min(thinnestMm, point.thicknessMm);
        }
        thinnestMainMm_ = std::min(thinnestMainMm_, thinnestMm * target.materialFactor(plate.id));
    }
}

void DamageTracer::begin(Random* random, Detail detail) {
    random_ = random;
    detail_ = detail;
    aftermath_ = {};
    harms_.assign(stakes_.size(), {.atM = infinity});
    judgeKill();
}

bool DamageTracer::isBroken(std::size_t place) const {
    return stakes_[place].wasBroken || harms_[place].breaks;
}

void DamageTracer::judgeKill() {
    std::size_t crew = 0;
    std::size_t left = 0;
    for (std::size_t place = 0; place < stakes_.size(); ++place) {
        crew += stakes_[place].isCrew ? 1 : 0;
        left += stakes_[place].isCrew && !isBroken(place) ? 1 : 0;
        aftermath_.kill = isBroken(place) ? std::max(aftermath_.kill, stakes_[place].kill) : aftermath_.kill;
    }
    aftermath_.kill = isKnockedOut(crew, left) ? Kill::Catastrophic : aftermath_.kill;
}

Harm& DamageTracer::hurt(std::size_t place, double damage, double atM) {
    Harm& harm = harms_[place];
    harm.damage += damage;
    harm.atM = std::min(harm.atM, atM);
    if (!isBroken(place) && harm.damage > 0 && harm.damage >= stakes_[place].leftHp) {
        harm.breaks = true;
        judgeKill();
    }
    return harm;
}

Aftermath DamageTracer::finish() {
    for (std::size_t place = 0; place < harms_.size() && detail_ == Detail::Whole; ++place) {
        if (const Box& box = target_.posed().vehicle().boxes[place]; harms_[place].damage > 0) {
            Harm& harm = aftermath_.harms.emplace_back(harms_[place]);
            harm.box = box.id;
            harm.name = box.name;
            harm.burns = harm.breaks && burnsWhenBroken(box, parameters_.rules);
        }
    }
    std::ranges::stable_sort(aftermath_.harms, {}, &Harm::atM);
    return std::move(aftermath_);
}

Aftermath DamageTracer::afterShot(std::span<const Layer> layers, double wallM, Random* random, Detail detail) {
    begin(random, detail);
    const std::vector<Box>& boxes = target_.posed().vehicle().boxes;
    const ShellType type = parameters_.shell.type;
    for (std::size_t count = 1; const Layer& layer : layers) {
        // A track that stops the shell is none the worse, as under other rules.
        if (layer.kind == LayerKind::Module || (layer.box && layer.result == LayerResult::Penetrated)) {
            hurt(static_cast<std::size_t>(findById(boxes, layer.box) - boxes.data()),
                 parameters_.shell.damage * parameters_.rules.damageShareAt(parameters_.rangeM),
                 lengthOfPathM(layers.first(count)))
                .isByShell = true;
        }
        ++count;
    }
    const std::optional<Burst> at = burstOf(layers, parameters_);
    bool isInside = false;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Layer& layer = layers[i];
        if (layer.kind != LayerKind::Main || layer.result != LayerResult::Penetrated || layer.isInWall ||
            (isInside && layer.fromBehind)) {
            continue;
        }
        // What gets through a wall is what is left behind the last of its sheets.
        const Layer* inner = &layer;
        for (const Layer& later : isInside ? layers.first(0) : layers.subspan(i)) {
            inner = later.isInWall ? &later : inner;
        }
        const double depthM = std::exchange(isInside, true) ? 0 : wallM;
        if (inner->result == LayerResult::Penetrated && !parameters_.isBullet()) {
            throwCones(
                {layer.point + layer.direction * depthM, type == ShellType::Hesh ? -layer.normal : layer.direction},
                layer.normal,
                interpolated(parameters_.rules.forShell(type).countScale, &CountScaleRow::leftMm, &CountScaleRow::scale,
                             inner->leftMm, 1),
                lengthOfPathM(layers.first(i + 1)) + depthM, type);
        }
    }
    if (at) {
        burst(*at, isInside);
    }
    return finish();
}

Aftermath DamageTracer::afterNearMiss(const Vec3& point, Random* random) {
    begin(random, Detail::Whole);
    burst({point}, false);
    return finish();
}

/// A fragment that would leave on the outer side of the plate, whose normal is given, glances off it instead.
void DamageTracer::throwCones(const Ray& from, const Vec3& normal, double scale, double startM, ShellType type) {
    for (const FragmentCone& each : parameters_.rules.forShell(type).cones) {
        const Cone cone(from.direction, each.halfAngleDeg);
        const auto count = static_cast<std::size_t>(std::lround(each.count * scale));
        for (std::size_t index = 0; index < count && !isSettled(); ++index) {
            const Vec3 direction = cone.direction(index, random_);
            throwFragment({from.origin - normal * clearM,
                           glm::dot(direction, normal) > 0 ? glm::reflect(direction, normal) : direction},
                          each.piercesMm, startM, false);
        }
    }
}

double DamageTracer::costMm(const Crossing& crossing, const Vec3& direction) const {
    if (crossing.box != nullptr) {
        return target_.box(*crossing.box).thicknessMm;
    }
    return finder_.isWayOut(crossing, rules().wallM)
               ? 0
               : target_.thicknessAtMm(crossing.hit) * target_.materialFactor(crossing.hit.plate) /
                     std::max(std::abs(glm::dot(crossing.hit.normal, direction)), 1e-6);
}

void DamageTracer::throwFragment(const Ray& ray, double piercesMm, double startM, bool isFromBurst) {
    // Boxes are quick to find and plates are not, so plates are looked for only as far as they could matter.
    double reachM = rules().fragmentReachM;
    double lastWantedM = -1;
    double spentMm = 0;
    for (const Crossing& crossing : finder_.findBoxes(ray, reachM)) {
        const Box& box = target_.box(*crossing.box);
        spentMm += box.thicknessMm;
        const bool mayBeHurt = box.kind == BoxKind::Module || spentMm <= piercesMm;
        lastWantedM = mayBeHurt && !isBroken(crossing.box->place) ? crossing.distanceM : lastWantedM;
        if (spentMm > piercesMm) {
            reachM = crossing.distanceM;
            break;
        }
    }
    if (detail_ == Detail::KillOnly && lastWantedM < 0) {
        return;
    }
    Fragment fragment{ray.origin, ray.at(reachM), startM, isFromBurst};
    double leftMm = piercesMm;
    for (const Crossing& crossing : finder_.addPlates(ray, {0, detail_ == Detail::KillOnly ? lastWantedM : reachM})) {
        const double cost = costMm(crossing, ray.direction);
        if (const Box* box = crossing.box != nullptr ? &target_.box(*crossing.box) : nullptr;
            box != nullptr && (box->kind == BoxKind::Module || cost <= leftMm)) {
            const double share = box->module == ModuleType::Crew ? 1 : rules().machineryShare;
            ++hurt(crossing.box->place, leftMm * rules().fragmentDamagePerMm * share, startM + crossing.distanceM)
                  .fragments;
            fragment.hurts = true;
        }
        if (cost > leftMm) {
            fragment.to = crossing.hit.point;
            break;
        }
        leftMm -= cost;
    }
    if (detail_ == Detail::Whole) {
        aftermath_.fragments.push_back(fragment);
    }
}

void DamageTracer::burst(const Burst& at, bool isInside) {
    const double fillerKg = parameters_.shell.fillerKg;
    const double blastMm = interpolated(rules().bursts, &BurstRow::fillerKg, &BurstRow::blastMm, fillerKg, 0);
    const double reachM = rules().blastReachM * std::cbrt(fillerKg);
    aftermath_.burst = at.point;
    aftermath_.burstAtM = at.alongM;
    for (const Target::PlacedBox& placed : target_.boxes()) {
        blastBox(placed, at, blastMm, reachM);
    }
    const Cone sphere(axisY, 180);
    const auto count = static_cast<std::size_t>(
        std::lround(interpolated(rules().bursts, &BurstRow::fillerKg, &BurstRow::fragments, fillerKg, 0)));
    for (std::size_t index = 0; index < count && !isSettled(); ++index) {
        throwFragment({at.point, sphere.direction(index, random_)}, rules().burstFragmentMm, at.alongM, true);
    }
    if (!isInside && blastMm >= thinnestMainMm_ && !isSettled()) {
        breachWall(at, blastMm, reachM);
    }
}

/// A blast weakens steadily out to its reach, and pays each plate's and box's plain thickness on its way.
void DamageTracer::blastBox(const Target::PlacedBox& placed, const Burst& at, double blastMm, double reachM) {
    const Box& box = target_.box(placed);
    const Vec3 nearestM = glm::clamp(placed.intoBox.point(at.point), box.ownBounds().min, box.ownBounds().max);
    if (glm::distance(placed.placement.point(nearestM), at.point) >= reachM || isSettled()) {
        return;
    }
    double mostMm = 0;
    for (const Vec3& goalM : {nearestM * 0.98, Vec3(0)}) {
        const Ray ray = rayAlong(at.point, placed.placement.point(goalM) - at.point).value_or(Ray{at.point});
        finder_.findBoxes(ray, reachM);
        double spentMm = 0;
        for (const Crossing& crossing : finder_.addPlates(ray, {0, reachM})) {
            if (crossing.box == &placed) {
                mostMm = std::max(mostMm, blastMm * (1 - crossing.distanceM / reachM) - spentMm);
                break;
            }
            spentMm += costMm(crossing, crossing.hit.normal);
        }
    }
    // A burst within a track's box is not on any ray into it.
    mostMm = box.ownBounds().contains(placed.intoBox.point(at.point)) && box.kind == BoxKind::Track ? blastMm : mostMm;
    if (mostMm > 0) {
        const double atM = at.alongM + glm::distance(placed.placement.point(nearestM), at.point);
        hurt(placed.place, mostMm * rules().blastDamagePerMm, atM).isByBlast = true;
    }
}

/// Finds the main plate that the blast beats by the most, and throws the cones of HE behind it.
void DamageTracer::breachWall(const Burst& at, double blastMm, double reachM) {
    constexpr std::size_t directions = 64;
    const Cone sphere(axisY, 180);
    std::optional<SurfaceHit> breach;
    double mostMm = 0;
    for (std::size_t index = 0; index < directions; ++index) {
        const Ray ray{at.point, index == 0 ? -axisY : sphere.direction(index, nullptr)};
        finder_.findBoxes(ray, reachM);
        double spentMm = 0;
        for (const Crossing& crossing : finder_.addPlates(ray, {0, reachM * (1 - thinnestMainMm_ / blastMm)})) {
            spentMm += costMm(crossing, crossing.hit.normal);
            if (crossing.box == nullptr && target_.isMain(crossing.hit.plate)) {
                const double spareMm = blastMm * (1 - crossing.distanceM / reachM) - spentMm;
                breach = spareMm > mostMm && crossing.hit.fromFront ? crossing.hit : breach;
                mostMm = crossing.hit.fromFront ? std::max(mostMm, spareMm) : mostMm;
                break;
            }
        }
    }
    if (breach) {
        aftermath_.breachedPlate = target_.plate(breach->plate).name;
        throwCones({breach->point, -breach->normal}, breach->normal, 1, at.alongM + breach->distanceM, ShellType::He);
    }
}

} // namespace glacis
