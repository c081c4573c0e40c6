#include "editor/core/Image.h"

#include "sim/core/Limits.h"
#include "sim/platform/Files.h"

#include <png.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <cstdlib>
#include <memory>

namespace glacis {

Result<Image> decodeImage(std::string_view bytes) {
    if (isLfsPointer(bytes)) {
        return fail("it is a Git LFS pointer");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
    Image image;
    int channels = 0;
    const bool isWebp = WebPGetInfo(data, bytes.size(), &image.width, &image.height) != 0;
    if (!isWebp && stbi_info_from_memory(data, size, &image.width, &image.height, &channels) == 0) {
        return fail("it is not a PNG, JPEG, WebP, TGA, BMP or PSD image");
    }
    if (std::max(image.width, image.height) > limits::textureSide) {
        return fail("it is larger than the limit of {} pixels a side", limits::textureSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        isWebp ? WebPDecodeRGBA(data, bytes.size(), &image.width, &image.height)
               : stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4),
        isWebp ? WebPFree : stbi_image_free);
    if (!pixels || image.width <= 0 || image.height <= 0) {
        return fail("it is damaged or cut short");
    }
    const auto* first = reinterpret_cast<const Rgba*>(pixels.get());
    image.pixels.assign(first, first + static_cast<std::ptrdiff_t>(image.width) * image.height);
    return image;
}

Bytes encodePng(const Image& image) {
    constexpr std::size_t manyPixels = 2'000'000;
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = image.pixels.size() > manyPixels ? PNG_IMAGE_FLAG_FAST : 0U};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    // Left uninitialised, so that the part of it that is not written takes no memory.
    const std::unique_ptr<char, void (*)(void*)> out(static_cast<char*>(std::malloc(size)), std::free);
    return out && png_image_write_to_memory(&png, out.get(), &size, 0, image.pixels.data(), 0, nullptr) != 0
               ? Bytes(out.get(), size)
               : Bytes();
}

Image halved(const Image& image) {
    Image half{(image.width + 1) / 2, (image.height + 1) / 2};
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            glm::vec4 sum(0);
            for (int corner = 0; corner < 4; ++corner) {
                const auto row = static_cast<std::size_t>(std::min(y * 2 + corner / 2, image.height - 1));
                const glm::vec4 pixel = image.pixels[row * image.width + std::min(x * 2 + corner % 2, image.width - 1)];
                sum += glm::vec4(glm::vec3(pixel), 1) * (pixel.a + 0.01F);
            }
            half.pixels.emplace_back(glm::vec3(sum) / sum.a, sum.a / 4);
        }
    }
    return half;
}

bool isPngOrJpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF");
}

} // namespace glacis
