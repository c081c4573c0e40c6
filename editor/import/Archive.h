#pragma once

#include "sim/platform/Files.h"

#include <array>

namespace glacis {

constexpr std::array<std::string_view, 5> archiveExtensions{".zip", ".7z", ".rar", ".tar", ".tgz"};

bool isArchive(const Path& file);

/// Unpacks an archive into an empty folder, and its nested archives too if it holds no model itself. Returns the
/// model's path, in the best format available. Fails if there are several different models.
Result<Path> unpackModel(const Path& archive, const Path& folder);

} // namespace glacis
