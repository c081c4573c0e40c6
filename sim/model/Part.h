#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/core/Geometry.h"
#include "sim/model/Id.h"

#include <map>
#include <string>

namespace glacis {

/// The user's own keys and values. Glacis keeps them and gives them no meaning.
using Properties = std::map<std::string, std::string>;

enum class Role : std::uint8_t { Hull, Turret, Gun, Wheel, Track, Ignored };
constexpr std::array<std::string_view, 6> spellings(Role) {
    return {"hull", "turret", "gun", "wheel", "track", "ignored"};
}

/// Whether armour should enclose parts of this role. Presets and the leak finder look only at those.
constexpr bool isArmoured(Role role) {
    return role == Role::Hull || role == Role::Turret || role == Role::Gun;
}

enum class JointKind : std::uint8_t { Fixed, Yaw, Pitch, Wheel };
constexpr std::array<std::string_view, 4> spellings(JointKind) {
    return {"fixed", "yaw", "pitch", "wheel"};
}

/// Positive yaw turns to the vehicle's right, and positive pitch raises.
struct Joint {
    JointKind kind = JointKind::Fixed;
    double minDeg = 0;
    double maxDeg = 0;
    double restDeg = 0; ///< The angle at which the part was modelled.

    static void fields(auto declare) {
        declare(&Joint::kind, Field{"kind"}.required().exportedAs("joint"));
        declare(&Joint::minDeg, Field{"min_deg"}.in("°", limits::angleDeg).required());
        declare(&Joint::maxDeg, Field{"max_deg"}.in("°", limits::angleDeg).required());
        declare(&Joint::restDeg, Field{"rest_deg"}.in("°", limits::angleDeg));
    }
    bool operator==(const Joint&) const = default;
};

struct Part;
using PartId = Id<Part>;

struct Part {
    PartId id;
    std::string name;
    Role role = Role::Hull;
    PartId parent;  ///< None for the first part only.
    Vec3 pivotM{0}; ///< In vehicle space, as modelled.
    Joint joint;
    std::optional<Vec3> muzzleM; ///< Only a gun has one. In vehicle space, as modelled.
    Properties properties;

    static void fields(auto declare) {
        declare(&Part::id, Field{"id"}.required());
        declare(&Part::name, Field{"name"}.required());
        declare(&Part::role, Field{"role"}.required());
        declare(&Part::parent, Field{"parent"}.notInExtras());
        declare(&Part::pivotM, Field{"pivot_m"}.required().exportedAs("pivot").notInExtras());
        declare(&Part::muzzleM, Field{"muzzle_m"}.exportedAs("muzzle").notInExtras());
        declare(&Part::joint, Field{"joint"}.required().fileOnly());
        declare(&Part::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Part&) const = default;
};

} // namespace glacis
