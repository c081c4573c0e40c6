#pragma once

#include "sim/battle/TrialRun.h"
#include "sim/net/Messages.h"

namespace glacis {

constexpr std::size_t largestBundleBytes = 512U << 20U;

/// A level with its vehicles, which refer to no file.
struct SharedLevel {
    Level level; ///< Its units name their vehicles "vehicle-0" and so on.
    std::vector<SharedVehicleType> vehicles;

    /// The trial that a match on it begins as, and that trial's assets.
    Trial trial(std::uint32_t seed) const;
    TrialAssets assets() const;
    /// Saves a trial of it. The level and the vehicles go into the trial's data folder.
    Result<> saveWith(Trial played, const Path& file) const;
};

Result<Bytes> packLevel(Level level, const std::function<Result<Vehicle>(const Reference<Vehicle>&)>& load);
/// It checks each blob against its hash, and reads and writes nothing on the disk.
Result<SharedLevel> unpackLevel(std::string_view bytes);

} // namespace glacis
