#include "editor/edits/ArmourEdits.h"

#include "editor/edits/Names.h"
#include "editor/edits/TriangleQueries.h"

namespace glacis {

Result<PlateId> putPlate(Vehicle& vehicle, Plate plate) {
    GLACIS_CHECK(checkName(vehicle.plates, plate.id, plate.name, "plate"));
    if (!limits::plateMm.contains(plate.thicknessMm)) {
        return fail("A plate's thickness must be from {} to {} mm, not {}", limits::plateMm.min, limits::plateMm.max,
                    plate.thicknessMm);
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

Result<BoxId> putBox(Vehicle& vehicle, Box box) {
    GLACIS_CHECK(checkName(vehicle.boxes, box.id, box.name, "box"));
    if (!limits::boxMm.contains(box.thicknessMm)) {
        return fail("A box's thickness must be from {} to {} mm, not {}", limits::boxMm.min, limits::boxMm.max,
                    box.thicknessMm);
    }
    if (!limits::lengthM.contains(largest(box.sizeM)) || !limits::lengthM.contains(-largest(-box.sizeM))) {
        return fail("A box's size must be above 0, and at most {} m, along each axis", limits::lengthM.max);
    }
    if (!isInSpace(box.centreM) || findById(vehicle.parts, box.part) == nullptr) {
        return fail("A box must sit on a part, within {} m of the origin", limits::coordinateM.max);
    }
    if (box.kind == BoxKind::Track && box.module) {
        return fail("Only a module has a module type");
    }
    return putThing(vehicle, vehicle.boxes, std::move(box));
}

void removeBox(Vehicle& vehicle, BoxId box) {
    eraseById(vehicle.boxes, box);
}

} // namespace glacis
