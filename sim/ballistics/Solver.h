#pragma once

#include "sim/ballistics/DamageTracer.h"
#include "sim/ballistics/InnerPath.h"
#include "sim/ballistics/ShotLine.h"

namespace glacis {

/// Looks up the shell and the rules. Fails if either is missing.
Result<ShotParameters> loadShotParameters(const Firing& firing);

/// What a map keeps of a shot with no seed.
struct ShotSummary {
    Outcome outcome = Outcome::Miss;
    bool leak = false;
    Kill kill = Kill::None; ///< Set only where kills were asked for.
    float chance = 0;
    /// The sum over all layers up to the deciding main plate, whether the shell gets that far or not. 0 where there
    /// is no such plate.
    float effectiveMm = 0;
    float angleDeg = 0; ///< At the first main plate, or where there is none, at the first layer.

    bool operator==(const ShotSummary&) const = default;
};

/// Whether a summary includes the kill, which takes a hundred times as long.
enum class Kills : std::uint8_t { Skipped, Found };

/// The one armour solver, for any number of shots of one shell at one target. Both must outlive it. Rays are in
/// vehicle space. Each thread needs its own, which may be a copy of an unused one.
class Solver {
public:
    Solver(const Target& target, const ShotParameters& parameters, Kills kills = Kills::Skipped);

    /// With no `random`, the roll is 1 and it ricochets where that is likely.
    ShotResult resolve(const Ray& ray, Random* random = nullptr);
    ShotSummary summarise(const Ray& ray);
    /// For a caller that has found the crossings and the boxes itself: see `ShotLineTracer::aim`.
    ShotSummary summarise(const Ray& ray, std::span<SurfaceHit> hits, std::span<const Target::PlacedBox> boxes);

private:
    /// A summary, with the faces that it holds for.
    struct Known {
        ShotSummary summary;
        bool mayRicochet = false;
        LegFaces first;
        LegFaces afterRicochet;
    };

    ShotSummary summariseAimed();
    /// Takes a shot on from the layers that decided it, and adds those that it meets inside.
    Aftermath goBehindArmour(std::vector<Layer>& layers, Outcome outcome, double rolledMm, Random* random,
                             DamageTracer::Detail detail);
    /// `shotLine_` must be one shot line of the ray that the tracer is aimed along.
    double chanceOfPenetration();
    double chanceAlong(const ShotLine& shotLine) const;

    const Target& target_;
    const ShotParameters& parameters_;
    double penetrationMm_;
    bool findsKills_;
    ShotLineTracer tracer_;
    InnerPath innerPath_;
    DamageTracer damage_;
    bool isRepeatable_ = false; ///< Whether the last summary holds for any ray that meets the same faces.
    bool mayRicochet_ = false;  ///< Whether a ricochet came into it.
    std::vector<Known> known_;  ///< By a hash of the triangle.
    ShotLine shotLine_;
    ShotLine straight_;
    ShotLine branch_;
};

inline ShotResult resolveShot(const Target& target, const ShotParameters& parameters, const Ray& ray,
                              Random* random = nullptr) {
    return Solver(target, parameters).resolve(ray, random);
}

/// The least square-on penetration that gets through layers, up to the main plate that decides. Infinite with none.
double neededPenetrationMm(std::span<const Layer> layers, const ShotParameters& parameters);

} // namespace glacis
