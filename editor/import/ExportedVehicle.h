#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/Vehicle.h"

// A vehicle that Glacis exported is read back from its nodes' extras, so it may have been through another program.

namespace glacis {

/// Which of a vehicle's meshes a node's triangles are of.
enum class Layering : std::uint8_t { Visible, ArmourMesh, Cap };
constexpr std::array<std::string_view, 3> spellings(Layering) {
    return {"visible", "armour", "cap"};
}

/// What one of the user's properties is called in a node's extras: a key that is taken by ours gets "user." in front.
std::string keyInExtras(const std::string& key);

bool isExportedVehicle(const Path& file);
/// Reads its rig, armour and specs too. The source must have been read from one such file.
Result<Vehicle> importExportedVehicle(SourceModel source);

} // namespace glacis
