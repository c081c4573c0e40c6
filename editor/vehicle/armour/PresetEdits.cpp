#include "editor/vehicle/armour/PresetEdits.h"

#include "editor/import/rig/Shape.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <algorithm>

namespace glacis {
namespace {

/// A glacis is a front however far it leans, so only what is within 17° of level is a roof or a floor.
Facing facingOf(const Vec3& normal) {
    if (std::abs(normal.y) > 0.956) {
        return normal.y > 0 ? Facing::Roof : Facing::Floor;
    }
    const double bearingDeg = glm::degrees(std::atan2(std::abs(normal.x), normal.z));
    return bearingDeg < 50 ? Facing::Front : bearingDeg > 135 ? Facing::Rear : Facing::Side;
}

/// The plates of a preset, with the triangles that each is to have.
class PresetPlates {
public:
    explicit PresetPlates(const ArmourPreset& preset) {
        for (const auto& [part, thicknessesMm] : {std::pair("Hull", preset.hullMm), {"Turret", preset.turretMm}}) {
            for (const Facing facing : allOf<Facing>()) {
                entries_.push_back({{.name = fmt::format("{} {}", part, nameOf(facing)),
                                     .thicknessMm = thicknessesMm[static_cast<std::size_t>(facing)]}});
            }
        }
        entries_.push_back({{.name = "Mantlet", .thicknessMm = preset.mantletMm}});
        entries_.push_back({{.name = "Barrel", .kind = PlateKind::Spaced, .thicknessMm = preset.barrelMm}});
        entries_.push_back({{.name = "Fittings",
                             .kind = PlateKind::Spaced,
                             .thicknessMm = preset.fittingsMm,
                             .material = {"structural"}}});
    }

    TriangleList& wall(Role role, Facing facing) {
        return entries_[(role == Role::Hull ? 0 : enumCount<Facing>)+static_cast<std::size_t>(facing)].triangles;
    }
    TriangleList& mantlet() { return entries_[entries_.size() - 3].triangles; }
    TriangleList& barrel() { return entries_[entries_.size() - 2].triangles; }
    TriangleList& fittings() { return entries_.back().triangles; }

    Result<> mark(Vehicle& vehicle, OldMarks oldMarks) {
        for (auto& [plate, triangles] : entries_) {
            if (oldMarks == OldMarks::Kept) {
                std::erase_if(triangles,
                              [&](TriangleNumber number) { return static_cast<bool>(vehicle.trianglePlate[number]); });
            }
            if (!triangles.empty()) {
                if (const Plate* existing = findByName(vehicle.plates, plate.name)) {
                    plate.id = existing->id;
                    plate.properties = existing->properties;
                    plate = oldMarks == OldMarks::Kept ? *existing : plate;
                }
                GLACIS_TRY(const PlateId id, putPlate(vehicle, plate));
                markTriangles(vehicle, triangles, id);
            }
        }
        return {};
    }

private:
    struct Entry {
        Plate plate;
        TriangleList triangles;
    };
    std::vector<Entry> entries_;
};

void sortPart(const Vehicle& vehicle, const Part& part, const rig::Shape& shape, double widthM, PresetPlates& plates) {
    // A cable or a bracket may span much of the vehicle, but has little surface for its length.
    const auto isSmall = [&](const rig::Island& island) {
        const double reachM = island.bounds.radius();
        return median(island.bounds.size()) < widthM * 0.07 ||
               (reachM > widthM * 0.1 && island.area < reachM * widthM * 0.18);
    };
    double smallArea = 0;
    for (const rig::Island& island : shape.islands()) {
        smallArea += isSmall(island) ? island.area : 0;
    }
    // If much of the part is in small pieces, those pieces are the armour itself.
    const bool hasFittings = smallArea < shape.area() * 0.35;
    // If one island is the whole hull tub, anything that stands clear of its sides is a fender or a locker.
    const Bounds tubM =
        shape.islands().empty() ? Bounds{} : std::ranges::max(shape.islands(), {}, &rig::Island::area).bounds;
    const bool hasTub =
        part.role == Role::Hull && tubM.size().z > shape.bounds().size().z * 0.75 && tubM.size().x > widthM * 0.45;
    const auto isOutboard = [&](const rig::Island& island) {
        return hasTub &&
               std::ranges::all_of(island.triangles,
                                   [&](TriangleNumber number) {
                                       return std::abs(shape.triangle(number).centre().x - tubM.centre().x) >
                                              tubM.size().x * 0.46;
                                   }) &&
               std::max(island.bounds.max.x - tubM.max.x, tubM.min.x - island.bounds.min.x) > widthM * 0.05;
    };
    const Vec3 pivotM = shape.rotation() * part.pivotM;
    const auto isByPivot = [&](const Triangle& t) {
        return std::max({glm::distance(t.a, pivotM), glm::distance(t.b, pivotM), glm::distance(t.c, pivotM)}) <
               widthM * 0.25;
    };
    for (const rig::Island& island : shape.islands()) {
        const bool isFitting = (hasFittings && isSmall(island)) || isOutboard(island);
        double areaByPivot = 0;
        for (const TriangleNumber number : island.triangles) {
            areaByPivot += isByPivot(shape.triangle(number)) ? shape.triangle(number).area() : 0;
        }
        for (const TriangleNumber number : island.triangles) {
            const Triangle triangle = shape.triangle(number);
            if (part.role == Role::Gun) {
                // The breech end of a plain barrel is no mantlet.
                (isByPivot(triangle) && areaByPivot > island.area * 0.2 ? plates.mantlet() : plates.barrel())
                    .push_back(number);
            } else if (isFitting && !vehicle.isOnArmourMesh(number)) {
                plates.fittings().push_back(number);
            } else {
                plates.wall(part.role, facingOf(triangle.normal() * (island.outwardness < -0.5 ? -1.0 : 1.0)))
                    .push_back(number);
            }
        }
    }
}

} // namespace

Result<> applyArmourPreset(Vehicle& vehicle, const ArmourPreset& preset, OldMarks oldMarks) {
    const MeshTopology topology(vehicle.mesh());
    const double widthM = chassisBounds(vehicle, measureParts(vehicle)).size().x;
    PresetPlates plates(preset);
    bool hasAny = false;
    for (const Part& part : vehicle.parts) {
        if (isArmoured(part.role)) {
            const TriangleList triangles = takingArmour(vehicle, trianglesOfPart(vehicle, part.id));
            const rig::Shape shape(*vehicle.model, &topology, rotationAbout(axisY, restYawDeg(vehicle, part)),
                                   rig::islandsOf(topology, triangles));
            sortPart(vehicle, part, shape, widthM, plates);
            hasAny = hasAny || !triangles.empty();
        }
    }
    return hasAny ? plates.mark(vehicle, oldMarks)
                  : fail("No triangle is in a hull, a turret or a gun, so there is nothing to armour");
}

} // namespace glacis
