#pragma once

#include "sim/model/level/GroundReader.h"
#include "sim/model/level/Mobility.h"

namespace glacis {

constexpr double stepsPerS = 120;
constexpr double stepS = 1 / stepsPerS;

/// One ray of a suspension.
struct Spring {
    Vec3 restM{0};    ///< Where it meets the ground at its sag, from the centre of mass.
    double share = 0; ///< The share of the weight that it carries at rest.
    double sagM = 0.15;
    double travelM = 0.3;
    double dampingRatio = 0.5;
    bool isLeft = false;
};

/// Merges springs into at most `most`, keeping the stiffness and the spread of each side.
std::vector<Spring> fewerSprings(std::span<const Spring> springs, std::size_t most);

/// The pose and the velocities of a body's centre of mass.
struct Motion {
    Transform pose;
    Vec3 velocityMps{0};
    Vec3 spinRadS{0};
};

/// The ground or the prop under one suspension ray.
struct Footing {
    double riseM = 0; ///< Above the spring's rest, along the hull's own vertical.
    Vec3 normal = axisY;
    Vec3 velocityMps{0};
    Traction traction;
};

/// The suspension and the tracks. All forces are per kilogram, so no mass makes it unstable.
class Chassis {
public:
    struct Controls {
        double throttle = 0;
        double steer = 0;
        std::array<bool, 2> tracksRun{true, true}; ///< Right, then left.
    };
    struct Surroundings {
        const Terrain& ground;
        const SurfaceTable& surfaces;
        GroundReader& reader;
        /// If set, it returns the prop, if any, that is under a spring's rest position.
        std::function<std::optional<Footing>(std::size_t spring, const Vec3& restM)> onProps;
    };
    struct Contact {
        double riseM = -infinity;
        double loadMps = 0; ///< These are the last step's impulses for each kilogram.
        Vec2 gripMps{0};    ///< Along the track, and across it.
        Vec3 pushMps{0};    ///< Both together, in the world.
    };

    /// Adds gravity, the springs and the tracks' grip to the velocities, for one step.
    void step(Motion& motion, std::span<const Spring> springs, const Vec3& gyrationM2, const Specs& specs,
              const Controls& controls, const Surroundings& around);

    const std::vector<Contact>& contacts() const { return contacts_; }
    /// How far each track has run: right, then left.
    const std::array<double, 2>& runM() const { return runM_; }

private:
    struct Row;
    struct Drive {
        std::array<double, 2> beltsMps{};
        double wantedMps = 0; ///< What the engine or the brakes should add to the hull's speed.
    };

    std::optional<Footing> footingOf(const Vec3& restM, const Vec3& up, const Surroundings& around, std::size_t spring);
    void matchContacts(std::size_t count);
    Drive drive(double speedMps, double yawRadS, double halfGaugeM, const Specs& specs, const Controls& controls);

    std::vector<Contact> contacts_;
    std::optional<SurfaceMix> lastMix_;
    Traction lastTraction_; ///< The traction of that mix, which the next ray most likely meets too.
    std::array<double, 2> runM_{};
    double slipMps_ = 0; ///< How much faster than the hull the tracks must run, to pull as hard as is asked.
    double turnRadS_ = 0;
    double trimRadS_ = 0; ///< The extra rate of turn that makes up for the tracks' scrub.
};

} // namespace glacis
