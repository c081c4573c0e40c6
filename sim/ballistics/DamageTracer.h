#pragma once

#include "sim/ballistics/Crossings.h"
#include "sim/ballistics/Fuze.h"
#include "sim/core/Random.h"

namespace glacis {

/// Works out what a shell, its fragments and its burst do to a vehicle's boxes. The rules must go on behind the armour.
/// It keeps its buffers from one shot to the next.
class DamageTracer {
public:
    /// With `KillOnly`, it skips whatever has no bearing on the kill, and lists no fragments and no harms.
    enum class Detail : std::uint8_t { KillOnly, Whole };

    DamageTracer(const Target& target, const ShotParameters& parameters);

    /// `layers` are those that the shell reached. `wallM` is the depth of the wall that let it in. With no `random`,
    /// fragments fly in a fixed even pattern.
    Aftermath afterShot(std::span<const Layer> layers, double wallM, Random* random, Detail detail);
    /// For a shell that bursts near the vehicle without meeting it.
    Aftermath afterNearMiss(const Vec3& point, Random* random);

private:
    /// What breaking a box would mean, for a vehicle whose crew are all in their own seats.
    struct Stake {
        Kill kill = Kill::None;
        bool isCrew = false;
        double leftHp = 0; ///< Before this shot.
        bool wasBroken = false;
    };

    void begin(Random* random, Detail detail);
    Aftermath finish();
    const BehindArmourRules& rules() const { return *parameters_.rules.behindArmour; }
    bool isSettled() const { return detail_ == Detail::KillOnly && aftermath_.kill == Kill::Catastrophic; }
    bool isBroken(std::size_t place) const;
    void judgeKill();
    Harm& hurt(std::size_t place, double damage, double atM);

    void throwCones(const Ray& from, const Vec3& normal, double scale, double startM, ShellType type);
    void throwFragment(const Ray& ray, double piercesMm, double startM, bool isFromBurst);
    double costMm(const Crossing& crossing, const Vec3& direction) const;

    void burst(const Burst& at, bool isInside);
    void blastBox(const Target::PlacedBox& placed, const Burst& at, double blastMm, double reachM);
    void breachWall(const Burst& at, double blastMm, double reachM);

    const Target& target_;
    const ShotParameters& parameters_;
    CrossingFinder finder_;
    std::vector<Stake> stakes_; ///< These two are by each box's place in the vehicle's list.
    std::vector<Harm> harms_;
    double thinnestMainMm_ = infinity; ///< A weaker blast than this cannot get in.
    Aftermath aftermath_;
    Random* random_ = nullptr;
    Detail detail_ = Detail::Whole;
};

} // namespace glacis
