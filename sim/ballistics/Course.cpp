#include "sim/ballistics/Course.h"

#include "sim/ballistics/Resistance.h"

#include <algorithm>
#include <span>

namespace glacis {
namespace {

/// Crossings this close together are one place on the armour.
constexpr double seamM = 1e-4;

/// Plate crossings at one place that face the same way.
using Seam = std::span<const SurfaceHit>;

struct BoxEntry {
    const Box* box = nullptr;
    double distanceM = 0;
    Vec3 normal{0};

    /// Flush with a plate, a track is outside it and a module inside.
    double orderM() const { return distanceM + (box->kind == BoxKind::Track ? -seamM : seamM); }
};

/// Sorts the hits and cuts them into seams, with the fronts of each place before its backs.
std::vector<Seam> groupIntoSeams(std::vector<SurfaceHit>& hits) {
    std::ranges::sort(hits, {}, [](const SurfaceHit& hit) { return std::pair(hit.distanceM, hit.triangle); });
    std::vector<Seam> seams;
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
    return seams;
}

class CourseTracer {
public:
    CourseTracer(const Target& target, const Round& round, const Ray& ray)
        : target_(target), round_(round), ray_(ray) {}

    Course trace() {
        std::vector<SurfaceHit> hits = target_.posed().armourHits(ray_, 0);
        if (followLeg(hits) == Step::Deflected) {
            // A second ricochet ends the shot, so there is no third leg.
            hits = hitsAfterRicochet();
            followLeg(hits);
        }
        return std::move(course_);
    }

private:
    enum class Step : std::uint8_t { Onward, Deflected, Ended };

    Step followLeg(std::vector<SurfaceHit>& hits) {
        const std::vector<BoxEntry> boxes = boxesAhead();
        auto box = boxes.begin();
        for (const Seam seam : groupIntoSeams(hits)) {
            for (; box != boxes.end() && box->orderM() < seam.front().distanceM; ++box) {
                meetBox(*box);
            }
            if (const Step step = meetSeam(seam); step != Step::Onward) {
                return step;
            }
        }
        std::for_each(box, boxes.end(), [this](const BoxEntry& entry) { meetBox(entry); });
        return Step::Ended;
    }

    std::vector<BoxEntry> boxesAhead() {
        std::vector<BoxEntry> entries;
        for (const Target::PlacedBox& placed : target_.boxes()) {
            const Box& box = target_.box(placed);
            const std::optional<Passage> passage =
                passageThrough(box.ownBounds(), placed.placement.inverse().ray(ray_));
            if (!passage || passage->leaveM < 0 || std::ranges::count(freeBoxes_, box.id) > 0) {
                continue;
            }
            if (passage->enterM < 0) {
                freeBoxes_.push_back(box.id);
            } else {
                entries.push_back({&box, passage->enterM, placed.placement.rotation * passage->enterNormal});
            }
        }
        std::ranges::sort(entries, {}, [](const BoxEntry& entry) { return std::pair(entry.orderM(), entry.box->id); });
        return entries;
    }

    void meetBox(const BoxEntry& entry) {
        const Box& box = *entry.box;
        freeBoxes_.push_back(box.id);
        if (!inside_ || box.kind == BoxKind::Module) {
            addLayer({.name = box.name,
                      .kind = box.kind == BoxKind::Track ? LayerKind::Track : LayerKind::Module,
                      .box = box.id,
                      .point = ray_.at(entry.distanceM),
                      .normal = entry.normal,
                      .nominalMm = box.thicknessMm});
        }
    }

    bool isMain(const SurfaceHit& hit) const { return target_.plate(hit.plate).kind == PlateKind::Main; }

    Step meetSeam(Seam seam) {
        const bool holdsMain = std::ranges::any_of(seam, [this](const SurfaceHit& hit) { return isMain(hit); });
        if (inside_) {
            course_.farWall = holdsMain ? std::optional(seam.front().point) : std::nullopt;
            return holdsMain ? Step::Ended : Step::Onward;
        }
        const bool fromFront = seam.front().fromFront;
        const bool isWayOut = !fromFront && leaveSpacedPlate(seam);
        if (isWayOut && !holdsMain) {
            return Step::Onward;
        }

        const SurfaceHit& hit = *std::ranges::max_element(seam, {}, [&](const SurfaceHit& candidate) {
            const double thicknessMm =
                target_.plate(candidate.plate).thicknessMm * target_.materialFactor(candidate.plate);
            return isWayOut && !isMain(candidate) ? 0
                                                  : thicknessMm / std::abs(glm::dot(candidate.normal, ray_.direction));
        });
        const Plate& plate = target_.plate(hit.plate);
        // Where a spaced plate stands for a main one too, it must decide like one, or the seam would be a hole.
        const Layer& layer = addLayer({.name = plate.name,
                                       .kind = holdsMain ? LayerKind::Main : LayerKind::Spaced,
                                       .plate = plate.id,
                                       .point = hit.point,
                                       .normal = fromFront ? hit.normal : -hit.normal,
                                       .fromBehind = !fromFront,
                                       .nominalMm = plate.thicknessMm,
                                       .materialFactor = target_.materialFactor(plate.id)});
        if (!layer.resistance.effectiveMm) {
            return Step::Deflected;
        }
        inside_ = holdsMain;
        if (fromFront && !holdsMain) {
            std::vector<PlateId>& entered = enteredSpaced_.emplace_back();
            std::ranges::transform(seam, std::back_inserter(entered), &SurfaceHit::plate);
        }
        return Step::Onward;
    }

    /// Whether this seam, met from behind, is the way out of a spaced plate that the shot went into.
    bool leaveSpacedPlate(Seam seam) {
        const auto entered = std::ranges::find_if(enteredSpaced_, [&](const std::vector<PlateId>& plates) {
            return std::ranges::find_first_of(seam, plates, {}, &SurfaceHit::plate) != seam.end();
        });
        if (entered == enteredSpaced_.end()) {
            return false;
        }
        enteredSpaced_.erase(entered);
        return true;
    }

    const Layer& addLayer(Layer layer) {
        layer.direction = ray_.direction;
        layer.angleDeg = angleBetweenDeg(-ray_.direction, layer.normal);
        if (throughALayer_) {
            const Layer& last = course_.layers.back();
            const double gapM = std::max(0.0, glm::distance(last.point, layer.point) - last.nominalMm / 1000);
            layer.gapKeeps = std::max(0.0, 1 - round_.rules.forShell(round_.shell.type).gapLossPerM * gapM);
        }
        // Once through a layer a HEAT shell has become a jet.
        layer.resistance = resistanceOf(layer, round_, !throughALayer_ || round_.shell.type != ShellType::Heat);
        throughALayer_ = throughALayer_ || layer.resistance.effectiveMm.has_value();
        return course_.layers.emplace_back(std::move(layer));
    }

    /// Turns the ray, and leaves out the crossings that it has just left. In an inside corner, the other wall stays.
    std::vector<SurfaceHit> hitsAfterRicochet() {
        const Layer& left = course_.layers.back();
        ray_ = {left.point, glm::normalize(glm::reflect(ray_.direction, left.normal))};
        std::vector<SurfaceHit> hits = target_.posed().armourHits(ray_, -seamM);
        std::erase_if(hits, [&](const SurfaceHit& hit) {
            if (hit.distanceM > 2 * seamM) {
                return false;
            }
            const Triangle triangle = target_.posed().triangle(hit.triangle);
            const auto heightM = [&](const Vec3& corner) { return glm::dot(corner - left.point, left.normal); };
            const bool standsInTheWay =
                std::max({heightM(triangle.a), heightM(triangle.b), heightM(triangle.c)}) > seamM;
            return !standsInTheWay || hit.fromFront == left.fromBehind;
        });
        return hits;
    }

    const Target& target_;
    const Round& round_;
    Ray ray_;
    Course course_;
    bool throughALayer_ = false;
    bool inside_ = false;
    std::vector<BoxId> freeBoxes_;
    std::vector<std::vector<PlateId>> enteredSpaced_; ///< For each entry, the plates that met at its seam.
};

} // namespace

Course traceCourse(const Target& target, const Round& round, const Ray& ray) {
    return CourseTracer(target, round, ray).trace();
}

} // namespace glacis
