#pragma once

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

/// A track or a module, as a shot meets it.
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
    bool operator==(const Box&) const = default;
};

} // namespace glacis
