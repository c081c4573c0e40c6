#include "editor/level/LevelProblem.h"
#include "editor/level/objects/ObjectEdits.h"
#include "sim/model/level/Mobility.h"

namespace glacis {
namespace {

struct StandingFault {
    LevelFault fault = LevelFault::UnderWater;
    std::string words;
};

/// Whether any of a prop's surface is within a hull, or the hull is within the prop.
bool overlapsProp(const DetailedModel& prop, const Mat4& toHull, const Bounds& hullM) {
    if (prop.boundsM.transformed(toHull).gapTo(hullM) > 0) {
        return false;
    }
    const Mesh& mesh = prop.mesh(prop.model.mesh.triangles.size() > 5000 ? prop.coarser.size() : 0);
    const Vec3 halfM = hullM.size() / 2.0;
    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
        const Triangle own = mesh.triangle(number);
        const auto placed = [&](const Vec3& corner) { return (transformed(toHull, corner) - hullM.centre()) / halfM; };
        // In this space the hull is a cube, and the test uses a sphere, which ignores its corners.
        if (glm::length(Triangle{placed(own.a), placed(own.b), placed(own.c)}.closestPoint(Vec3(0))) < 1.1) {
            return true;
        }
    }
    return std::ranges::all_of(std::array{axisX, -axisX, axisY, axisZ, -axisZ}, [&](const Vec3& way) {
        return distanceToModel(prop, toHull, {hullM.centre(), way}).has_value();
    });
}

/// Returns why the unit cannot stand at `atM`, if it cannot. The point must be on the terrain.
std::optional<StandingFault> faultOfStanding(const CheckedLevel& checked, const Unit& unit, const Vec2& atM,
                                             const Transform& stance) {
    const UnitVehicle& vehicle = *checked.vehicleCache[unit.vehicle];
    const GroundPoint ground = groundAt(checked.ground, atM).value();
    if (const double depthM = waterDepthAt(checked.level, checked.ground, ground.positionM);
        depthM > vehicle.specs.wadingDepthM) {
        return StandingFault{LevelFault::UnderWater, fmt::format("is in {} m of water", formatNumber(depthM))};
    }
    const Bounds hullM{atHeight(-vehicle.footprintM / 2.0, 0.3),
                       atHeight(vehicle.footprintM / 2.0, std::max(vehicle.topM, 0.5))};
    std::optional<StandingFault> inside;
    forEachSolid(checked.level, checked.ground, checked.ground.samplesAround(atM, 60), std::not_fn(&ObjectKind::isTree),
                 [&](const ObjectKind& kind, const Mat4& placement) {
                     if (!inside && overlapsProp(*kind.shape, stance.inverse().matrix() * placement, hullM)) {
                         inside = {LevelFault::InsideProp, kind.name == Building::noun
                                                               ? "is inside a building"
                                                               : fmt::format("is inside a prop: {}", kind.name)};
                     }
                 });
    if (inside) {
        return inside;
    }
    const double slopeDeg = angleBetweenDeg(stance.rotation[1], axisY);
    const double limitDeg = gradeToDeg(steepestGrade(vehicle.specs, checked.level.surfaces.of(ground.mix)));
    if (slopeDeg > limitDeg + 0.01) {
        return StandingFault{LevelFault::TooSteep,
                             fmt::format("stands on {:.0f}° of {}, and can climb {:.0f}° there", slopeDeg,
                                         checked.level.surfaces.type(ground.mix.strongest()).name, limitDeg)};
    }
    return std::nullopt;
}

std::optional<Vec2> nearestFirmGround(const CheckedLevel& checked, const Unit& unit) {
    const Vec2 footprintM = checked.vehicleCache[unit.vehicle]->footprintM;
    for (int ring = 0; ring < 50; ++ring) {
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 15) {
            const Vec2 atM =
                glm::round((unit.atM + towardHeading(bearingDeg) * (2 * std::pow(1.15, ring))) * 100.0) / 100.0;
            const std::optional<Transform> stance = standOn(checked.ground, atM, unit.headingDeg, footprintM);
            if (stance && waterDepthAt(checked.level, checked.ground, stance->translation) == 0 &&
                !faultOfStanding(checked, unit, atM, *stance)) {
                return atM;
            }
        }
    }
    return std::nullopt;
}

} // namespace

void checkStanding(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    for (const Unit& unit : checked.level.units) {
        const std::optional<Transform> stance =
            standOn(checked.ground, unit.atM, unit.headingDeg, checked.vehicleCache[unit.vehicle]->footprintM);
        const std::optional<StandingFault> fault =
            stance ? faultOfStanding(checked, unit, unit.atM, *stance) : std::nullopt;
        if (!fault) {
            continue;
        }
        LevelProblem& problem = problems.emplace_back(
            LevelProblem{fault->fault, fault->fault == LevelFault::TooSteep ? Severity::Warning : Severity::Error,
                         unit.name + ' ' + fault->words, unit.atM, unit.id});
        if (const std::optional<Vec2> firmM = nearestFirmGround(checked, unit)) {
            problem.fixes.push_back(fixByMoving("Move to firm ground", &Level::units, unit.id, *firmM));
        }
        problem.fixes.push_back(fixByDeleting("Delete the unit", &Level::units, unit.id));
    }
}

} // namespace glacis
