#include "editor/core/textures/SurfaceTextures.h"

#include "sim/core/Noise.h"

#include <tbb/parallel_for.h>

#include <atomic>

namespace glacis {

namespace {

constexpr int textureSidePx = SurfaceTexture::sidePx;

struct Grain {
    Vec3 colour{1};    ///< About 1 on average.
    double height = 0; ///< From about -1 to 1.
    double roughness = 0.9;
};

/// A tiling pattern of blocks: a random tone for each, and the distance to its edge.
Vec2 blocksAt(const Vec2& uv, int cells, double jitter) {
    const Vec2 at = uv * static_cast<double>(cells);
    std::array<double, 2> nearest{9, 9};
    double tone = 0;
    GridRect{roundedDown(at), roundedDown(at)}.grown(1).forEach([&](GridPoint cell) {
        const GridPoint wrapped = cell - dividedDown(cell, cells) * cells;
        const double distance =
            glm::distance(cell.vec() + 0.5 + (Vec2(hashNoise(wrapped, 1), hashNoise(wrapped, 2)) - 0.5) * jitter, at);
        tone = distance < nearest[0] ? hashNoise(wrapped, 3) * 2 - 1 : tone;
        nearest = {std::min(nearest[0], distance), std::clamp(distance, nearest[0], nearest[1])};
    });
    return {tone, nearest[1] - nearest[0]};
}

Grain grainAt(Pattern pattern, GridPoint pixel) {
    const Vec2 uv = pixel.vec() / double{textureSidePx};
    const auto noise = [&](int period) {
        return smoothNoise(uv * static_cast<double>(period), period + static_cast<int>(pattern), period);
    };
    const double broad = noise(7);
    const double clumps = noise(23);
    const double tufts = noise(67);
    const double fine = noise(180);
    const double speck = hashNoise(pixel, 0) * 2 - 1;
    const Vec2 bent = uv + Vec2(broad, clumps) * 0.008;
    const auto wave = [&](double x, double y) { return std::sin((bent.x * x + bent.y * y) * glm::radians(360.0)); };
    const double rough = broad * 0.2 + clumps * 0.3 + tufts * 0.3 + fine * 0.3;
    switch (pattern) {
    case Pattern::Grass:
        return {1.0 + Vec3(0.2, 0.08, 0.05) * (broad + clumps) * 0.7 + (tufts * 0.16 + fine * 0.24 + speck * 0.22),
                rough + speck * 0.1};
    case Pattern::Dirt:
        return {Vec3(1 + rough * 0.25 + std::pow(fine, 5) * 0.5 + speck * 0.1), rough};
    case Pattern::Mud:
        return {Vec3(1 + (broad + clumps) * 0.16 + tufts * 0.1 + speck * 0.05), broad * 0.6 + clumps * 0.5,
                std::clamp(0.55 + broad * 0.5, 0.25, 0.9)};
    case Pattern::Rock:
    case Pattern::Cobbles: {
        const Vec2 block = pattern == Pattern::Rock ? blocksAt(bent, 9, 1) : blocksAt(uv, 20, 0.45);
        const double face = std::min(block.y * (pattern == Pattern::Rock ? 8 : 4), 1.0);
        return {Vec3((0.5 + 0.6 * face) * (1 + block.x * 0.2 + rough * 0.25 + speck * 0.07)),
                face * 1.4 - 1 + block.x * 0.3 + rough * 0.5, 0.75};
    }
    case Pattern::Sand:
        return {Vec3(1 + wave(19, 7) * 0.05 + broad * 0.04 + speck * 0.07), wave(19, 7) * 0.4 + broad * 0.4};
    case Pattern::Snow:
        return {Vec3(1 + rough * 0.05 + speck * 0.02), broad * 0.7 + clumps * 0.3, 0.55};
    case Pattern::Road:
        return {Vec3(1 + (broad + clumps) * 0.07 + fine * 0.2 + speck * 0.2), fine * 0.4 + clumps * 0.3};
    case Pattern::Asphalt:
        return {Vec3(1 + broad * 0.07 + clumps * 0.04 + speck * 0.14), speck * 0.04, 0.7};
    case Pattern::Crop:
        return {1.0 + Vec3(1, 1, 0.6) * (wave(28, 0) * 0.1 + rough * 0.2 + speck * 0.22), wave(28, 0) * 0.2 + rough};
    case Pattern::Furrows:
        return {Vec3(1 + wave(0, 12) * 0.26 + rough * 0.3 + speck * 0.1), wave(0, 12) * 0.9 + rough * 0.6};
    case Pattern::Woodland:
        break;
    }
    return {1.0 + Vec3(0.4, 0.08, 0.1) * (tufts + clumps * 0.6) + (fine * 0.3 + speck * 0.2), rough};
}

Rgba packedDetail(const Vec3& overMean, double height) {
    return glm::clamp(glm::dvec4(glm::sqrt(glm::max(overMean, 0.0)) / 2.0, height / 2 + 0.5), 0.0, 1.0) * 255.0 + 0.5;
}

SurfaceTexture generateTexture(Pattern pattern) {
    Raster<Grain> grains(GridRect::ofSize(textureSidePx, textureSidePx));
    tbb::parallel_for(0, textureSidePx, [&](int z) {
        for (int x = 0; x < textureSidePx; ++x) {
            grains[{x, z}] = grainAt(pattern, {x, z});
        }
    });
    SurfaceTexture texture{{textureSidePx, textureSidePx}, {textureSidePx, textureSidePx}};
    const auto heightAt = [&](int x, int z) {
        return grains[{(x + textureSidePx) % textureSidePx, (z + textureSidePx) % textureSidePx}].height;
    };
    grains.rect.forEach([&](GridPoint p) {
        const Vec3 normal = glm::normalize(
            Vec3(heightAt(p.x - 1, p.z) - heightAt(p.x + 1, p.z), heightAt(p.x, p.z + 1) - heightAt(p.x, p.z - 1), 1));
        texture.detail.pixels.push_back(packedDetail(grains[p].colour, grains[p].height));
        texture.finish.pixels.emplace_back(Vec2(normal) * 127.0 + 128.0, grains[p].roughness * 255, 255);
    });
    return texture;
}

/// Scales an image, which wraps round at its edges, to the textures' size.
Image fitted(Image image) {
    while (std::min(image.width, image.height) >= textureSidePx * 2) {
        image = halved(image);
    }
    Image square{textureSidePx, textureSidePx};
    GridRect::ofSize(textureSidePx, textureSidePx).forEach([&](GridPoint p) {
        const Vec2 at = (p.vec() + 0.5) * Vec2(image.width, image.height) / double{textureSidePx} - 0.5;
        const auto texel = [&](int x, int z) {
            const GridPoint q = roundedDown(at) + GridPoint{x + image.width, z + image.height};
            return glm::dvec4(
                image.pixels[static_cast<std::size_t>(q.z % image.height) * image.width + q.x % image.width]);
        };
        const Vec2 share = glm::fract(at);
        square.pixels.emplace_back(glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x),
                                            glm::mix(texel(0, 1), texel(1, 1), share.x), share.y) +
                                   0.5);
    });
    return square;
}

Vec3 linearOf(const Rgba& pixel) {
    return Vec3(pixel) * Vec3(pixel) / (255.0 * 255);
}

} // namespace

Vec3 meanColourOf(const Image& image) {
    Vec3 sum(0);
    std::ranges::for_each(image.pixels, [&](const Rgba& pixel) { sum += linearOf(pixel); });
    return glm::min(sum / static_cast<double>(image.pixels.size()), 1.0);
}

std::shared_ptr<const SurfaceTexture> textureOf(const SurfaceType& type) {
    if (!type.images.colour) {
        static std::array<std::atomic<std::shared_ptr<const SurfaceTexture>>, enumCount<Pattern>> generated;
        auto& own = generated[static_cast<std::size_t>(type.pattern)];
        if (!own.load()) {
            own = std::make_shared<const SurfaceTexture>(generateTexture(type.pattern));
        }
        return own;
    }
    const auto read = [](const std::shared_ptr<const Bytes>& file, Rgba plain) {
        return fitted(decodeImage(file ? std::string_view(*file) : "").value_or(Image{1, 1, {plain}}));
    };
    SurfaceTexture texture{read(type.images.colour, Rgba(128)), read(type.images.normal, {128, 128, 255, 255})};
    const Image roughness = read(type.images.roughness, Rgba(230));
    const Vec3 mean = meanColourOf(texture.detail) + 1e-4;
    for (std::size_t i = 0; i < roughness.pixels.size(); ++i) {
        const Vec3 overMean = (linearOf(texture.detail.pixels[i]) + 1e-4) / mean;
        texture.detail.pixels[i] = packedDetail(overMean, overMean.g - 1);
        texture.finish.pixels[i].b = roughness.pixels[i].g;
    }
    return std::make_shared<const SurfaceTexture>(std::move(texture));
}

Image colourImageOf(const SurfaceType& type) {
    Image image = textureOf(type)->detail;
    for (Rgba& pixel : image.pixels) {
        pixel = {glm::min(Vec3(pixel) * 2.0 * glm::sqrt(type.colour), 255.0), 255};
    }
    return image;
}

Image normalImageOf(const SurfaceType& type) {
    Image image = textureOf(type)->finish;
    for (Rgba& pixel : image.pixels) {
        const Vec2 lean = (Vec2(pixel) - 128.0) / 127.0;
        pixel.b = static_cast<std::uint8_t>(128 + 127 * std::sqrt(std::max(1 - glm::dot(lean, lean), 0.0)));
    }
    return image;
}

} // namespace glacis
