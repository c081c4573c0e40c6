#pragma once

#include "sim/core/Limits.h"
#include "sim/platform/Files.h"

namespace glacis {

/// Converts text to UTF-8 with "\n" line ends. The input is UTF-8 unless a byte-order mark says otherwise. Invalid
/// bytes become U+FFFD.
std::string decodeText(std::string_view bytes);

/// Reads a file of up to 2 GiB, or `limitBytes` if that is less, through decodeText.
Result<std::string> readTextFile(const Path& file, std::size_t limitBytes = limits::modelBytes);

} // namespace glacis
