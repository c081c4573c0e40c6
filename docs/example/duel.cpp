// Fires at a vehicle, flies a shell, and plays a short duel on a level.

#include <glacis/World.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace sim = glacis::sim;

template <typename Value>
Value orExit(sim::Result<Value> result) {
    if (!result) {
        std::fprintf(stderr, "%s\n", result.error().c_str());
        std::exit(2);
    }
    return std::move(*result);
}

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fprintf(stderr, "Usage: duel TANK.gvehicle LEVEL.glevel\n");
        return 2;
    }
    const sim::Vehicle tank = orExit(sim::Vehicle::load(argv[1]));
    const sim::Level level = orExit(sim::Level::load(argv[2]));
    const sim::Shell shell = orExit(sim::Shell::load("75 mm PzGr 39"));
    const sim::Rules rules = orExit(sim::Rules::load("physical"));

    // Straight shots from 500 m ahead, up the front of the vehicle.
    for (const double heightM : {0.5, 1.0, 1.5, 2.0}) {
        const sim::Probe probe{.fromM = {0.5, heightM, 20}, .direction = {0, 0, -1}, .rangeM = 500};
        const sim::Shot shot = orExit(tank.shoot(shell, rules, probe));
        std::printf("shot %s %.6f", sim::spelling(shot.outcome).c_str(), shot.chance);
        for (const sim::Layer& layer : shot.layers) {
            std::printf(" %.4f", layer.angleDeg);
        }
        std::printf("\n");
    }

    // The elevation for a point 1,000 m off, and where the shell is after a second.
    const sim::Flight flight{shell, rules, {}};
    const sim::Vec3 bore = orExit(flight.aim({0, 0, 0}, {0, 0, 1000}));
    const sim::FlightState flown = orExit(flight.after(orExit(flight.launch({0, 0, 0}, bore)), 1));
    std::printf("elevation %.4f mrad, %.0f m in a second\n", std::asin(bore.y) * 1000, flown.positionM.z);

    // One drives across, and the other tracks it and fires after five seconds.
    sim::World world =
        orExit(sim::World::make(level, {{tank, {.name = "Gunner", .atM = {192, 0, 400}}},
                                        {tank, {.name = "Target", .atM = {180, 0, 200}, .headingDeg = 90}}}));
    world.give(0, {.aimAtUnit = 1, .load = shell});
    world.give(1, {.throttle = 0.3});
    for (int step = 0; step < 7 * 120; ++step) {
        if (step == 5 * 120) {
            world.give(0, {.fire = shell});
        }
        world.step();
    }
    for (std::size_t i = 0; i < world.shellCount(); ++i) {
        std::printf("%s\n", world.shell(i).shot.verdict.c_str());
    }
    std::printf("state %016llx\n", static_cast<unsigned long long>(world.stateHash()));
}
