#pragma once

#include "sim/platform/Files.h"

namespace glacis::test {

/// Hands a file to the reader that its extension calls for: any of ours, and none of Assimp's. Its folder must hold a
/// copy of tests/formats/1, whose blobs it may name. A ".chunk" or a ".mesh" file is the content of such a blob, and a
/// ".extras" file is the JSON of an exported vehicle. A ".packet" file is a network message.
Result<> readAnyFile(const Path& file);

} // namespace glacis::test
