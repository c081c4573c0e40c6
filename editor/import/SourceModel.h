#pragma once

#include "sim/core/Files.h"
#include "sim/model/Model.h"

namespace glacis {

/// A model as its files have it, with node transforms and the declared unit applied.
struct SourceModel {
    Model model;
    std::vector<Path> files;
    std::vector<std::string> warnings;
};

} // namespace glacis
