#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/level/ObjectKind.h"

namespace glacis {

struct ImportedKind {
    ObjectKind kind; ///< The kind has no id yet.
    std::vector<std::string> warnings;
};

/// Stands a model on the ground at its origin. If no height is given, a model of implausible size is rescaled.
Result<ImportedKind> importKind(SourceModel source, ObjectClass objectClass, std::optional<double> heightM = {});

void resizeKind(ObjectKind& kind, double heightM);

} // namespace glacis
