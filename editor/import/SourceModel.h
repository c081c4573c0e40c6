#pragma once

#include "sim/model/VehicleSource.h"

namespace glacis {

/// A model as read from its files, with node transforms and the declared unit applied.
struct SourceModel {
    Model model;
    std::vector<Path> files;
    std::vector<SourceInput> inputs;
    std::vector<ImportWarning> warnings;
};

struct ReadOptions {
    Path textureFolder;     ///< An extra folder to search for textures, or empty.
    bool posesSkins = true; ///< Whether a skinned glTF mesh is posed by its bones, not placed by its node.
    Path root;              ///< Where an archive was unpacked, if the model came in one.
};

} // namespace glacis
