#pragma once

#include "sim/core/Field.h"
#include "sim/model/Material.h"
#include "sim/model/Part.h"
#include "sim/model/Reference.h"

#include <memory>
#include <vector>

namespace glacis {

enum class PlateKind : std::uint8_t { Main, Spaced };
constexpr std::array<std::string_view, 2> spellings(PlateKind) {
    return {"main", "spaced"};
}

/// A thickness at one place on a plate.
struct ThicknessPoint {
    static constexpr bool isTableRow = true;

    Vec3 atM{0}; ///< In vehicle space, as modelled.
    double thicknessMm = 50;
    double radiusM = 0; ///< How far a painted dab reaches. With 0, the point is blended over the whole plate.

    static void fields(auto declare) {
        declare(&ThicknessPoint::atM, Field{"at_m"});
        declare(&ThicknessPoint::thicknessMm, Field{"thickness_mm"}.in("mm", limits::plateMm));
        declare(&ThicknessPoint::radiusM, Field{"radius_m"}.in("m", {0, limits::lengthM.max}));
    }
    bool operator==(const ThicknessPoint&) const = default;
};

struct Plate;
using PlateId = Id<Plate>;

struct Plate {
    PlateId id;
    std::string name;
    PlateKind kind = PlateKind::Main;
    double thicknessMm = 50;
    Reference<Material> material{"rha"};
    Properties properties;
    std::vector<ThicknessPoint> thicknessPoints; ///< Empty where the thickness is even.

    /// Blends the points that have no radius, or takes `thicknessMm` if there are none, and lays the dabs over that in
    /// their order.
    double thicknessAtMm(const Vec3& modelledM) const;

    static void fields(auto declare) {
        declare(&Plate::id, Field{"id"}.required());
        declare(&Plate::name, Field{"name", "Name"}.required());
        declare(&Plate::thicknessMm,
                Field{"thickness_mm", "Thickness"}.in("mm", limits::plateMm).required().exportedAs("mm"));
        declare(&Plate::material, Field{"material", "Material"}.required().fileOnly());
        declare(&Plate::kind, Field{"kind", "Kind"}.required());
        declare(&Plate::thicknessPoints, Field{"thickness_points"});
        declare(&Plate::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Plate&) const = default;
};

enum class BoxKind : std::uint8_t { Track, Module };
constexpr std::array<std::string_view, 2> spellings(BoxKind) {
    return {"track", "module"};
}

enum class ModuleType : std::uint8_t {
    Engine,
    Ammunition,
    Fuel,
    Crew,
    TurretRing,
    Breech,
    Barrel,
    Transmission,
    Optics
};
constexpr std::array<std::string_view, 9> spellings(ModuleType) {
    return {"engine", "ammunition", "fuel", "crew", "turret-ring", "breech", "barrel", "transmission", "optics"};
}

enum class CrewRole : std::uint8_t { Commander, Gunner, Loader, Driver };
constexpr std::array<std::string_view, 4> spellings(CrewRole) {
    return {"commander", "gunner", "loader", "driver"};
}

/// What fills a box. A capsule lies along its longest side.
enum class BoxShape : std::uint8_t { Box, Capsule, Mesh };
constexpr std::array<std::string_view, 3> spellings(BoxShape) {
    return {"box", "capsule", "mesh"};
}

/// A module's own triangles, in a cube from -0.5 to 0.5 that is stretched to the box's size.
struct ModuleMesh {
    std::shared_ptr<const std::vector<Triangle>> shared;

    std::span<const Triangle> triangles() const { return shared ? std::span(*shared) : std::span<const Triangle>(); }
    bool operator==(const ModuleMesh& other) const {
        return shared == other.shared || std::ranges::equal(triangles(), other.triangles());
    }
};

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
    std::optional<CrewRole> crewRole; ///< Only crew have one, and a spare member has none.
    BoxShape shape = BoxShape::Box;
    ModuleMesh mesh; ///< Not empty if the shape is a mesh.

    /// From the box's own space, in which it fills `ownBounds`, to vehicle space.
    Transform placement() const { return {rotationOfAngles(rotationDeg), centreM}; }
    Bounds ownBounds() const { return {-sizeM / 2.0, sizeM / 2.0}; }
    /// For a capsule: the radii of its round ends, and the centre of one of them. The other is opposite.
    std::pair<Vec3, Vec3> capsuleRadiiAndEndM() const;
    /// Where the line of a ray, in the box's own space, first enters its shape and last leaves it.
    std::optional<Passage> passageOf(const Ray& ray) const;

    static void fields(auto declare) {
        declare(&Box::id, Field{"id"}.required());
        declare(&Box::name, Field{"name", "Name"}.required());
        declare(&Box::kind, Field{"kind"}.required());
        declare(&Box::module, Field{"module"});
        declare(&Box::crewRole, Field{"crew_role"});
        declare(&Box::shape, Field{"shape"}.exportedAs("box_shape"));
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
        declare(&Box::mesh, Field{"mesh"}.exportedAs("shape_mesh"));
        declare(&Box::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Box&) const = default;
};

} // namespace glacis
