#include "sim/battle/Proving.h"

#include "sim/world/World.h"

namespace glacis {
namespace {

/// One vehicle, facing up an even slope that rises to the north.
class ProvingCourse {
public:
    ProvingCourse(const SharedVehicleType& type, double slopeDeg) {
        WorldSetup setup;
        Terrain& terrain = setup.level.terrain = {.tiles = 16, .cellM = slopeDeg == 0 ? 2000.0 : 50.0};
        HeightRaster heights(GridRect::ofSize(17, 17));
        heights.rect.forEach([&](GridPoint p) {
            heights[p] = static_cast<float>((8 - p.z) * terrain.cellM * std::tan(glm::radians(slopeDeg)));
        });
        Chunk chunk;
        chunk.setHeights(std::move(heights));
        terrain.chunks.set({}, std::move(chunk));
        setup.units.push_back({{.atM = Vec2(8 * terrain.cellM)}, type});
        world_ = World::make(std::move(setup)).value();
        run(3);
    }

    const UnitState& state() const { return world_->tanks().front().state; }
    double speedMps() const { return glm::dot(state().velocityMps, state().hull.rotation[2]); }
    void give(const Order& order) { world_->give(0, order); }
    /// For that long, or until the test holds. Returns the time that it took.
    double run(double seconds, const std::function<bool()>& isDone = {}) {
        const double startS = world_->timeS();
        while (world_->timeS() - startS < seconds - stepS / 2 && !(isDone && isDone())) {
            world_->step();
        }
        return world_->timeS() - startS;
    }

private:
    std::unique_ptr<World> world_;
};

double steepestClimbDeg(const SharedVehicleType& type) {
    Range slopeDeg{0, 64};
    while (slopeDeg.max - slopeDeg.min > 0.25) {
        const double triedDeg = (slopeDeg.min + slopeDeg.max) / 2;
        ProvingCourse course(type, triedDeg);
        const double startM = course.state().hull.translation.y;
        course.give({.throttle = 1});
        course.run(12);
        (course.speedMps() > 0.2 && course.state().hull.translation.y > startM &&
                 course.state().hull.rotation[1].y > 0.3
             ? slopeDeg.min
             : slopeDeg.max) = triedDeg;
    }
    return slopeDeg.min;
}

} // namespace

Result<std::vector<ProvedFigure>> prove(const SharedVehicleType& original) {
    if (original->springs[0].empty()) {
        return fail("{} {}", original->vehicle.name, original->warnings.front());
    }
    // Its shells have no part in this, and may be missing.
    VehicleType unarmed = *original;
    std::ranges::for_each(unarmed.vehicle.specs.weapons, [](Weapon& weapon) { weapon.shells.clear(); });
    const auto type = std::make_shared<const VehicleType>(std::move(unarmed));
    const Specs& specs = type->vehicle.specs;
    std::vector<ProvedFigure> figures;

    ProvingCourse flat(type, 0);
    flat.give({.throttle = 1});
    std::vector<double> speedsMps;
    flat.run(90, [&] { return speedsMps.emplace_back(flat.speedMps()) == infinity; });
    const double topMps = flat.speedMps();
    figures.push_back({"top_speed_kmh", "Top speed", "km/h", topMps * 3.6, specs.topSpeedKmh});
    figures.push_back(
        {"time_to_speed_s", "Time to 90% of it", "s",
         static_cast<double>(std::ranges::find_if(speedsMps, [&](double mps) { return mps >= topMps * 0.9; }) -
                             speedsMps.begin()) *
             stepS});
    const Vec3 brakedAtM = flat.state().hull.translation;
    flat.give({.throttle = 0});
    flat.run(60, [&] { return flat.speedMps() < 0.01; });
    figures.push_back(
        {"braking_distance_m", "Braking distance", "m", glm::distance(brakedAtM, flat.state().hull.translation)});
    flat.give({.throttle = -1});
    flat.run(30);
    figures.push_back({"reverse_speed_kmh", "Reverse speed", "km/h", -flat.speedMps() * 3.6, specs.reverseSpeedKmh});

    flat.give({.throttle = 0, .steer = 1});
    flat.run(8);
    double turnedDeg = 0;
    double lastDeg = flat.state().headingDeg();
    const double turningS = flat.run(4, [&] {
        turnedDeg += std::remainder(flat.state().headingDeg() - std::exchange(lastDeg, flat.state().headingDeg()), 360);
        return false;
    });
    figures.push_back({"pivot_deg_s", "Pivot rate", "°/s", turnedDeg / (turningS - stepS), specs.hullDegS});
    figures.push_back({"steepest_climb_deg", "Steepest climb", "°", steepestClimbDeg(type),
                       gradeToDeg(steepestGrade(specs, SurfaceTable{}[Surface::Grass]))});

    ProvingCourse slope(type, 25);
    slope.run(7);
    const Vec3 parkedM = slope.state().hull.translation;
    slope.run(60);
    figures.push_back(
        {"creep_mm", "Creep in a minute on 25°", "mm", glm::distance(parkedM, slope.state().hull.translation) * 1000});
    return figures;
}

std::string describeProof(std::span<const ProvedFigure> figures) {
    std::string text;
    for (const ProvedFigure& figure : figures) {
        text += fmt::format("{}: {}{}{}{}\n", figure.label, formatNumber(figure.value, 2),
                            figure.unit.starts_with("°") ? "" : " ", figure.unit,
                            figure.stated ? fmt::format(" (its figures give {})", formatNumber(*figure.stated)) : "");
    }
    return text;
}

} // namespace glacis
