#pragma once

#include "sim/core/Limits.h"
#include "sim/platform/Files.h"

namespace glacis {

/// Another program's text as UTF-8, with "\n" line ends. It is UTF-8, or whatever its byte-order mark says. Bytes that
/// do not fit become U+FFFD.
std::string decodeText(std::string_view bytes);

/// Reads a file of up to 2 GiB, or `limitBytes` if that is less, through decodeText.
Result<std::string> readTextFile(const Path& file, std::size_t limitBytes = limits::modelBytes);

} // namespace glacis
