#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"
#include "sim/format/JsonFwd.h"

// Both may throw the JSON library's exceptions, for a file that is not valid glTF.

namespace glacis {

/// Fails, with its name, for a required extension that we lack.
Result<> checkRequiredExtensions(const Json& gltf);

/// Unpacks compressed views, turns quantized and sparse attributes into floats, makes a node of each instance, and
/// points textures at their WebP images. It may add buffers. The file must have each of its top-level lists.
Result<> rewriteAsPlainGltf(Json& gltf, std::vector<Bytes>& buffers);

} // namespace glacis
