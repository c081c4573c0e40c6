#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/model/Id.h"
#include "sim/model/Model.h"

namespace glacis {

enum class ObjectClass : std::uint8_t { Tree, Prop };
constexpr std::array<std::string_view, 2> spellings(ObjectClass) {
    return {"tree", "prop"};
}

enum class Anchoring : std::uint8_t { Fixed, Loose, Topples };
constexpr std::array<std::string_view, 3> spellings(Anchoring) {
    return {"fixed", "loose", "topples"};
}

enum class CollisionShape : std::uint8_t { Trunk, Box, Mesh };
constexpr std::array<std::string_view, 3> spellings(CollisionShape) {
    return {"trunk", "box", "mesh"};
}

/// A model that stands at its origin, with coarser meshes for the distance. They share its appearances.
struct DetailedModel {
    Model model;
    std::vector<Mesh> coarser;
    Bounds boundsM;

    std::size_t detailCount() const { return coarser.size() + 1; }
    const Mesh& mesh(std::size_t detail) const { return detail == 0 ? model.mesh : coarser[detail - 1]; }
    /// The finest detail level with no more than that many triangles, or else the coarsest.
    std::size_t detailWithin(double triangles) const;
};

/// Data that a level names and that could not be read. Saving writes the reference to it back as it was.
struct LostData {
    std::string reference;
    std::string cause;
};

struct ObjectKind;
using KindId = Id<ObjectKind>;

/// A kind of tree or prop.
struct ObjectKind {
    static constexpr Range massRangeKg{0.1, 1e9};
    static constexpr Range trunkRangeM{0.01, 100};

    KindId id;
    std::string name;
    ObjectClass objectClass = ObjectClass::Tree;
    Anchoring anchoring = Anchoring::Topples;
    CollisionShape collision = CollisionShape::Trunk;
    double trunkRadiusM = 0.25;
    double massKg = 800; ///< At a scale of 1.
    bool stopsShells = false;
    std::shared_ptr<const DetailedModel> shape;
    std::shared_ptr<const LostData> lost; ///< If set, the shape is a placeholder.

    bool isTree() const { return objectClass == ObjectClass::Tree; }

    static void fields(auto declare) {
        declare(&ObjectKind::id, Field{"id"}.required());
        declare(&ObjectKind::name, Field{"name", "Name"}.required());
        declare(&ObjectKind::objectClass, Field{"class", "Is a"}.required());
        declare(&ObjectKind::anchoring, Field{"anchoring", "When hit"}.required());
        declare(&ObjectKind::collision, Field{"collision", "Collides by"}.required());
        declare(&ObjectKind::trunkRadiusM, Field{"trunk_radius_m", "Trunk radius"}.in("m", trunkRangeM, 0.01));
        declare(&ObjectKind::massKg, Field{"mass_kg", "Mass"}.in("kg", massRangeKg, 0, 1).required());
        declare(&ObjectKind::stopsShells, Field{"stops_shells", "Stops shells"});
    }
    bool operator==(const ObjectKind&) const = default;
};

/// The box that collides, in the kind's own space, unless its mesh does.
Bounds solidOf(const ObjectKind& kind);

/// A magenta box, for a model that is missing.
std::shared_ptr<const DetailedModel> placeholderModel(const Vec3& sizeM);

} // namespace glacis
