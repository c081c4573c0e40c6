#include "sim/model/Measures.h"

namespace glacis {

IdTable<Part, PartMeasures> measureParts(const Vehicle& vehicle) {
    IdTable<Part, PartMeasures> table(vehicle);
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        PartMeasures& part = table[vehicle.trianglePart[number]];
        const Triangle triangle = vehicle.mesh().triangle(number);
        ++part.triangles;
        part.boundsM.add(triangle.a);
        part.boundsM.add(triangle.b);
        part.boundsM.add(triangle.c);
    }
    return table;
}

IdTable<Plate, PlateMeasures> measurePlates(const Vehicle& vehicle) {
    IdTable<Plate, PlateMeasures> table(vehicle);
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (const PlateId id = vehicle.trianglePlate[number]) {
            ++table[id].triangles;
            table[id].areaM2 += vehicle.mesh().triangle(number).area();
        }
    }
    return table;
}

Bounds boundsInUse(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts) {
    Bounds bounds;
    for (const Part& part : vehicle.parts) {
        if (part.role != Role::Ignored) {
            bounds.add(parts[part.id].boundsM);
        }
    }
    return bounds;
}

double plateMassKg(const Plate& plate, const Material& material, const PlateMeasures& measures) {
    return measures.areaM2 * plate.thicknessMm / 1000 * material.densityKgM3;
}

} // namespace glacis
