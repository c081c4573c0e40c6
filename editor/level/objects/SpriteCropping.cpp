#include "editor/level/objects/SpriteCropping.h"

#include "sim/core/Raster.h"

#include <tbb/parallel_for.h>

#include <bit>

namespace glacis {
namespace {

/// A sprite's square on the screen.
struct Square {
    Vec2 cornerPx{0};
    double sidePx = 0;
    double depthM = 0;
    const Sprite* sprite = nullptr;
};

/// Which pixels of a part of the screen are filled so far. A bit stands for one column of a strip of rows.
class Coverage {
public:
    /// Covers only the given range of columns.
    Coverage(const Vec2& sizePx, Range columns)
        : heightPx_(std::ceil(sizePx.y)), columns_{std::ceil(columns.min), std::ceil(columns.max)},
          words_(GridRect{{}, roundedDown(glm::ceil(sizePx) / Vec2(wordPx, stripPx))}, 0) {}

    bool touches(const Square& square) const {
        return square.cornerPx.x < columns_.max && square.cornerPx.x + square.sidePx > columns_.min;
    }

    /// Marks the sprite's solid part as filled, and returns the rectangle in which the sprite is visible.
    GridRect draw(const Square& square, const Silhouette& silhouette) {
        const double bandsPerPx = Silhouette::bands / square.sidePx;
        const auto bandAt = [&](int y) { return (y - square.cornerPx.y) * bandsPerPx; };
        const auto columnAt = [&](double share, double slackPx) {
            return static_cast<int>(
                std::clamp(square.cornerPx.x + share * square.sidePx + slackPx, columns_.min, columns_.max));
        };
        const double bottomPx = std::min(square.cornerPx.y + square.sidePx, heightPx_);
        GridRect shown;
        for (int strip = static_cast<int>(std::clamp(square.cornerPx.y, 0.0, heightPx_)) / stripPx;
             strip * stripPx < bottomPx; ++strip) {
            const Range bands{bandAt(strip * stripPx), bandAt((strip + 1) * stripPx)};
            Range outline{1, 0};
            Range solid = bands.min < 0 || bands.max > Silhouette::bands ? Range{1, 0} : Range{0, 1};
            for (auto band = static_cast<std::size_t>(std::max(bands.min, 0.0));
                 band < Silhouette::bands && static_cast<double>(band) < bands.max; ++band) {
                outline = joined(outline, silhouette.outline[band]);
                solid = {std::max(solid.min, silhouette.solid[band].min),
                         std::min(solid.max, silhouette.solid[band].max)};
            }
            forEachWord(strip, columnAt(outline.min, 0), columnAt(outline.max, 1), [&](Word& word, Word run, int x) {
                if (const Word open = run & ~word; open != 0) {
                    shown.add({x + std::countr_zero(open), strip * stripPx});
                    shown.add({x + wordPx - 1 - std::countl_zero(open), (strip + 1) * stripPx - 1});
                }
            });
            forEachWord(strip, columnAt(solid.min, 0.5), columnAt(solid.max, 0.5),
                        [](Word& word, Word run, int /*x*/) { word |= run; });
        }
        return shown;
    }

private:
    using Word = std::uint64_t;
    static constexpr int wordPx = 64;
    static constexpr int stripPx = 4;

    template <typename Visit>
    void forEachWord(int strip, int from, int to, Visit visit) {
        for (int x = from - from % wordPx; from < to && x < to; x += wordPx) {
            visit(words_[{x / wordPx, strip}],
                  (~Word{0} << std::max(from - x, 0)) & (~Word{0} >> std::max(x + wordPx - to, 0)), x);
        }
    }

    double heightPx_;
    Range columns_;
    Raster<Word> words_;
};

} // namespace

Silhouette Silhouette::of(const Image& picture) {
    constexpr int blockPx = Sprite::sidePx / bands;
    Silhouette silhouette;
    for (std::size_t band = 0; band < bands; ++band) {
        Range& outline = silhouette.outline[band] = {1, 0};
        Range& solid = silhouette.solid[band] = {1, 0};
        double runFrom = 0;
        for (std::size_t block = 0; block < bands; ++block) {
            int drawn = 0;
            GridRect::ofSize(blockPx, blockPx).forEach([&](GridPoint p) {
                drawn += picture.pixels[(band * blockPx + p.z) * Sprite::sidePx + block * blockPx + p.x].a > 0 ? 1 : 0;
            });
            const Range column{static_cast<double>(block) / bands, static_cast<double>(block + 1) / bands};
            outline = drawn > 0 ? joined(outline, column) : outline;
            // Small gaps between leaves close as the picture is shrunk.
            if (drawn < blockPx * blockPx * 3 / 4) {
                runFrom = column.max;
            } else if (column.max - runFrom > solid.max - solid.min) {
                solid = {runFrom, column.max};
            }
        }
    }
    return silhouette;
}

std::vector<Sprite> croppedToWhatShows(std::span<const Sprite> sprites, std::span<const Silhouette> silhouettes,
                                       const Camera& camera) {
    // OpenGL may shrink a point that is larger than this, so it cannot be trusted to cover anything.
    constexpr double largestSurePx = 255;
    const double targetPxPerM = 1 / camera.metresPerPixel(camera.target);
    const Mat3 axes(camera.right(), -camera.up(), camera.forward());
    const Vec3 eye = camera.eye();
    std::vector<Square> squares;
    squares.reserve(sprites.size());
    for (const Sprite& sprite : sprites) {
        const Vec3 seenM = (Vec3(sprite.centreM) - eye) * axes;
        if (camera.orthographic || seenM.z > 0) {
            const double pxPerM = camera.orthographic ? targetPxPerM : targetPxPerM * camera.distanceM / seenM.z;
            const double sidePx = sprite.sizeM * pxPerM;
            squares.push_back({camera.viewportPx / 2.0 + Vec2(seenM) * pxPerM - sidePx / 2, sidePx, seenM.z, &sprite});
        }
    }
    std::ranges::sort(squares, {}, &Square::depthM);
    std::array<std::vector<GridRect>, 2> halves;
    tbb::parallel_for(std::size_t{0}, halves.size(), [&](std::size_t half) {
        const double widthPx = camera.viewportPx.x / 2;
        Coverage coverage(camera.viewportPx, half == 0 ? Range{0, widthPx} : Range{widthPx, widthPx * 2});
        halves[half].reserve(squares.size());
        for (const Square& square : squares) {
            halves[half].push_back(
                square.sidePx <= largestSurePx && coverage.touches(square)
                    ? coverage.draw(square, silhouettes[static_cast<std::size_t>(square.sprite->slot)])
                    : GridRect{});
        }
    });
    std::vector<Sprite> cropped;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        const Square& square = squares[i];
        GridRect shown = halves[0][i];
        if (const GridRect& other = halves[1][i]; !other.empty()) {
            shown.add(other.min);
            shown.add(other.max);
        }
        if (square.sidePx > largestSurePx) {
            cropped.push_back(*square.sprite);
        } else if (!shown.empty()) {
            const double side = std::max(shown.width(), shown.depth()) / square.sidePx;
            const Vec2 middle = ((shown.min + shown.max).vec() / 2.0 + 0.5 - square.cornerPx) / square.sidePx;

            Sprite& sprite = cropped.emplace_back(*square.sprite);
            sprite.centreM += axes * Vec3((middle - 0.5) * double{sprite.sizeM}, 0);
            sprite.crop = {middle - side / 2, side};
        }
    }
    return cropped;
}

} // namespace glacis
