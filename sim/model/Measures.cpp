#include "sim/model/Measures.h"

namespace glacis {

namespace {

Bounds boundsOfRoles(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts,
                     std::initializer_list<Role> roles) {
    Bounds bounds;
    for (const Part& part : vehicle.parts) {
        if (std::ranges::count(roles, part.role) > 0) {
            bounds.add(parts[part.id].boundsM);
        }
    }
    return bounds.empty() ? boundsInUse(vehicle, parts) : bounds;
}

} // namespace

bool isDegenerate(const Triangle& triangle) {
    const Vec3 sides(glm::distance(triangle.a, triangle.b), glm::distance(triangle.b, triangle.c),
                     glm::distance(triangle.c, triangle.a));
    return triangle.area() <= largest(sides) * largest(glm::abs(triangle.a)) * 3e-8;
}

Bounds hullBounds(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts) {
    return boundsOfRoles(vehicle, parts, {Role::Hull});
}

Bounds chassisBounds(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts) {
    return boundsOfRoles(vehicle, parts, {Role::Hull, Role::Wheel, Role::Track});
}

IdTable<Part, PartMeasures> measureParts(const Vehicle& vehicle) {
    IdTable<Part, PartMeasures> table(vehicle);
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        PartMeasures& part = table[vehicle.trianglePart[number]];
        const Triangle triangle = vehicle.mesh().triangle(number);
        ++part.triangles;
        part.boundsM.add(triangle.a);
        part.boundsM.add(triangle.b);
        part.boundsM.add(triangle.c);
        const double areaM2 = triangle.area();
        part.areaM2 += areaM2;
        part.areaMoment += triangle.centre() * areaM2;
        if (isDegenerate(triangle)) {
            ++part.degenerate;
            part.degenerateBoundsM.add(triangle.centre());
        }
    }
    return table;
}

IdTable<Plate, PlateMeasures> measurePlates(const Vehicle& vehicle) {
    IdTable<Plate, PlateMeasures> table(vehicle);
    IdTable<Plate, const Plate*> varying(vehicle);
    for (const Plate& plate : vehicle.plates) {
        varying[plate.id] = plate.thicknessPoints.empty() ? nullptr : &plate;
    }
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (const PlateId id = vehicle.trianglePlate[number]) {
            ++table[id].triangles;
            const Triangle triangle = vehicle.mesh().triangle(number);
            PlateMeasures& own = table[id];
            own.areaM2 += triangle.area();
            if (varying[id] != nullptr && own.areaM2 > 0) {
                own.meanMm = std::lerp(own.meanMm.value_or(0), varying[id]->thicknessAtMm(triangle.centre()),
                                       triangle.area() / own.areaM2);
            }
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
    return measures.areaM2 * measures.meanMm.value_or(plate.thicknessMm) / 1000 * material.densityKgM3;
}

} // namespace glacis
