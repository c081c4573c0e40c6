#pragma once

#include "sim/core/EnumNames.h"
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

/// Whether it is what presets and the leak finder take for the body, which armour should enclose.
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

    bool operator==(const Part&) const = default;
};

} // namespace glacis
