#include "editor/vehicle/armour/ArmourEdits.h"

#include "editor/core/Names.h"
#include "editor/vehicle/selection/SurfaceMatch.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <map>

namespace glacis {

Result<PlateId> putPlate(Vehicle& vehicle, Plate plate) {
    GLACIS_CHECK(checkName(vehicle.plates, plate.id, plate.name, "plate"));
    if (!limits::plateMm.contains(plate.thicknessMm)) {
        return fail("A plate's thickness must be from {} to {} mm, not {}", limits::plateMm.min, limits::plateMm.max,
                    plate.thicknessMm);
    }
    if (plate.thicknessPoints.size() > limits::thicknessPoints) {
        return fail("A plate takes at most {} points and dabs of thickness", limits::thicknessPoints);
    }
    return putThing(vehicle, vehicle.plates, std::move(plate));
}

PlateId addBlankPlate(Vehicle& vehicle, double thicknessMm) {
    const std::string name = freeName(vehicle.plates, fmt::format("Plate {}", vehicle.plates.size() + 1));
    return putThing(vehicle, vehicle.plates, {.name = name, .thicknessMm = thicknessMm});
}

void removePlate(Vehicle& vehicle, PlateId plate) {
    markTriangles(
        vehicle, trianglesWhere(vehicle, [&](TriangleNumber number) { return vehicle.trianglePlate[number] == plate; }),
        {});
    eraseById(vehicle.plates, plate);
}

void markTriangles(Vehicle& vehicle, const TriangleList& triangles, PlateId plate) {
    for (const TriangleNumber number : triangles) {
        vehicle.trianglePlate.set(number, plate);
    }
}

Result<> markLikeNeighbours(Vehicle& vehicle, const TriangleList& triangles) {
    const Vehicle before = vehicle;
    IdTable<Plate, bool> isMain(before);
    for (const Plate& plate : before.plates) {
        isMain[plate.id] = plate.kind == PlateKind::Main;
    }
    const TriangleIndex index(before.model);
    TriangleList takers = takingArmour(before, triangles);
    // Plates of the triangle's own part come first: a turret's plate is no guide to the hull under it.
    for (const bool ownPartOnly : {true, false}) {
        std::map<PartId, TriangleList> byPart;
        for (const TriangleNumber number : std::exchange(takers, {})) {
            byPart[before.trianglePart[number]].push_back(number);
        }
        for (const auto& [part, own] : byPart) {
            const SurfaceMatcher matcher(before, index, [&, id = part](TriangleNumber other) {
                return isMain[before.trianglePlate[other]] && (!ownPartOnly || before.trianglePart[other] == id);
            });
            const std::vector<SurfaceMatch> matches = matcher.match(*before.model, own, limits::lengthM.max);
            for (std::size_t i = 0; i < own.size(); ++i) {
                if (matches[i].found()) {
                    vehicle.trianglePlate.set(own[i], before.trianglePlate[matches[i].triangle]);
                } else {
                    takers.push_back(own[i]);
                }
            }
        }
    }
    return takers.empty() ? Result<>() : fail("There is no main plate to mark them like");
}

Result<> makeSpaced(Vehicle& vehicle, const TriangleList& triangles) {
    std::map<PlateId, TriangleList> byPlate;
    for (const TriangleNumber number : triangles) {
        byPlate[vehicle.trianglePlate[number]].push_back(number);
    }
    for (const auto& [id, own] : byPlate) {
        const Plate* plate = findById(vehicle.plates, id);
        if (plate == nullptr || plate->kind == PlateKind::Spaced) {
            continue;
        }
        Plate spaced = *plate;
        spaced.kind = PlateKind::Spaced;
        if (measurePlates(vehicle)[id].triangles > own.size()) {
            const Plate* twin = findByName(vehicle.plates, plate->name + " sheet");
            const bool isAlike = twin != nullptr && twin->kind == PlateKind::Spaced &&
                                 twin->thicknessMm == plate->thicknessMm && twin->material == plate->material &&
                                 twin->properties == plate->properties;
            spaced.id = isAlike ? twin->id : PlateId{};
            spaced.name = isAlike ? twin->name : freeName(vehicle.plates, plate->name + " sheet");
        }
        GLACIS_TRY(const PlateId put, putPlate(vehicle, spaced));
        markTriangles(vehicle, own, put);
    }
    return {};
}

Result<> mirrorMarks(Vehicle& vehicle, Side from) {
    IdTable<Part, std::pair<Transform, Vec3>> mirrors(vehicle);
    for (const Part& part : vehicle.parts) {
        mirrors[part.id] = {mirrorOf(vehicle, part.id), leftAxisOf(vehicle, part)};
    }
    // A triangle that reaches across the middle is on neither side.
    const auto isOn = [&](Side side, TriangleNumber number) {
        const auto& [mirror, left] = mirrors[vehicle.trianglePart[number]];
        const Triangle triangle = vehicle.mesh().triangle(number);
        const auto aside = [&, &m = mirror, &l = left](const Vec3& point) {
            return glm::dot(point - m.point(point), l) * (side == Side::Left ? 1 : -1);
        };
        return aside(triangle.centre()) > 0 &&
               std::min({aside(triangle.a), aside(triangle.b), aside(triangle.c)}) > -aside(triangle.centre()) * 0.2;
    };
    std::map<PlateId, TriangleList> byPlate;
    for (const TriangleNumber number : takingArmour(vehicle, trianglesInUse(vehicle))) {
        if (isOn(from, number)) {
            byPlate[vehicle.trianglePlate[number]].push_back(number);
        }
    }
    if (byPlate.empty() || !byPlate.rbegin()->first) {
        return fail("There are no marks on the {} to mirror", from == Side::Left ? "left" : "right");
    }
    const TriangleIndex index(vehicle.model);
    for (const auto& [plate, triangles] : byPlate) {
        TriangleList images = mirroredTriangles(vehicle, index, triangles);
        std::erase_if(images, [&](TriangleNumber number) { return isOn(from, number); });
        markTriangles(vehicle, images, plate);
    }
    return {};
}

} // namespace glacis
