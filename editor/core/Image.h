#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <glm/gtc/type_precision.hpp>

namespace glacis {

using Rgba = glm::u8vec4;

/// Top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

/// Reads PNG, JPEG, WebP, TGA, BMP, PSD and GIF.
Result<Image> decodeImage(std::string_view bytes);
Bytes encodePng(const Image& image);
/// Clear pixels add nothing to the colour of those beside them.
Image halved(const Image& image);
bool isPngOrJpeg(std::string_view bytes);

} // namespace glacis
