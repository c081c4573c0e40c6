#include "editor/vehicle/boxes/BoxEdits.h"

#include "editor/core/Names.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/model/Rig.h"

#include <map>

namespace glacis {
namespace {

/// Where a module sits, as shares of the hull's bounds: x from its middle, y from its floor and z from its middle.
struct ModulePlace {
    Vec3 centre;
    Vec3 size;
};

std::string mirroredName(const std::string& name) {
    const auto isLetter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
    const auto isSmallLetter = [](char c) { return std::islower(static_cast<unsigned char>(c)) != 0; };
    for (const auto& [from, to] : {std::pair<std::string_view, std::string_view>("Left", "Right"),
                                   {"Right", "Left"},
                                   {"left", "right"},
                                   {"right", "left"}}) {
        for (std::size_t at = name.find(from); at != std::string::npos; at = name.find(from, at + 1)) {
            // A capital starts a word even in "trackLeft".
            if ((at == 0 || !isLetter(name[at - 1]) || !isSmallLetter(from[0])) &&
                !isSmallLetter(name[at + from.size()])) {
                return std::string(name).replace(at, from.size(), to);
            }
        }
    }
    constexpr std::string_view suffix = ", mirrored";
    return name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : name + std::string(suffix);
}

void setBounds(Box& box, const Bounds& inOwnAxes) {
    box.centreM = tidied(rotationOfAngles(box.rotationDeg) * inOwnAxes.centre());
    box.sizeM = glm::max(tidied(inOwnAxes.size()), 0.01);
}

/// Puts a breech, a barrel or a sight in its place on a gun, and leaves any other module as it is.
void placeOnGun(Box& box, const Vehicle& vehicle, const Part& gun) {
    if (box.module != ModuleType::Breech && box.module != ModuleType::Barrel && box.module != ModuleType::Optics) {
        return;
    }
    const double barrelM = glm::distance(gun.muzzleM.value_or(gun.pivotM), gun.pivotM);
    const Vec3 along = (gun.muzzleM.value_or(gun.pivotM) - gun.pivotM) / barrelM;
    const Vec3 left = leftAxisOf(vehicle, gun);
    box.part = gun.id;
    box.rotationDeg =
        anglesOfRotation(rotationAbout(axisY, -restYawDeg(vehicle, gun)) * rotationAbout(axisX, -gun.joint.restDeg));
    if (box.module == ModuleType::Barrel) {
        box.shape = BoxShape::Capsule;
        box.sizeM = glm::max(tidied({box.sizeM.x, box.sizeM.x, barrelM * 0.85}), 0.01);
    }
    box.centreM = tidied(gun.pivotM + (box.module == ModuleType::Barrel   ? along * (barrelM * 0.575)
                                       : box.module == ModuleType::Breech ? along * (-box.sizeM.z * 0.6)
                                                                          : left * (box.sizeM.x * 2)));
}

} // namespace

std::string titleOf(ModuleType type) {
    std::string title = capitalised(nameOf(type));
    std::ranges::replace(title, '-', ' ');
    return title;
}

Result<BoxId> putBox(Vehicle& vehicle, Box box) {
    GLACIS_CHECK(checkName(vehicle.boxes, box.id, box.name, "box"));
    if (!limits::boxMm.contains(box.thicknessMm)) {
        return fail("A box's thickness must be from {} to {} mm, not {}", limits::boxMm.min, limits::boxMm.max,
                    box.thicknessMm);
    }
    if (!limits::lengthM.contains(largest(box.sizeM)) || !limits::lengthM.contains(smallest(box.sizeM))) {
        return fail("A box's size must be above 0, and at most {} m, along each axis", limits::lengthM.max);
    }
    if (!isInSpace(box.centreM) || findById(vehicle.parts, box.part) == nullptr) {
        return fail("A box must sit on a part, within {} m of the origin", limits::coordinateM.max);
    }
    if (box.kind == BoxKind::Track && box.module) {
        return fail("Only a module has a module type");
    }
    if (box.crewRole && box.module != ModuleType::Crew) {
        return fail("Only a crew module has a crew_role");
    }
    if (box.shape == BoxShape::Mesh && box.mesh.triangles().empty()) {
        return fail("\"{}\" has no mesh to take its shape from", box.name);
    }
    return putThing(vehicle, vehicle.boxes, std::move(box));
}

void removeBox(Vehicle& vehicle, BoxId box) {
    eraseById(vehicle.boxes, box);
}

Box moduleBox(std::string name, ModuleType type, PartId part) {
    // In the order of `ModuleType`: what a fragment pays to pass it, and its hit points.
    constexpr std::array<Vec2, enumCount<ModuleType>> usual{
        {{40, 100}, {5, 100}, {5, 250}, {5, 100}, {20, 100}, {40, 100}, {25, 100}, {40, 100}, {5, 30}}};
    const Vec2& own = usual[static_cast<std::size_t>(type)];
    return {.name = std::move(name),
            .kind = BoxKind::Module,
            .module = type,
            .part = part,
            .thicknessMm = own.x,
            .hitPoints = own.y};
}

Box likelyBox(const Vehicle& vehicle, std::optional<ModuleType> module) {
    constexpr std::array<ModulePlace, enumCount<ModuleType>> places{{{{0, 0.42, -0.3}, {0.34, 0.5, 0.22}},
                                                                     {{0, 0.25, 0.02}, {0.34, 0.25, 0.16}},
                                                                     {{0.18, 0.42, -0.13}, {0.13, 0.45, 0.11}},
                                                                     {{0.12, 0.45, 0.27}, {0.17, 0.55, 0.12}},
                                                                     {{0, 0.9, 0}, {0.45, 0.1, 0.25}},
                                                                     {{0, 0.8, 0.1}, {0.11, 0.25, 0.13}},
                                                                     {{0, 0.8, 0.6}, {0.06, 0.14, 0.4}},
                                                                     {{0, 0.35, -0.42}, {0.4, 0.35, 0.08}},
                                                                     {{0.15, 0.95, 0.2}, {0.06, 0.15, 0.04}}}};
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    if (!module) {
        const Bounds chassis = chassisBounds(vehicle, parts);
        const Vec3 size = chassis.size() * Vec3(0.17, 0.5, 0.95);
        Box box{.name = freeName(vehicle.boxes, "Left track"), .part = vehicle.root()};
        const Vec3 corner(chassis.max.x - size.x, chassis.min.y, chassis.centre().z - size.z / 2);
        setBounds(box, {corner, corner + size});
        return box;
    }
    Box box = moduleBox(freeName(vehicle.boxes, titleOf(*module)), *module, vehicle.root());
    if (module == ModuleType::Crew) {
        for (const CrewRole role : {CrewRole::Commander, CrewRole::Loader, CrewRole::Gunner, CrewRole::Driver}) {
            box.crewRole = std::ranges::count(vehicle.boxes, role, &Box::crewRole) == 0 ? role : box.crewRole;
        }
    }
    // An aerial makes a hull's bounds too high, and its centre of area is a better guide to where its roof is.
    const Bounds hull = hullBounds(vehicle, parts);
    const PartMeasures& root = parts[vehicle.root()];
    Vec3 span = hull.size();
    span.y = root.areaM2 > 0 ? std::min(span.y, (root.areaMoment.y / root.areaM2 - hull.min.y) * 2) : span.y;
    const ModulePlace& place = places[static_cast<std::size_t>(*module)];
    Vec3 centre = Vec3(hull.centre().x, hull.min.y, hull.centre().z) + place.centre * span;
    Vec3 size = place.size * span;
    if (const Part* turret = mainTurret(vehicle); turret != nullptr && module == ModuleType::TurretRing) {
        const Vec3 turretSize = parts[turret->id].boundsM.size();
        centre = turret->pivotM;
        size.x = size.z = std::min({turretSize.x, turretSize.z, span.x * 0.7}) * 0.75;
    }
    setBounds(box, {centre - size / 2.0, centre + size / 2.0});
    if (const Part* gun = mainGun(vehicle); gun != nullptr && gun->muzzleM && gun->muzzleM != gun->pivotM) {
        placeOnGun(box, vehicle, *gun);
    }
    return box;
}

Result<BoxId> fitBox(Vehicle& vehicle, Box box, const TriangleList& triangles) {
    if (triangles.empty()) {
        return fail("Select the triangles to fit the box round");
    }
    std::map<PartId, std::size_t> counts;
    for (const TriangleNumber number : triangles) {
        ++counts[vehicle.trianglePart[number]];
    }
    const Part* carrier = findById(
        vehicle.parts, std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first);
    // A box does not spin with a wheel.
    while (carrier->role == Role::Wheel || carrier->role == Role::Track || carrier->role == Role::Ignored) {
        carrier = findById(vehicle.parts, carrier->parent);
    }
    box.part = carrier->id;
    box.rotationDeg = box.id ? box.rotationDeg : Vec3(0, 0 - restYawDeg(vehicle, *carrier), 0);
    const Mat3 axes = rotationOfAngles(box.rotationDeg);
    Bounds bounds;
    for (const TriangleNumber number : triangles) {
        const Triangle triangle = vehicle.mesh().triangle(number);
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
            bounds.add(corner * axes);
        }
    }
    setBounds(box, bounds);
    if (!box.id && box.kind == BoxKind::Track) {
        box.name = freeName(vehicle.boxes, box.centreM.x > 0 ? "Left track" : "Right track");
    }
    return putBox(vehicle, box);
}

Result<> fitTrackBoxes(Vehicle& vehicle) {
    std::array<Bounds, 2> sides;
    for (const Role role : {Role::Track, Role::Wheel}) {
        const std::array<Bounds, 2> tracks = sides;
        for (const TriangleNumber number : trianglesOfRole(vehicle, role)) {
            const std::size_t side = vehicle.mesh().triangle(number).centre().x > 0 ? 0 : 1;
            Bounds own = vehicle.mesh().boundsOf({&number, 1});
            // Hubs stand out beyond a track, and the box keeps to the track's width.
            own.min.x = tracks[side].empty() ? own.min.x : tracks[side].min.x;
            own.max.x = tracks[side].empty() ? own.max.x : tracks[side].max.x;
            sides[side].add(own);
        }
    }
    if (sides[0].empty() && sides[1].empty()) {
        return fail("No part is a track or a wheel. Select the tracks and give them that role, or add a box by hand");
    }
    const std::vector<Box> before = vehicle.boxes;
    std::erase_if(vehicle.boxes, [](const Box& box) { return box.kind == BoxKind::Track; });
    for (const std::size_t side : {0U, 1U}) {
        const auto old = std::ranges::find_if(
            before, [&](const Box& box) { return box.kind == BoxKind::Track && (box.centreM.x > 0) == (side == 0); });
        Box box = old != before.end() ? *old
                                      : Box{.id = vehicle.newId<Box>(),
                                            .name = freeName(vehicle.boxes, side == 0 ? "Left track" : "Right track")};
        if (!sides[side].empty()) {
            box.part = vehicle.root();
            box.rotationDeg = Vec3(0);
            setBounds(box, sides[side]);
        }
        if (box.part) {
            vehicle.boxes.push_back(box);
        }
    }
    return {};
}

Result<BoxId> mirrorBox(Vehicle& vehicle, BoxId box) {
    const Box* original = findById(vehicle.boxes, box);
    if (original == nullptr) {
        return fail("Select the box to mirror");
    }
    const Transform mirror = mirrorOf(vehicle, original->part);
    Box image = *original;
    image.name = mirroredName(original->name);
    const Box* twin = findByName(vehicle.boxes, image.name);
    image.id = twin != nullptr ? twin->id : BoxId{};
    if (!image.mesh.triangles().empty()) {
        std::vector<Triangle> triangles;
        for (const Vec3 flip(-1, 1, 1); const Triangle& t : image.mesh.triangles()) {
            triangles.push_back({t.a * flip + 0.0, t.c * flip + 0.0, t.b * flip + 0.0});
        }
        image.mesh = {std::make_shared<const std::vector<Triangle>>(std::move(triangles))};
    }
    image.centreM = tidied(mirror.point(original->centreM));
    image.rotationDeg =
        anglesOfRotation(mirror.rotation * rotationOfAngles(original->rotationDeg) * Mat3(-axisX, axisY, axisZ));
    if (glm::distance(image.centreM, original->centreM) < 0.002 &&
        glm::distance(image.rotationDeg, original->rotationDeg) < 0.01) {
        return fail("\"{}\" is in the middle, and is its own mirror image", original->name);
    }
    return putBox(vehicle, image);
}

} // namespace glacis
