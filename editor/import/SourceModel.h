#pragma once

#include "sim/model/VehicleSource.h"

namespace glacis {

/// A model as its files have it, with node transforms and the declared unit applied.
struct SourceModel {
    Model model;
    std::vector<Path> files;
    std::vector<SourceInput> inputs;
    std::vector<ImportWarning> warnings;
};

struct ReadOptions {
    Path textureFolder;     ///< One more place to look, or empty.
    bool posesSkins = true; ///< Whether a skinned glTF mesh goes where its bones put it, or where its node does.
    Path root;              ///< Where an archive was unpacked, if the model came in one.
};

} // namespace glacis
