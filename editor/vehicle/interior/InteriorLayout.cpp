#include "editor/vehicle/interior/InteriorLayout.h"

#include "editor/core/Names.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/interior/Stowage.h"
#include "sim/format/Catalogue.h"

namespace glacis {

namespace {

constexpr double cellsAcross = 64;

/// A module, and where it would best go.
struct Wish {
    Box box;
    Vec3 centreM{0};
    Vec3 sizeM{1};
};

/// The usual plan: a driver in front, the gun's crew round the breech, and the engine at the end that leaves room.
std::vector<Wish> wishesFor(const PosedVehicle& posed, const Bounds& roomM) {
    const Vehicle& vehicle = posed.vehicle();
    const Part* turret = mainTurret(vehicle);
    const Part* gun = mainGun(vehicle);
    const Vec3 room = roomM.size();
    const Vec3 middle = roomM.centre();
    // People are drawn at their true size, unless the vehicle is too small for that.
    const double scale = std::min(room.x / 1.5, std::max(1.0, room.x / 2.6));
    const Vec3 person = Vec3(0.46, 1.05, 0.58) * scale;
    const Vec3 trunnions = gun != nullptr ? posed.transformOf(gun->id).point(gun->pivotM)
                                          : Vec3(middle.x, roomM.max.y - 0.3 * scale, middle.z + 0.9 * scale);
    const Vec3 station = turret != nullptr ? Vec3(turret->pivotM.x, trunnions.y, turret->pivotM.z)
                                           : Vec3(trunnions.x, trunnions.y, trunnions.z - 1.1 * scale);
    const bool hasRearEngine = station.z - roomM.min.z > room.z * 0.36;
    const double engineWay = hasRearEngine ? 1 : -1;
    const double engineEndM = hasRearEngine ? roomM.min.z : roomM.max.z;
    const PartId hull = vehicle.root();

    std::vector<Wish> wishes;
    const auto wish = [&](const std::string& name, ModuleType type, PartId part, const Vec3& centreM,
                          const Vec3& sizeM) -> Box& {
        return wishes.emplace_back(Wish{moduleBox(name, type, part), centreM, sizeM}).box;
    };
    const auto seat = [&](CrewRole role, PartId part, const Vec3& centreM) {
        wish(capitalised(nameOf(role)), ModuleType::Crew, part, centreM, person).crewRole = role;
    };
    if (gun != nullptr) {
        wish("Breech", ModuleType::Breech, gun->id, trunnions - axisZ * (0.5 * scale), Vec3(0.3, 0.3, 0.75) * scale);
    }
    const PartId fighting = turret != nullptr ? turret->id : hull;
    seat(CrewRole::Gunner, fighting, station + Vec3(0.4, -0.32, 0.25) * scale);
    seat(CrewRole::Driver, hull,
         {middle.x + room.x / 2 - person.x * 0.7, roomM.min.y + person.y / 2, roomM.max.z - person.z * 1.1});
    seat(CrewRole::Loader, fighting, station + Vec3(-0.4, -0.36, 0) * scale);
    seat(CrewRole::Commander, fighting, station + Vec3(0.3, -0.22, -0.4) * scale);
    const double asideM = hasRearEngine ? 0 : -room.x * 0.2;
    const auto alongM = [&](double share) { return engineEndM + engineWay * room.z * share; };
    wish("Engine", ModuleType::Engine, hull, {middle.x + asideM, roomM.min.y + room.y * 0.42, alongM(0.245)},
         room * Vec3(0.5, 0.75, 0.23));
    wish("Transmission", ModuleType::Transmission, hull, {middle.x + asideM, roomM.min.y + room.y * 0.4, alongM(0.07)},
         room * Vec3(0.6, 0.45, 0.1));
    wish("Ammunition", ModuleType::Ammunition, hull, {middle.x, roomM.min.y + room.y * 0.15, station.z},
         room * Vec3(0.75, 0.26, 0.22));
    wish("Ready ammunition", ModuleType::Ammunition, hull,
         {middle.x - room.x * 0.36, roomM.min.y + room.y * 0.55, station.z + engineWay * room.z * 0.17},
         room * Vec3(0.22, 0.55, 0.13));
    for (const double side : {1, -1}) {
        wish(side > 0 ? "Left fuel" : "Right fuel", ModuleType::Fuel, hull,
             {middle.x + side * room.x * 0.39, roomM.min.y + room.y * 0.45, alongM(0.27)},
             room * Vec3(0.18, 0.65, 0.2));
    }
    return wishes;
}

/// The vehicle whose armour decides what is inside.
Result<Vehicle> withMainArmour(Vehicle vehicle) {
    const IdTable<Plate, PlateMeasures> plates = measurePlates(vehicle);
    if (std::ranges::none_of(vehicle.plates, [&](const Plate& plate) {
            return plate.kind == PlateKind::Main && plates[plate.id].triangles > 0;
        })) {
        GLACIS_TRY(const ArmourPreset preset, Catalogue<ArmourPreset>::load({"medium"}));
        GLACIS_CHECK(applyArmourPreset(vehicle, preset));
    }
    return vehicle;
}

} // namespace

Result<std::string> layOutInterior(Vehicle& vehicle) {
    GLACIS_TRY(const Vehicle armoured, withMainArmour(vehicle));
    const IdTable<Part, PartMeasures> parts = measureParts(armoured);
    const Enclosure enclosure(armoured, std::make_shared<TriangleIndex>(armoured.model), parts);
    const Bounds hullM = hullBounds(armoured, parts);
    const Vec3 chassisM = chassisBounds(armoured, parts).size();
    Stowage stowage(enclosure, std::max({chassisM.x, chassisM.z / 4, 1e-4}) / cellsAcross);
    const Part* turret = mainTurret(armoured);
    Bounds roomM = stowage.hullRoomM(
        hullM, std::min(turret != nullptr ? turret->pivotM.y : hullM.max.y, hullM.min.y + chassisM.x));
    if (roomM.empty() && turret != nullptr) {
        // Some vehicles are all turret, or their casemate was taken for one.
        Bounds bothM = parts[turret->id].boundsM;
        bothM.add(hullM);
        roomM = stowage.hullRoomM(bothM, bothM.max.y);
    }
    if (roomM.empty()) {
        return fail("The main armour encloses no room. Mark the hull's sides, front and rear first");
    }
    std::vector<Wish> wishes = wishesFor(enclosure.posed(), roomM);
    std::vector<Box> own;
    for (const Box& box : vehicle.boxes) {
        if (box.kind == BoxKind::Module &&
            std::ranges::none_of(wishes, [&](const Wish& wish) { return wish.box.name == box.name; })) {
            stowage.reserve(own.emplace_back(box));
        }
    }
    std::size_t placed = 0;
    std::vector<std::string> leftOut;
    for (Wish& wish : wishes) {
        Box& box = wish.box;
        if (std::ranges::any_of(
                own, [&](const Box& other) { return other.module == box.module && other.crewRole == box.crewRole; })) {
            continue;
        }
        if (const Box* old = findByName(vehicle.boxes, box.name); old != nullptr && old->kind == BoxKind::Module) {
            std::tie(box.id, box.properties) = std::tie(old->id, old->properties);
        } else {
            box.name = freeName(vehicle.boxes, box.name);
        }
        const auto stowNear = [&](const Vec3& centreM, double leastScale) {
            return stowage.stow(box, {centreM - wish.sizeM / 2.0, centreM + wish.sizeM / 2.0}, leastScale);
        };
        if (stowNear(wish.centreM, 0.5) || stowNear(wish.centreM, 0.3) || stowNear(roomM.centre(), 0.3)) {
            GLACIS_CHECK(putBox(vehicle, box));
            ++placed;
        } else {
            leftOut.push_back(lowerCase(box.name));
        }
    }
    return fmt::format("Laid out {} inside the armour{}", counted(placed, "module"),
                       leftOut.empty() ? "" : fmt::format(". There was no room for: {}", fmt::join(leftOut, ", ")));
}

Result<> fitInsideArmour(Vehicle& vehicle, BoxId box) {
    const Box* found = findById(vehicle.boxes, box);
    if (found == nullptr) {
        return fail("That box is no longer there");
    }
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const Enclosure enclosure(vehicle, std::make_shared<TriangleIndex>(vehicle.model), parts);
    const Vec3 inwardM = hullBounds(vehicle, parts).centre() * Vec3(1, 0, 1) - found->centreM * Vec3(1, 0, 1);
    const double stepM = chassisBounds(vehicle, parts).size().x / cellsAcross;
    // It keeps its own shape and turn, so it is tried place by place, and not on the lattice.
    for (int change = 1; change <= 24; ++change) {
        for (int shrinks = 0; shrinks <= std::min(change, 7); ++shrinks) {
            for (const Vec3& way : {Vec3(glm::sign(inwardM.x), 0, 0), -axisY, axisY, Vec3(0, 0, glm::sign(inwardM.z)),
                                    Vec3(glm::sign(inwardM.x), -1, 0), Vec3(0, -1, glm::sign(inwardM.z)),
                                    glm::sign(inwardM), glm::sign(inwardM) - axisY}) {
                Box tried = *found;
                tried.sizeM = glm::max(tidied(tried.sizeM * (1 - 0.1 * shrinks)), 0.001);
                tried.centreM = tidied(tried.centreM + way * (stepM * (change - shrinks) * (change > 12 ? 2 : 1)));
                if (!enclosure.pointOutside(tried)) {
                    return putBox(vehicle, tried).map([](BoxId) {});
                }
            }
        }
    }
    return fail("\"{}\" is too far outside to be fitted in. Move it nearer first", found->name);
}

} // namespace glacis
