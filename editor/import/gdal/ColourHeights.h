#pragma once

#include "editor/import/heights/Heightmap.h"

#include <span>

namespace glacis {

/// Decodes heights from an image's channels. `map` holds the red one. If no encoding is given, the one that yields
/// heights found on Earth is used.
Result<> decodeColours(Heightmap& map, std::span<const float> green, std::span<const float> blue,
                       std::optional<ColourEncoding> encoding);

} // namespace glacis
