#pragma once

#include "sim/format/Blobs.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Every known field is always written, as null where it has no value: that is how unknown ones are told apart.
Json writeVehicle(const Vehicle& vehicle, const Path& file, BlobSet& blobs);
Json writeSpecs(const Specs& specs, const Path& file);
Json writeShot(const SavedShot& shot, const Path& file);

Specs readSpecs(const JsonReader& json, const Path& file);
/// Records a fault in `json` if the box's fields disagree.
void checkBox(const JsonReader& json, const Box& box);
/// Reads all but the shot's id.
SavedShot readShot(const JsonReader& json, const Path& file);

/// The result is consistent: every id that it holds names something, and its parts form one tree.
Result<Vehicle> readVehicle(const Json& json, const Path& file);

} // namespace glacis
