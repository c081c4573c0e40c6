#include "editor/render/FlatPainter.h"

#include <stb_truetype.h>

// The assembler embeds the font file in the executable.
asm(".pushsection .rodata\n.balign 4\nglacisFont:\n.incbin \"" GLACIS_FONT "\"\n.popsection");
extern "C" const unsigned char glacisFont;

namespace glacis {
namespace {

/// The text must be UTF-8.
std::vector<int> codePointsOf(std::string_view text) {
    std::vector<int> points;
    for (const unsigned char byte : text) {
        if ((byte & 0xC0U) == 0x80 && !points.empty()) {
            points.back() = points.back() * 64 + static_cast<int>(byte & 0x3FU);
        } else {
            points.push_back(static_cast<int>(byte < 0x80 ? byte
                                                          : byte & (byte < 0xE0   ? 0x1FU
                                                                    : byte < 0xF0 ? 0x0FU
                                                                                  : 0x07U)));
        }
    }
    return points;
}

struct FlatPainter {
    Image& image;

    void blend(int x, int y, Rgba colour, double coverage = 1) const {
        if (x >= 0 && y >= 0 && x < image.width && y < image.height) {
            Rgba& pixel = image.pixels[static_cast<std::size_t>(y) * image.width + x];
            pixel = {glm::round(glm::mix(Vec3(pixel), Vec3(colour), coverage * colour.a / 255)), 255};
        }
    }

    void fill(const glm::ivec2& low, const glm::ivec2& high, Rgba colour) const {
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                blend(x, y, colour);
            }
        }
    }

    void operator()(const Overlay::Polygon& polygon) const {
        fill(glm::round(polygon.points.at(0)), glm::round(polygon.points.at(2)), polygon.fill);
    }
    void operator()(const Overlay::Panel& panel) const {
        fill(panel.corner, panel.corner + panel.size, colours::backing);
    }
    void operator()(const Overlay::Line& /*line*/) const {}
    void operator()(const Overlay::Disc& /*disc*/) const {}
    void operator()(const Overlay::Inset& /*inset*/) const {}

    void operator()(const Overlay::Picture& picture) const {
        const glm::ivec2 corner = picture.corner;
        auto pixel = picture.image->pixels.begin();
        for (int y = 0; y < picture.image->height; ++y) {
            for (int x = 0; x < picture.image->width; ++x) {
                blend(corner.x + x, corner.y + y, *pixel++);
            }
        }
    }

    void operator()(const Overlay::Label& label) const {
        stbtt_fontinfo font;
        stbtt_InitFont(&font, &glacisFont, 0);
        const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(label.sizePx));
        const auto advancePx = [&](int point) {
            int advance = 0;
            stbtt_GetCodepointHMetrics(&font, point, &advance, nullptr);
            return static_cast<double>(scale) * advance;
        };
        const std::vector<int> points = codePointsOf(label.text);
        Vec2 pen(label.at.x, std::round(label.at.y + label.sizePx * (0.87 - label.anchor.y)));
        for (const int point : points) {
            pen.x -= advancePx(point) * label.anchor.x;
        }
        for (const int point : points) {
            glm::ivec2 size(0);
            glm::ivec2 offset(0);
            unsigned char* glyph =
                stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, static_cast<float>(glm::fract(pen.x)), 0, point,
                                                 &size.x, &size.y, &offset.x, &offset.y);
            const glm::ivec2 corner = glm::ivec2(glm::floor(pen)) + offset;
            for (int i = 0; glyph != nullptr && i < size.x * size.y; ++i) {
                blend(corner.x + i % size.x, corner.y + i / size.x, label.colour, glyph[i] / 255.0);
            }
            stbtt_FreeBitmap(glyph, nullptr);
            pen.x += advancePx(point);
        }
    }
};

} // namespace

Image paintFlat(const Overlay& overlay, const Vec2& sizePx, Rgba background) {
    Image image{static_cast<int>(sizePx.x), static_cast<int>(sizePx.y)};
    image.pixels.assign(static_cast<std::size_t>(image.width) * image.height, background);
    for (const Overlay::Shape& shape : overlay.shapes) {
        std::visit(FlatPainter{image}, shape);
    }
    return image;
}

} // namespace glacis
