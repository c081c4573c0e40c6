#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/level/ObjectKind.h"

namespace glacis {

struct ImportedKind {
    ObjectKind kind; ///< With no id yet.
    std::vector<std::string> warnings;
};

/// Stands a model on the ground at its origin. With no height given, one of an unlikely size is given a likely one.
Result<ImportedKind> importKind(SourceModel source, ObjectClass objectClass, std::optional<double> heightM = {});

/// The same kind, with its model scaled to a height.
void resizeKind(ObjectKind& kind, double heightM);

} // namespace glacis
