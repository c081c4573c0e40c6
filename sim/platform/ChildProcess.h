#pragma once

#include "sim/core/Progress.h"
#include "sim/platform/Files.h"

#include <chrono>
#include <vector>

namespace glacis {

struct ChildLimits {
    std::size_t memoryBytes = std::size_t{8} << 30U;
    std::chrono::milliseconds time = std::chrono::minutes(3);
};

/// Runs a program and returns what it sent with `replyToParent`. It is killed at a limit, and on Cancel.
/// A failure's message completes "the reader ...": crashed, took too long, and so on.
Result<Bytes> runChild(const Path& program, const std::vector<std::string>& arguments, const ChildLimits& limits,
                       const Progress& progress);

/// Returns the path of another Glacis program, in the running program's folder.
Path programBesideThis(std::string_view name);

/// Call in the child. The process then dies with its parent, and leaves no core file.
void becomeChild();
/// Call in the child. The reply has its own pipe, since libraries print to stdout and stderr.
bool replyToParent(std::string_view bytes);

} // namespace glacis
