#include "editor/core/textures/MasonryTexture.h"

#include "editor/core/Image.h"
#include "sim/core/Noise.h"
#include "sim/model/level/Masonry.h"

#include <tbb/parallel_for.h>

namespace glacis {

namespace {

constexpr int rowWidthPx = 512;
constexpr int rowHeightPx = 128;
constexpr Vec3 timberColour(0.075, 0.045, 0.028);

// Below, `at` is a place in a row: x counts bays, each as wide as the row is high, and y goes up from 0 to 1.

double mottle(const Vec2& at, int perBay) {
    return smoothNoise(at * static_cast<double>(perBay), perBay, perBay * masonryBays);
}

/// Courses of blocks with joints between them. Each course is shifted by half a block.
Vec3 coursesAt(const Vec2& at, const Vec2& counts, const Vec3& block, const Vec3& joint, double variety) {
    Vec2 cell = at * counts;
    cell.x = std::fmod(cell.x + std::floor(cell.y) * 0.5, counts.x * masonryBays);
    const Vec2 within = glm::fract(cell) * double{rowHeightPx} / counts;
    return std::min(within.x, within.y) < 1 ? joint : block * (1 + variety * (hashNoise(roundedDown(cell), 1) * 2 - 1));
}

Vec3 wallAt(BuildingStyle style, const Vec2& at, bool isBlank) {
    const double x = glm::fract(at.x);
    const Vec3 plaster = Vec3(0.62, 0.6, 0.55) * (1 + 0.035 * mottle(at, 3) + 0.03 * mottle(at, 24));
    switch (style) {
    case BuildingStyle::Brick:
        return coursesAt(at, {10, 26}, {0.33, 0.12, 0.07}, {0.33, 0.28, 0.23}, 0.3);
    case BuildingStyle::Timbered: {
        const double rise = isBlank ? glm::fract(at.y * 2) : at.y;
        const bool isBeam = std::min(x, 1 - x) < 0.035 || rise < 0.06 || rise > 0.95 || std::abs(rise - 0.3) < 0.022 ||
                            std::abs(std::abs(x - 0.5) - 0.22) < 0.022 ||
                            std::abs(std::abs(x - 0.5) - 0.5 + 0.28 * rise) < 0.02;
        return isBeam ? timberColour * 1.3 : plaster;
    }
    case BuildingStyle::Barn:
        return coursesAt({at.x, 0.5}, {14, 1}, {0.17, 0.115, 0.075}, timberColour * 0.6, 0.3) *
               (1 + 0.15 * mottle(at * Vec2(1, 0.1), 40));
    case BuildingStyle::Concrete:
        return coursesAt({at.x, at.y * 0.99}, {1, 1}, Vec3(0.42), Vec3(0.25), 0.05) * (1 + 0.05 * mottle(at, 9));
    case BuildingStyle::Church:
        return coursesAt(at, {4, 18}, {0.52, 0.44, 0.31}, {0.38, 0.33, 0.25}, 0.13);
    case BuildingStyle::Plaster:
        break;
    }
    return plaster;
}

Vec3 facadeAt(BuildingStyle style, const Vec2& at, bool hasDoor) {
    const double fromMiddle = std::abs(glm::fract(at.x) - 0.5);
    const bool isChurch = style == BuildingStyle::Church;
    const bool isBarn = style == BuildingStyle::Barn;
    const Vec3 wall = wallAt(style, at, false) * (hasDoor ? 0.82 + 0.18 * std::min(at.y * 7, 1.0) : 1);
    if (const Vec2 half = isBarn     ? Vec2(0.45, 0.62)
                          : isChurch ? Vec2(0.26, 0.34)
                                     : Vec2(0.18, 0.76);
        hasDoor && at.x < 1) {
        const double insideBy = std::min(half.x - fromMiddle, half.y - at.y);
        return insideBy < 0       ? wall
               : insideBy < 0.025 ? Vec3(0.35)
                                  : coursesAt({at.x, 0.5}, {16, 1}, {0.12, 0.06, 0.03}, timberColour * 0.5, 0.2);
    }
    const Range up = isChurch ? Range{0.3, 0.84} : isBarn ? Range{0.55, 0.68} : Range{0.33, 0.8};
    const double halfWidth = style == BuildingStyle::Concrete ? 0.38
                             : isBarn                         ? 0.12
                             : isChurch ? 0.2 * std::sqrt(std::clamp((up.max - at.y) * 12, 0.0, 1.0))
                                        : 0.19;
    const double insideBy = std::min({halfWidth - fromMiddle, at.y - up.min, up.max - at.y});
    if (insideBy < 0) {
        const bool isShutter = style == BuildingStyle::Plaster && up.contains(at.y) && fromMiddle < 0.33;
        const bool isSill = fromMiddle < halfWidth + 0.03 && Range{up.min - 0.03, up.min}.contains(at.y);
        return isShutter ? Vec3(0.1, 0.14, 0.1) * (0.85 + 0.3 * glm::fract(at.y * 32)) : isSill ? wall * 0.55 : wall;
    }
    const bool isFrame =
        insideBy < 0.018 || fromMiddle < 0.01 || std::abs(at.y - std::lerp(up.min, up.max, 0.66)) < 0.008;
    return isFrame ? Vec3(isChurch || isBarn ? 0.25 : 0.68)
                   : Vec3(0.025, 0.035, 0.05) *
                         (0.6 + 2.2 * (at.y - up.min) / (up.max - up.min) * hashNoise(roundedDown(at), 3));
}

Vec3 masonryAt(int row, const Vec2& at) {
    const double weathering = 1 + 0.1 * mottle(at, 2) + 0.07 * mottle(at, 11);
    switch (static_cast<MasonryRow>(row)) {
    case MasonryRow::Tiles:
        return coursesAt(at, {11, 16}, {0.4, 0.135, 0.07}, {0.2, 0.07, 0.04}, 0.16) * weathering;
    case MasonryRow::Slates:
        return coursesAt(at, {9, 16}, {0.13, 0.135, 0.155}, Vec3(0.07), 0.16) * weathering;
    case MasonryRow::Stone:
        return coursesAt(at, {5, 8}, {0.43, 0.4, 0.34}, Vec3(0.17), 0.25) * weathering;
    case MasonryRow::Plain:
        return Vec3(0.8 + 0.06 * mottle(at, 50));
    case MasonryRow::Leaves:
        return Vec3(0.15, 0.26, 0.07) *
               ((0.6 + 0.5 * at.y) * (1 + 0.25 * mottle(at, 6) + 0.35 * mottle(at, 19) + 0.35 * mottle(at, 47)));
    default:
        const auto style = static_cast<BuildingStyle>(row / 3);
        return row % 3 == 2 ? wallAt(style, at, true) : facadeAt(style, at, row % 3 == 0);
    }
}

Bytes drawMasonry() {
    Image image{rowWidthPx, rowHeightPx * static_cast<int>(MasonryRow::Count)};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    tbb::parallel_for(0, image.height, [&](int y) {
        for (int x = 0; x < rowWidthPx; ++x) {
            const Vec3 colour =
                masonryAt(y / rowHeightPx, Vec2(x + 0.5, rowHeightPx - y % rowHeightPx - 0.5) / double{rowHeightPx});
            image.pixels[static_cast<std::size_t>(y) * rowWidthPx + x] = {
                glm::sqrt(glm::clamp(colour, 0.0, 1.0)) * 255.0, 255};
        }
    });
    return encodePng(image);
}

} // namespace

std::shared_ptr<DetailedModel> withMasonryTexture(Mesh mesh) {
    static const auto image = std::make_shared<const Bytes>(drawMasonry());
    auto made = std::make_shared<DetailedModel>();
    made->boundsM = mesh.bounds();
    made->model = {std::move(mesh),
                   {{"Masonry"}},
                   {{.name = "Masonry", .roughness = 0.9, .colourTexture = 0}},
                   {{"masonry.png", image}}};
    return made;
}

void appendMesh(Mesh& whole, const Mesh& more, const Mat4& placement) {
    const auto first = static_cast<unsigned>(whole.positions.size());
    for (std::size_t i = 0; i < more.positions.size(); ++i) {
        whole.positions.emplace_back(transformed(placement, more.positions[i]));
        whole.normals.emplace_back(Mat3(placement) * Vec3(more.normals[i]));
    }
    whole.uvs.insert(whole.uvs.end(), more.uvs.begin(), more.uvs.end());
    whole.colours.insert(whole.colours.end(), more.colours.begin(), more.colours.end());
    std::ranges::transform(more.triangles, std::back_inserter(whole.triangles),
                           [first](const glm::uvec3& corners) { return corners + first; });
    whole.pieces = {{0, whole.triangleCount()}};
}

} // namespace glacis
