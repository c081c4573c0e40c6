#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <glm/gtc/type_precision.hpp>

namespace glacis {

using Rgba = glm::u8vec4;

/// An RGBA image, stored with its top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

/// Reads PNG, JPEG, WebP, TGA, BMP, PSD and GIF.
Result<Image> decodeImage(std::string_view bytes);
Bytes encodePng(const Image& image);
/// Halves the width and height. Transparent pixels do not contribute to the averaged colour.
Image halved(const Image& image);
bool isPngOrJpeg(std::string_view bytes);

} // namespace glacis
