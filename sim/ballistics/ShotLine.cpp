#include "sim/ballistics/ShotLine.h"

#include "sim/ballistics/Fuze.h"
#include "sim/ballistics/Resistance.h"

#include <algorithm>

namespace glacis {
namespace {

/// Crossings this close together are one place on the armour.
constexpr double seamM = 1e-4;

} // namespace

void meetTile(std::span<Layer> layers, TriangleNumber triangle, const Target& target,
              const ShotParameters& parameters) {
    Layer& layer = layers.back();
    const std::optional<Reactive>& reactive = target.entry(layer.plate).reactive;
    if (!reactive || parameters.isBullet()) {
        return;
    }
    layer.tile = target.tiles().at(triangle);
    const auto spent = [&](auto test) {
        return std::ranges::any_of(layers.first(layers.size() - 1), [&](const Layer& earlier) {
            return earlier.resistance.effectiveMm && earlier.spendsTile() && test(earlier);
        });
    };
    if (target.condition().spentTiles.contains(layer.tile) ||
        spent([&](const Layer& earlier) { return earlier.tile == layer.tile; })) {
        layer.tileState = TileState::Spent;
    } else if (parameters.shell.tandemMm >= layer.resistance.effectiveMm && !spent([](const Layer&) { return true; })) {
        layer.tileState = TileState::Defeated;
        layer.resistance.effectiveMm = 0;
    } else {
        layer.tileState = TileState::SetOff;
        addReactive(layer.resistance, *reactive, parameters.shell.type);
    }
}

/// Sorts the hits and cuts them into seams, with the fronts of each place before its backs.
void ShotLineTracer::groupIntoSeams(std::span<SurfaceHit> hits, std::vector<Seam>& seams) {
    seams.clear();
    if (hits.size() == 1) {
        seams.emplace_back(hits);
        return;
    }
    std::ranges::sort(hits, {}, [](const SurfaceHit& hit) { return std::pair(hit.distanceM, hit.triangle); });
    for (auto first = hits.begin(); first != hits.end();) {
        auto last = first + 1;
        while (last != hits.end() && last->distanceM - (last - 1)->distanceM <= seamM) {
            ++last;
        }
        std::ranges::sort(first, last, {},
                          [](const SurfaceHit& hit) { return std::pair(!hit.fromFront, hit.triangle); });
        const auto backs = std::ranges::find(first, last, false, &SurfaceHit::fromFront);
        for (const Seam seam : {Seam(first, backs), Seam(backs, last)}) {
            if (!seam.empty()) {
                seams.push_back(seam);
            }
        }
        first = last;
    }
}

void ShotLineTracer::aim(const Ray& ray) {
    target_.posed().findArmourHits(ray, 0, firstHits_);
    aim(ray, firstHits_, target_.boxes());
}

void ShotLineTracer::aim(const Ray& ray, std::span<SurfaceHit> hits, std::span<const Target::PlacedBox> boxes) {
    firstRay_ = ray_ = ray;
    freeBoxes_.clear();
    findBoxesAhead(boxes, firstBoxes_);
    boxesAroundStart_ = freeBoxes_.size();
    groupIntoSeams(hits, firstSeams_);
}

const LegFaces& ShotLineTracer::facesOf(std::span<const Seam> seams, std::span<const BoxEntry> boxes) {
    const SurfaceHit* first = seams.empty() ? nullptr : seams[0].data();
    const auto isLone = [&] {
        const Target::PlateEntry& plate = target_.entry(first->plate);
        return seams[0].size() == 1 && plate.isMain && plate.isEven;
    };
    const bool isSimple = boxes.size() <= faces_.boxes.size() && (first == nullptr || isLone());
    faces_.direction = isSimple ? ray_.direction : Vec3(0);
    faces_.triangle = first != nullptr ? first->triangle : LegFaces::noTriangle;
    std::size_t count = 0;
    for (const BoxEntry& entry : boxes) {
        if (isSimple && (first == nullptr || entry.orderM < first->distanceM)) {
            faces_.boxes[count++] = {entry.box, entry.normal};
        }
    }
    faces_.boxCount = count;
    return faces_;
}

const LegFaces& ShotLineTracer::firstFaces() {
    ray_ = firstRay_;
    return facesOf(firstSeams_, firstBoxes_);
}

const LegFaces& ShotLineTracer::facesAfterRicochet() {
    const SurfaceHit& hit = firstSeams_[0][0];
    ray_ = firstRay_;
    extent_ = Extent::Decision;
    lastTriangle_ = hit.triangle;
    freeBoxes_.resize(boxesAroundStart_);
    for (const BoxEntry& entry : firstBoxes_) {
        if (entry.orderM < hit.distanceM) {
            freeBoxes_.push_back(entry.box->id);
        }
    }
    turnByRicochet(hit.point, hit.fromFront ? hit.normal : -hit.normal, !hit.fromFront);
    findBoxesAhead(target_.boxes(), secondBoxes_);
    return facesOf(secondSeams_, secondBoxes_);
}

void ShotLineTracer::trace(const Deflections& deflections, Extent extent, ShotLine& shotLine) {
    shotLine.layers.clear();
    shotLine.farWall.reset();
    shotLine_ = &shotLine;
    deflections_ = deflections;
    extent_ = extent;
    ray_ = firstRay_;
    throughALayer_ = inside_ = false;
    freeBoxes_.resize(boxesAroundStart_);
    enteredSpaced_.clear();
    // A second ricochet ends the shot, so there is no third leg.
    if (followLeg(firstSeams_, firstBoxes_) == Step::Deflected) {
        const Layer& left = shotLine.layers.back();
        turnByRicochet(left.point, left.normal, left.fromBehind);
        findBoxesAhead(target_.boxes(), secondBoxes_);
        followLeg(secondSeams_, secondBoxes_);
    }
    if (parameters_.canBurst()) {
        dropLayersPastBurst(shotLine.layers, parameters_);
    }
}

ShotLineTracer::Step ShotLineTracer::followLeg(std::span<const Seam> seams, std::span<const BoxEntry> boxes) {
    auto box = boxes.begin();
    for (const Seam seam : seams) {
        for (; box != boxes.end() && box->orderM < seam.front().distanceM; ++box) {
            meetBox(*box);
        }
        if (const Step step = meetSeam(seam); step != Step::Onward) {
            return step;
        }
    }
    std::for_each(box, boxes.end(), [this](const BoxEntry& entry) { meetBox(entry); });
    return Step::Ended;
}

/// Gives what `Box::passageOf` does. A map's rays are parallel, so it keeps the part that depends on the direction.
inline std::optional<Passage> ShotLineTracer::passageThroughBox(const Target::PlacedBox& placed) {
    // A ricochet has slots of its own, or it would put out those that the next ray needs.
    const std::size_t leg = ray_.direction == firstRay_.direction ? 0 : 1;
    BoxApproach& approach = approaches_[(placed.place * 2 + leg) % approaches_.size()];
    if (approach.place != placed.place || approach.direction != ray_.direction) {
        const Vec3 local = placed.intoBox.rotation * ray_.direction;
        approach = {placed.place, ray_.direction, 1.0 / local, target_.box(placed).sizeM / 2.0 * glm::sign(local),
                    smallest(glm::abs(local)) < 1e-300};
    }
    if (const Box& box = target_.box(placed); approach.isAlongAFace || box.shape != BoxShape::Box) {
        return box.passageOf(placed.intoBox.ray(ray_));
    }
    const Vec3 originM = placed.intoBox.point(ray_.origin);
    const Vec3 entersM = (-approach.farCornerM - originM) * approach.perM;
    Passage passage{largest(entersM), smallest((approach.farCornerM - originM) * approach.perM)};
    if (passage.enterM > passage.leaveM) {
        return std::nullopt;
    }
    const Vec3& axis = entersM.x == passage.enterM ? axisX : entersM.y == passage.enterM ? axisY : axisZ;
    passage.enterNormal = axis * (glm::dot(axis, approach.perM) > 0 ? -1.0 : 1.0);
    return passage;
}

void ShotLineTracer::findBoxesAhead(std::span<const Target::PlacedBox> boxes, std::vector<BoxEntry>& entries) {
    entries.clear();
    for (const Target::PlacedBox& placed : boxes) {
        // Most rays pass wide of the ball round it.
        if (const Vec3 offM = glm::cross(placed.placement.translation - ray_.origin, ray_.direction);
            glm::dot(offM, offM) > placed.ballM2) {
            continue;
        }
        const Box& box = target_.box(placed);
        const std::optional<Passage> passage = passageThroughBox(placed);
        if (!passage || passage->leaveM < 0 || std::ranges::count(freeBoxes_, box.id) > 0) {
            continue;
        }
        if (passage->enterM < 0) {
            freeBoxes_.push_back(box.id);
        } else {
            // Flush with a plate, a track is outside it and a module inside.
            entries.push_back({&box, passage->enterM, passage->enterM + (box.kind == BoxKind::Track ? -seamM : seamM),
                               placed.placement.rotation * passage->enterNormal});
        }
    }
    if (entries.size() > 1) {
        std::ranges::sort(entries, {}, [](const BoxEntry& entry) { return std::pair(entry.orderM, entry.box->id); });
    }
}

void ShotLineTracer::meetBox(const BoxEntry& entry) {
    const Box& box = *entry.box;
    freeBoxes_.push_back(box.id);
    if (!inside_ || box.kind == BoxKind::Module) {
        Layer& layer = shotLine_->layers.emplace_back();
        layer.kind = box.kind == BoxKind::Track ? LayerKind::Track : LayerKind::Module;
        layer.box = box.id;
        layer.point = ray_.at(entry.distanceM);
        layer.normal = entry.normal;
        layer.nominalMm = box.thicknessMm;
        judge(layer);
    }
}

ShotLineTracer::Step ShotLineTracer::meetSeam(Seam seam) {
    const auto isMain = [this](const SurfaceHit& hit) { return target_.isMain(hit.plate); };
    const bool holdsMain = std::ranges::any_of(seam, isMain);
    if (inside_) {
        shotLine_->farWall = holdsMain ? std::optional(seam.front().point) : std::nullopt;
        return holdsMain ? Step::Ended : Step::Onward;
    }
    const bool fromFront = seam.front().fromFront;
    const bool isWayOut = !fromFront && leaveSpacedPlate(seam);
    if (isWayOut && !holdsMain) {
        return Step::Onward;
    }

    const bool chemical = isChemical(parameters_.shell.type);
    const SurfaceHit& hit =
        seam.size() == 1 ? seam.front() : *std::ranges::max_element(seam, {}, [&](const SurfaceHit& candidate) {
            const double thicknessMm =
                target_.thicknessAtMm(candidate) * target_.materialFactor(candidate.plate, chemical);
            return isWayOut && !isMain(candidate) ? 0
                                                  : thicknessMm / std::abs(glm::dot(candidate.normal, ray_.direction));
        });
    lastTriangle_ = hit.triangle;
    Layer& layer = shotLine_->layers.emplace_back();
    // A seam that holds a main plate counts as main even if a spaced plate is thicker, or it would be a hole.
    layer.kind = holdsMain ? LayerKind::Main : LayerKind::Spaced;
    layer.plate = hit.plate;
    layer.point = hit.point;
    layer.normal = fromFront ? hit.normal : -hit.normal;
    layer.fromBehind = !fromFront;
    layer.nominalMm = target_.thicknessAtMm(hit);
    layer.materialFactor = target_.materialFactor(hit.plate, chemical);
    judge(layer);
    if (!layer.resistance.effectiveMm) {
        return Step::Deflected;
    }
    inside_ = holdsMain;
    if (fromFront && !holdsMain) {
        for (const SurfaceHit& each : seam) {
            enteredSpaced_.push_back({shotLine_->layers.size(), each.plate});
        }
    }
    return inside_ && extent_ == Extent::Decision ? Step::Ended : Step::Onward;
}

/// Whether this seam, met from behind, is the way out of a spaced plate that the shot went into.
bool ShotLineTracer::leaveSpacedPlate(Seam seam) {
    const auto entered = std::ranges::find_first_of(enteredSpaced_, seam, {}, &SpacedEntry::plate, &SurfaceHit::plate);
    if (entered == enteredSpaced_.end()) {
        return false;
    }
    std::erase_if(enteredSpaced_, [layer = entered->layer](const SpacedEntry& entry) { return entry.layer == layer; });
    return true;
}

/// Completes the last layer.
void ShotLineTracer::judge(Layer& layer) {
    layer.direction = ray_.direction;

    if (throughALayer_ && parameters_.rules.forShell(parameters_.shell.type).gapLossPerM > 0) {
        layer.gapKeeps = keptAcrossGap(shotLine_->layers.end()[-2], layer, parameters_);
    }
    // Once through a layer a HEAT shell has become a jet.
    const bool mayRicochet = !throughALayer_ || parameters_.shell.type != ShellType::Heat;
    Judged& last = judged_[std::min(shotLine_->layers.size(), judged_.size()) - 1];
    Layer& known = last.layer;
    const auto given = [](Layer& own) {
        return std::tie(own.normal, own.direction, own.plate, own.box, own.kind, own.nominalMm, own.materialFactor);
    };
    if (given(known) != given(layer) || last.mayRicochet != mayRicochet) {
        given(known) = given(layer);
        last.mayRicochet = mayRicochet;
        known.angleDeg = angleBetweenDeg(-layer.direction, layer.normal);
        known.resistance = resistanceOf(known, parameters_, mayRicochet);
    }
    layer.angleDeg = known.angleDeg;
    layer.resistance = known.resistance;
    if (target_.entry(layer.plate).reactive) {
        meetTile(shotLine_->layers, lastTriangle_, target_, parameters_);
    }
    shareRicochetChance(layer);
    if (deflects(layer.resistance.ricochetChance)) {
        layer.resistance.effectiveMm.reset();
    } else {
        throughALayer_ = true;
    }
}

/// Sheets that lie on each other give a shell one chance to ricochet, that of the likeliest, and not one for each.
void ShotLineTracer::shareRicochetChance(Layer& layer) {
    const std::vector<Layer>& layers = shotLine_->layers;
    const Layer* before = layers.size() > 1 ? &layers[layers.size() - 2] : nullptr;
    const bool isStacked =
        before != nullptr && before->plate && before->resistance.effectiveMm &&
        glm::dot(before->normal, layer.normal) > 0.999 &&
        glm::dot(before->point - layer.point, layer.normal) * 1000 <= before->nominalMm + parameters_.shell.calibreMm;
    const double survived = isStacked ? stackChance_ : 0;
    double& chance = layer.resistance.ricochetChance;
    stackChance_ = std::max(survived, chance);
    chance = survived > 0 ? (stackChance_ - survived) / (1 - survived) : chance;
}

bool ShotLineTracer::deflects(double chance) {
    if (chance == 0 || chance == 1) {
        return chance == 1;
    }
    if (deflections_.random != nullptr) {
        return deflections_.random->between(0, 1) < chance;
    }
    return deflections_.onlyAt ? shotLine_->layers.size() - 1 == *deflections_.onlyAt : chance >= 0.5;
}

/// Turns the ray, and leaves out the crossings that it has just left. In an inside corner, the other wall stays.
void ShotLineTracer::turnByRicochet(const Vec3& point, const Vec3& normal, bool fromBehind) {
    ray_ = {point, glm::normalize(glm::reflect(ray_.direction, normal))};
    if (const std::pair leg(ray_, extent_); std::exchange(secondLeg_, leg) == leg) {
        return;
    }
    target_.posed().findArmourHits(
        ray_, -seamM, secondHits_,
        [this](const SurfaceHit& hit) {
            return extent_ == Extent::Decision && hit.distanceM > 2 * seamM && target_.isMain(hit.plate);
        },
        lastTriangle_);
    std::erase_if(secondHits_, [&](const SurfaceHit& hit) {
        if (hit.distanceM > 2 * seamM) {
            return false;
        }
        if (hit.fromFront == fromBehind) {
            return true;
        }
        const Triangle triangle = target_.posed().triangle(hit.triangle);
        const auto heightM = [&](const Vec3& corner) { return glm::dot(corner - point, normal); };
        return std::max({heightM(triangle.a), heightM(triangle.b), heightM(triangle.c)}) <= seamM;
    });
    groupIntoSeams(secondHits_, secondSeams_);
}

} // namespace glacis
