#pragma once

#include "sim/core/Field.h"
#include "sim/model/Material.h"
#include "sim/model/Part.h"
#include "sim/model/Reference.h"

namespace glacis {

enum class PlateKind : std::uint8_t { Main, Spaced };
constexpr std::array<std::string_view, 2> spellings(PlateKind) {
    return {"main", "spaced"};
}

struct Plate;
using PlateId = Id<Plate>;

struct Plate {
    PlateId id;
    std::string name;
    PlateKind kind = PlateKind::Main;
    double thicknessMm = 50;
    Reference<Material> material{"rha"};
    Properties properties;

    static void fields(auto declare) {
        declare(&Plate::id, Field{"id"}.required());
        declare(&Plate::name, Field{"name", "Name"}.required());
        declare(&Plate::thicknessMm,
                Field{"thickness_mm", "Thickness"}.in("mm", limits::plateMm).required().exportedAs("mm"));
        declare(&Plate::material, Field{"material", "Material"}.required().fileOnly());
        declare(&Plate::kind, Field{"kind", "Kind"}.required());
        declare(&Plate::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Plate&) const = default;
};

enum class BoxKind : std::uint8_t { Track, Module };
constexpr std::array<std::string_view, 2> spellings(BoxKind) {
    return {"track", "module"};
}

enum class ModuleType : std::uint8_t { Engine, Ammunition, Fuel, Crew, TurretRing };
constexpr std::array<std::string_view, 5> spellings(ModuleType) {
    return {"engine", "ammunition", "fuel", "crew", "turret-ring"};
}

struct Box;
using BoxId = Id<Box>;

/// The hit box of a track or a module.
struct Box {
    BoxId id;
    std::string name;
    BoxKind kind = BoxKind::Track;
    std::optional<ModuleType> module; ///< Only a module has one.
    PartId part;
    Vec3 centreM{0};     ///< In vehicle space, as modelled.
    Vec3 sizeM{1};       ///< The full extent.
    Vec3 rotationDeg{0}; ///< About the vehicle's x, then y, then z.
    double thicknessMm = 20;
    double hitPoints = 100;
    Properties properties;

    /// From the box's own space, in which it fills `ownBounds`, to vehicle space.
    Transform placement() const { return {rotationOfAngles(rotationDeg), centreM}; }
    Bounds ownBounds() const { return {-sizeM / 2.0, sizeM / 2.0}; }

    static void fields(auto declare) {
        declare(&Box::id, Field{"id"}.required());
        declare(&Box::name, Field{"name", "Name"}.required());
        declare(&Box::kind, Field{"kind"}.required());
        declare(&Box::module, Field{"module"});
        declare(&Box::part, Field{"part"}.required().notInExtras());
        declare(&Box::centreM, Field{"centre_m", "Centre"}
                                   .in("m", limits::coordinateM, 0.01, 3)
                                   .required()
                                   .exportedAs("centre")
                                   .notInExtras());
        declare(&Box::sizeM, Field{"size_m", "Size"}.in("m", limits::lengthM, 0.01, 3).required().exportedAs("size"));
        declare(&Box::rotationDeg, Field{"rotation_deg", "Rotation"}.in("°", limits::angleDeg, 1, 1).notInExtras());
        declare(&Box::thicknessMm,
                Field{"thickness_mm", "Thickness"}.in("mm", limits::boxMm).required().exportedAs("mm"));
        declare(&Box::hitPoints, Field{"hit_points", "Hit points"}.in("HP", limits::hitPoints, 5, 0));
        declare(&Box::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Box&) const = default;
};

} // namespace glacis
