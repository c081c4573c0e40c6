#include "editor/vehicle/rig/ShapeEdits.h"

#include "editor/import/rig/FoundRig.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

/// Transforms everything that has a position, but not the import settings.
void transformVehicle(Vehicle& vehicle, const Mat4& matrix) {
    const double scale = glm::length(Vec3(matrix[0]));
    const Mat3 rotation = Mat3(matrix) / scale;
    const auto move = [&](Vec3& point) { point = glm::round(transformed(matrix, point) * 1e6) / 1e6 + 0.0; };
    const auto resize = [&](double& lengthM) {
        lengthM = std::clamp(std::round(lengthM * scale * 1e6) / 1e6, limits::lengthM.min, limits::lengthM.max);
    };
    auto model = std::make_shared<Model>(*vehicle.model);
    transformModel(*model, matrix);
    vehicle.model = std::move(model);
    for (Part& part : vehicle.parts) {
        move(part.pivotM);
        if (part.muzzleM) {
            move(*part.muzzleM);
        }
    }
    for (Box& box : vehicle.boxes) {
        move(box.centreM);
        for (int axis = 0; axis < 3; ++axis) {
            resize(box.sizeM[axis]);
        }
        box.rotationDeg = anglesOfRotation(rotation * rotationOfAngles(box.rotationDeg));
    }
    for (Plate& plate : vehicle.plates) {
        for (ThicknessPoint& point : plate.thicknessPoints) {
            move(point.atM);
            if (point.radiusM > 0) {
                resize(point.radiusM);
            }
        }
    }
    for (Weapon& weapon : vehicle.specs.weapons) {
        if (weapon.muzzleM) {
            move(*weapon.muzzleM);
        }
    }
    for (SuspensionPoint& point : vehicle.suspension) {
        move(point.positionM);
        resize(point.radiusM);
        resize(point.travelM);
        resize(point.sagM);
    }
    for (SavedShot& shot : vehicle.shots) {
        shot.ray = {transformed(matrix, shot.ray.origin), glm::normalize(rotation * shot.ray.direction)};
    }
    for (ImportWarning& warning : vehicle.source.warnings) {
        warning.place = warning.place.transformed(matrix);
    }
    if (vehicle.specs.centreOfMassM) {
        move(*vehicle.specs.centreOfMassM);
    }
}

enum class Regrounding : std::uint8_t { Kept, Reset };

Result<> rigAnew(Vehicle& vehicle, Regrounding footing) {
    const MeshTopology topology(vehicle.mesh());
    const TriangleList visible =
        trianglesWhere(vehicle, [&](TriangleNumber number) { return !vehicle.isOnArmourMesh(number); });
    const rig::Shape whole(*vehicle.model, &topology, Mat3(1), rig::islandsOf(topology, visible));
    const rig::VehicleIslands islands = rig::sortIntoVehicles(whole, rig::Packs::KeepWhole)[0];
    const rig::FoundRig found = rig::findRig(rig::ownShape(whole, islands, Mat3(1)), whole, islands);
    const Vehicle before = vehicle;
    const Vec3 shiftM = footing == Regrounding::Reset ? -found.origin() : Vec3(0);
    const Mat4 shift = Transform{.translation = shiftM}.matrix();
    if (footing == Regrounding::Reset) {
        transformVehicle(vehicle, shift);
        vehicle.source.settings.offsetM += shiftM;
        vehicle.parts.front().pivotM = Vec3(0);
    }
    std::erase_if(vehicle.source.warnings,
                  [](const ImportWarning& warning) { return warning.kind == WarningKind::Rig; });
    rig::applyRig(vehicle, found, shift);
    // A part's custom properties go to the new part with the same name.
    for (Part& part : vehicle.parts) {
        const Part* old = findByName(before.parts, part.name);
        part.properties = old != nullptr ? old->properties : part.properties;
    }
    for (Box& box : vehicle.boxes) {
        if (const Box* old = findByName(before.boxes, box.name); old != nullptr && box.kind == BoxKind::Track) {
            std::tie(box.thicknessMm, box.hitPoints, box.properties) =
                std::tie(old->thicknessMm, old->hitPoints, old->properties);
        }
        if (findById(vehicle.parts, box.part) == nullptr) {
            const Role role = findById(before.parts, box.part)->role;
            const Part* heir = role == Role::Turret ? mainTurret(vehicle)
                               : role == Role::Gun  ? mainGun(vehicle)
                                                    : nullptr;
            box.part = heir != nullptr ? heir->id : vehicle.root();
        }
    }
    for (Weapon& weapon : vehicle.specs.weapons) {
        const Part* heir = weapon.gun ? findByName(vehicle.parts, findById(before.parts, weapon.gun)->name) : nullptr;
        weapon.gun = heir != nullptr ? heir->id : weapon.gun;
    }
    remountWeapons(vehicle);
    shareOutArmourMesh(vehicle);
    return {};
}

} // namespace

double hullLengthM(const Vehicle& vehicle) {
    return hullBounds(vehicle, measureParts(vehicle)).size().z;
}

Specs defaultSpecs(const Vehicle& vehicle) {
    const Vec3 size = chassisBounds(vehicle, measureParts(vehicle)).size();
    return specsForSize(size.z, size.x);
}

Result<> scaleVehicle(Vehicle& vehicle, double factor) {
    const Bounds bounds = vehicle.mesh().bounds();
    ImportSettings& settings = vehicle.source.settings;
    if (!limits::importScale.contains(settings.scale * factor) ||
        !limits::lengthM.contains(largest(glm::max(-bounds.min, bounds.max)) * factor)) {
        return fail("At {:.3g} times its size it would have no size, or reach past {} m", factor, limits::lengthM.max);
    }
    std::erase_if(vehicle.source.warnings,
                  [](const ImportWarning& warning) { return warning.kind == WarningKind::Size; });
    if (std::abs(factor - 1) < 1e-6) {
        return {};
    }
    const bool hadDefaults = vehicle.specs == defaultSpecs(vehicle);
    transformVehicle(vehicle, glm::scale(Mat4(1), Vec3(factor)));
    settings.scale *= factor;
    settings.offsetM *= factor;
    vehicle.specs = hadDefaults ? defaultSpecs(vehicle) : vehicle.specs;
    return {};
}

Result<> scaleToHullLength(Vehicle& vehicle, double lengthM) {
    const double nowM = hullLengthM(vehicle);
    return nowM > 0 ? scaleVehicle(vehicle, lengthM / nowM) : fail("The hull has no length to scale");
}

Result<> reorientVehicle(Vehicle& vehicle, Axis up, Axis forward) {
    if (areParallel(up, forward)) {
        return fail("Up ({}) and forward ({}) must be different axes", nameOf(up), nameOf(forward));
    }
    ImportSettings& settings = vehicle.source.settings;
    if (up == settings.up && forward == settings.forward) {
        return {};
    }
    const bool hadDefaults = vehicle.specs == defaultSpecs(vehicle);
    const Mat3 turn = ImportSettings{up, forward}.rotation() *
                      glm::transpose(ImportSettings{settings.up, settings.forward}.rotation());
    settings.up = up;
    settings.forward = forward;
    settings.offsetM = turn * settings.offsetM;
    std::erase_if(vehicle.source.warnings, [](const ImportWarning& warning) {
        return warning.kind == WarningKind::Axes || warning.kind == WarningKind::Forward;
    });
    transformVehicle(vehicle, Mat4(turn));
    GLACIS_CHECK(rigAnew(vehicle, Regrounding::Reset));
    vehicle.specs = hadDefaults ? defaultSpecs(vehicle) : vehicle.specs;
    return {};
}

Result<> turnVehicleRound(Vehicle& vehicle) {
    const ImportSettings& settings = vehicle.source.settings;
    return reorientVehicle(vehicle, settings.up, axisNearest(-directionOf(settings.forward)));
}

Result<> findRigAgain(Vehicle& vehicle) {
    return rigAnew(vehicle, Regrounding::Kept);
}

Result<> ignoreDegenerateTriangles(Vehicle& vehicle) {
    TriangleList triangles = trianglesInUse(vehicle);
    std::erase_if(triangles, [&](TriangleNumber number) { return !isDegenerate(vehicle.mesh().triangle(number)); });
    return ignoreTriangles(vehicle, "Degenerate triangles", triangles);
}

} // namespace glacis
