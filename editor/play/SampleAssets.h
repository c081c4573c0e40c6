#pragma once

#include "editor/level/samples/SampleLevels.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/battle/TrialRun.h"

namespace glacis {

/// For trials that may name the sample levels and vehicles.
inline TrialAssets assetsWithSamples() {
    return TrialAssets({[](const std::string& name) {
                            return withContext("The sample level", parseEnum<SampleLevel>(name)).map(makeSampleLevel);
                        },
                        [](const std::string& name) { return loadVehicleOrSample({name}); }});
}

} // namespace glacis
