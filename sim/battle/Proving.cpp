#include "sim/battle/Proving.h"

#include "sim/world/World.h"

#include <tbb/parallel_invoke.h>

namespace glacis {
namespace {

/// Ground whose height depends only on how far north of its middle a point is.
Terrain groundOfProfile(double cellM, GridPoint chunks, const std::function<double(double northM)>& heightAtM) {
    constexpr int tiles = 16;
    Terrain terrain{.tiles = tiles, .cellM = cellM};
    GridRect::ofSize(chunks.x, chunks.z).forEach([&](GridPoint place) {
        HeightRaster heights(GridRect::ofSize(tiles + 1, tiles + 1));
        heights.rect.forEach([&](GridPoint p) {
            heights[p] = static_cast<float>(heightAtM((tiles * (chunks.z / 2.0 - place.z) - p.z) * cellM));
        });
        Chunk chunk;
        chunk.setHeights(std::move(heights));
        terrain.chunks.set(place, std::move(chunk));
    });
    return terrain;
}

/// One vehicle on ground of its own.
class ProvingCourse {
public:
    /// The vehicle starts that far south of the middle.
    ProvingCourse(const SharedVehicleType& type, Terrain ground, double southM, double headingDeg) {
        WorldSetup setup;
        setup.level.terrain = std::move(ground);
        startM_ = onMap(setup.level.terrain.boundsM().centre()) + Vec2(0, southM);
        setup.units.push_back({{.atM = startM_, .headingDeg = headingDeg}, type});
        world_ = World::make(std::move(setup)).value();
        run(3);
    }
    /// An even slope that rises to the north.
    ProvingCourse(const SharedVehicleType& type, double slopeDeg, double headingDeg = 0)
        : ProvingCourse(type,
                        groundOfProfile(slopeDeg == 0 ? 2000 : 50, {1, 1},
                                        [=](double northM) { return northM * std::tan(glm::radians(slopeDeg)); }),
                        0, headingDeg) {}

    double northOfStartM() const { return startM_.y - state().hull.translation.z; }
    bool isUpright() const { return state().hull.rotation[1].y > 0.3; }
    /// Sets off at a walking pace, so that it does not jump.
    void crawl() {
        constexpr double walkingKmh = 4;
        give({.throttle = std::min(walkingKmh / std::max(world_->tanks().front().specs.topSpeedKmh, 0.1), 1.0)});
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
    Vec2 startM_{0};
};

/// Finds by halving the most that a vehicle passes, to within `leastStep`.
double mostThatPasses(double upTo, double leastStep, const std::function<bool(double)>& passes) {
    Range range{0, upTo};
    while (range.max - range.min > leastStep) {
        const double tried = (range.min + range.max) / 2;
        (passes(tried) ? range.min : range.max) = tried;
    }
    return range.min;
}

bool climbs(const SharedVehicleType& type, double slopeDeg) {
    ProvingCourse course(type, slopeDeg);
    const double startM = course.state().hull.translation.y;
    course.give({.throttle = 1});
    course.run(12);
    return course.speedMps() > 0.2 && course.state().hull.translation.y > startM && course.isUpright();
}

/// It must cross the slope, and slide down by less than a tenth of the way that it goes.
bool holdsSideSlope(const SharedVehicleType& type, double slopeDeg) {
    ProvingCourse course(type, slopeDeg, 90);
    course.crawl();
    const double startM = course.state().hull.translation.x;
    course.run(8);
    return course.isUpright() && -course.northOfStartM() < (course.state().hull.translation.x - startM) / 10;
}

/// The obstacle begins at the middle of the ground and is `lengthM` long. The vehicle must end up clear beyond it.
bool crosses(const SharedVehicleType& type, double cellM, double lengthM,
             const std::function<double(double)>& heightAtM) {
    const double hullM = type->chassisM.size().z;
    const double runUpM = hullM * 0.6 + type->chassisM.centre().z;
    const int across = static_cast<int>(std::ceil(type->chassisM.size().x * 3 / (16 * cellM)));
    ProvingCourse course(type, groundOfProfile(cellM, {across, 12}, heightAtM), runUpM, 0);
    const auto isOver = [&] { return course.northOfStartM() > runUpM + lengthM + hullM * 0.6; };
    course.crawl();
    // It has failed once it has got no further for a while.
    for (double beforeM = -infinity; !isOver() && course.northOfStartM() > beforeM + hullM / 50;) {
        beforeM = course.northOfStartM();
        course.run(1.5, isOver);
    }
    return isOver() && course.isUpright() && course.state().hull.translation.y > heightAtM(hullM * 2) - hullM * 0.1;
}

void addObstacles(std::vector<ProvedFigure>& figures, const SharedVehicleType& type) {
    const double hullM = type->chassisM.size().z;
    ProvedFigure side{"side_slope_deg", "Side slope", "°"};
    ProvedFigure step{"step_m", "Step", "m"};
    ProvedFigure trench{"trench_m", "Trench", "m"};
    // Colliding with fine ground is slow, so the cells are coarse, and are fitted to the trench.
    const auto crossesTrench = [&](double widthM) {
        const double cellM = widthM / std::ceil(widthM / (hullM / 40));
        return crosses(type, cellM, widthM, [=](double northM) {
            return northM > cellM / 2 && northM < widthM - cellM / 2 ? -hullM / 2 : 0;
        });
    };
    const auto climbsStep = [&](double heightM) {
        return crosses(type, hullM / 40, 0, [=](double northM) { return northM > 0 ? heightM : 0; });
    };
    tbb::parallel_invoke([&] { side.value = mostThatPasses(64, 0.5, std::bind_front(holdsSideSlope, type)); },
                         [&] { step.value = mostThatPasses(hullM * 0.32, hullM / 190, climbsStep); },
                         [&] { trench.value = mostThatPasses(hullM * 0.8, hullM / 75, crossesTrench); });
    figures.insert(figures.end(), {side, step, trench});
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
    flat.run(specs.gearsKmh.empty() ? 90 : 200, [&] { return speedsMps.emplace_back(flat.speedMps()) == infinity; });
    const double topMps = flat.speedMps();
    figures.push_back({"top_speed_kmh", "Top speed", "km/h", topMps * 3.6,
                       specs.gearsKmh.empty()
                           ? specs.topSpeedKmh
                           : levelSpeedKmh(specs, SurfaceTable{}[Surface::Grass].rollingResistance)});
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
    figures.push_back({"steepest_climb_deg", "Steepest climb", "°",
                       mostThatPasses(64, 0.25, std::bind_front(climbs, type)),
                       gradeToDeg(steepestGrade(specs, SurfaceTable{}[Surface::Grass]))});

    ProvingCourse slope(type, 25);
    slope.run(7);
    const Vec3 parkedM = slope.state().hull.translation;
    slope.run(60);
    figures.push_back(
        {"creep_mm", "Creep in a minute on 25°", "mm", glm::distance(parkedM, slope.state().hull.translation) * 1000});
    addObstacles(figures, type);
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
