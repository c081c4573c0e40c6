#pragma once

#include "editor/import/heights/Heightmap.h"

#include <span>

namespace glacis {

/// Takes heights from an image's channels. `map` holds the red one. With no encoding given, it is the one that
/// gives heights that are found on Earth.
Result<> decodeColours(Heightmap& map, std::span<const float> green, std::span<const float> blue,
                       std::optional<ColourEncoding> encoding);

} // namespace glacis
