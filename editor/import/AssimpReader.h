#pragma once

#include "editor/import/PreparedSource.h"
#include "editor/import/SourceModel.h"

namespace glacis {

/// A bad file can crash this, so it is only called in the child process.
Result<SourceModel> readWithAssimp(const Path& file, const ReadOptions& options);

} // namespace glacis
