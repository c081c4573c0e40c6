#pragma once

#include "sim/core/Field.h"
#include "sim/core/PagedArray.h"
#include "sim/model/Armour.h"
#include "sim/model/ImportSettings.h"
#include "sim/model/Model.h"
#include "sim/model/Rules.h"
#include "sim/model/Specs.h"
#include "sim/model/VehicleSource.h"

namespace glacis {

/// The angle of one turret or gun, in its parent's frame.
struct JointAngle {
    PartId part;
    double angleDeg = 0;

    static void fields(auto declare) {
        declare(&JointAngle::part, Field{"part"}.required());
        declare(&JointAngle::angleDeg, Field{"angle_deg"}.in("°", limits::angleDeg).required());
    }
    auto operator<=>(const JointAngle&) const = default;
};

/// The angles of a vehicle's joints. One that is not listed is at its default: see `angleOf`.
struct Pose {
    std::vector<JointAngle> joints;

    /// The listed angle of a joint, which is added at 0 if it is not listed.
    double& operator[](PartId part) {
        const auto found = std::ranges::find(joints, part, &JointAngle::part);
        return (found != joints.end() ? *found : joints.emplace_back(JointAngle{part})).angleDeg;
    }
    bool operator==(const Pose&) const = default;
};

/// The angles of the main turret and the main gun, which is how files and commands give a pose.
struct MainAngles {
    double turretDeg = 0;
    double gunDeg = 0;

    static void fields(auto declare) {
        declare(&MainAngles::turretDeg, Field{"turret_deg"}.in("°", limits::angleDeg));
        declare(&MainAngles::gunDeg, Field{"gun_deg"}.in("°", limits::angleDeg));
    }
    bool operator==(const MainAngles&) const = default;
};

struct SuspensionPoint;
using SuspensionId = Id<SuspensionPoint>;

struct SuspensionPoint {
    SuspensionId id;
    Vec3 positionM{0}; ///< The hub of a road wheel.
    double radiusM = 0.35;
    double travelM = 0.3;
    double sagM = 0.15;
    double dampingRatio = 0.5;

    bool isLeft() const { return positionM.x > 0; }

    static void fields(auto declare) {
        declare(&SuspensionPoint::id, Field{"id"}.required());
        declare(&SuspensionPoint::positionM, Field{"position_m", "Hub"}
                                                 .in("m", limits::coordinateM, 0.01, 3)
                                                 .required()
                                                 .exportedAs("position")
                                                 .notInExtras());
        declare(&SuspensionPoint::radiusM,
                Field{"radius_m", "Wheel radius"}.in("m", limits::lengthM, 0.005, 3).required());
        declare(&SuspensionPoint::travelM, Field{"travel_m", "Travel"}.in("m", limits::lengthM, 0.005, 3).required());
        declare(&SuspensionPoint::sagM, Field{"sag_m", "Sag at rest"}.in("m", limits::lengthM, 0.005, 3).required());
        declare(&SuspensionPoint::dampingRatio,
                Field{"damping_ratio", "Damping"}.in("× critical", limits::dampingRatio, 0.01).required());
    }
    bool operator==(const SuspensionPoint&) const = default;
};

/// What is fired, and from how far.
struct Firing {
    Reference<Shell> shell{"75 mm PzGr 39"};
    Reference<Rules> rules{"arcade"};
    double rangeM = 100;

    static void fields(auto declare) {
        declare(&Firing::shell, Field{"shell"}.required());
        declare(&Firing::rules, Field{"rules"}.required());
        declare(&Firing::rangeM, Field{"range_m"}.in("m", limits::rangeM).required());
    }
    bool operator==(const Firing&) const = default;
};

struct SavedShot;
using ShotId = Id<SavedShot>;

/// A shot in the vehicle's list. Its result is not stored, but worked out again from the armour and the pose.
struct SavedShot {
    ShotId id;
    Ray ray;
    Firing firing;

    bool operator==(const SavedShot&) const = default;
};

/// The fields of a file that this version does not know, carried unread from opening to saving.
struct UnknownFields;

/// A plain value. Its bulk is shared and immutable, so a copy is cheap.
/// Space is in metres and right-handed: +Y is up, +Z forward, and +X the vehicle's left.
struct Vehicle {
    std::string name;
    VehicleSource source;
    Specs specs;
    Pose pose;
    std::shared_ptr<const Model> model;
    std::vector<Part> parts; ///< The first is the root of the tree, and is a hull.
    std::vector<Plate> plates;
    std::vector<Box> boxes;
    std::vector<SuspensionPoint> suspension;
    std::vector<SavedShot> shots;
    PagedArray<PartId> trianglePart;
    PagedArray<PlateId> trianglePlate; ///< None where the triangle is decoration.
    /// The nodes that are armoured in place of the visible ones, and are not drawn with them. In order.
    std::vector<NodeNumber> armourNodes;
    /// The node, always the last, of the triangles that were added to cap holes. Only the views of the armour draw
    /// them.
    std::optional<NodeNumber> capNode;
    std::uint32_t lastId = 0;
    std::shared_ptr<const UnknownFields> unknownFields;

    const Mesh& mesh() const { return model->mesh; }
    PartId root() const { return parts.front().id; }
    bool isOnArmourMesh(TriangleNumber number) const {
        return !armourNodes.empty() && std::ranges::binary_search(armourNodes, mesh().pieceOf(number).node);
    }
    bool isCap(TriangleNumber number) const { return capNode && number >= mesh().pieces.back().first; }
    /// Whether the triangle can be marked as a plate. With an armour mesh, only its triangles can.
    bool takesArmour(TriangleNumber number) const { return armourNodes.empty() || isOnArmourMesh(number); }

    template <typename Thing>
    Id<Thing> newId() {
        return {++lastId};
    }
    bool operator==(const Vehicle&) const = default;
};

/// A table with an entry for each id of a vehicle, for the loops that visit every triangle.
template <typename Thing, typename Value>
class IdTable {
public:
    IdTable() = default;
    explicit IdTable(const Vehicle& vehicle, const Value& value = {}) : slots_(vehicle.lastId + 1, Slot{value}) {}

    Value& operator[](Id<Thing> id) { return slots_[id.value].value; }
    const Value& operator[](Id<Thing> id) const { return slots_[id.value].value; }
    bool operator==(const IdTable&) const = default;

private:
    struct Slot {
        Value value;
        bool operator==(const Slot&) const = default;
    };
    std::vector<Slot> slots_;
};

} // namespace glacis
