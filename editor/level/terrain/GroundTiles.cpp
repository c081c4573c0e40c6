#include "editor/level/terrain/GroundTiles.h"

#include <queue>
#include <tbb/parallel_for_each.h>

#include <cstring>

namespace glacis {
namespace {

constexpr int chunkLevel = 3;
constexpr std::array<GridPoint, 4> quarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// The samples, counted within the chunk, whose look differs between two versions of it.
GridRect changedSamples(const Chunk* a, const Chunk* b, const GridRect& whole, int treeReach) {
    if (a == nullptr || b == nullptr || a->lost != b->lost ||
        (a->waterM != b->waterM &&
         (!a->waterM || !b->waterM ||
          std::memcmp(a->waterM->values.data(), b->waterM->values.data(), whole.area() * sizeof(float)) != 0))) {
        return whole.grown(treeReach);
    }
    GridRect changed;
    if (a->heightsM != b->heightsM || a->paint != b->paint) {
        whole.forEach([&](GridPoint p) {
            if ((*a->heightsM)[p] != (*b->heightsM)[p] || (a->paint != b->paint && a->mixAt(p) != b->mixAt(p))) {
                changed.add(p);
            }
        });
    }
    return std::ranges::equal(a->objects(), b->objects()) ? changed : whole.grown(treeReach);
}

Image coverOf(const GroundPicture& picture) {
    Image cover{picture.image.width, picture.image.height};
    cover.pixels.reserve(picture.image.pixels.size());
    picture.heightsM.rect.grown(-1).forEach([&](GridPoint p) {
        std::array<std::pair<int, Surface>, 2> strongest{};
        picture.paint[p].forEach([&](Surface surface, int weight) {
            const std::pair own(weight, surface);
            strongest = {std::max(strongest[0], own), std::max(std::min(strongest[0], own), strongest[1])};
        });
        constexpr Range depthsM = GroundTile::coverDepthM;
        const double depthM = std::min(std::fmax(picture.waterM[p] - picture.heightsM[p], depthsM.min), depthsM.max);
        cover.pixels.emplace_back(strongest[0].second, strongest[1].second,
                                  255 * strongest[1].first / std::max(strongest[0].first + strongest[1].first, 1),
                                  (depthM - depthsM.min) / (depthsM.max - depthsM.min) * 255);
    });
    return cover;
}

glm::u8vec4 packedNormalAt(const HeightRaster& heights, GridPoint p, double stepM) {
    const auto fall = [&](GridPoint axis) {
        return std::isnan(heights[p - axis] - heights[p + axis]) ? 0 : heights[p - axis] - heights[p + axis];
    };
    return {glm::normalize(Vec3(fall({1, 0}), stepM * 2, fall({0, 1}))) * 127.0 + 128.0, 0};
}

/// How far a tile's edges stray from the chords that a much coarser neighbour may draw along them.
double edgeSagM(const HeightRaster& heights) {
    const GridRect inner = heights.rect.grown(-1);
    const int length = inner.width() - 1;
    double sagM = 0;
    for (const auto& [corner, along] :
         {std::pair(inner.min, GridPoint{1, 0}), {inner.min, {0, 1}}, {inner.max, {-1, 0}}, {inner.max, {0, -1}}}) {
        for (int chord = 2; chord <= length; chord *= 2) {
            for (int from = 0; from < length; from += chord) {
                const GridPoint start = corner + along * from;
                const double middleM = (heights[start] + heights[start + along * chord]) / 2;
                sagM = std::fmax(sagM, std::abs(heights[start + along * (chord / 2)] - middleM));
            }
        }
    }
    return sagM;
}

/// Builds a tile's mesh. Each quad is split along the same diagonal as the terrain's own tiles.
void addTileMesh(GroundTile& tile, const Terrain& ground, const GroundPicture& picture, const SampleLattice& lattice,
                 double skirtM) {
    constexpr int side = GroundTile::quads + 1;
    const int stride = (tile.picture.width - 1) / GroundTile::quads;
    const auto sampleAt = [&](GridPoint corner) {
        return GridPoint{lattice.columns.begin()[corner.x * stride + 1], lattice.rows.begin()[corner.z * stride + 1]};
    };
    const auto indexOf = [](GridPoint corner) { return static_cast<unsigned>(corner.z * side + corner.x); };
    GridRect::ofSize(side, side).forEach([&](GridPoint corner) {
        const GridPoint p = corner * stride + GridPoint{1, 1};
        tile.vertices.push_back({atHeight(sampleAt(corner).vec() * ground.cellM, picture.heightsM[p]),
                                 (corner * stride).vec(),
                                 packedNormalAt(picture.heightsM, p, lattice.step * ground.cellM)});
    });
    const GridRect extent = ground.extent();
    GridRect::ofSize(side - 1, side - 1).forEach([&](GridPoint quad) {
        // Anticlockwise from above, starting at the north-west.
        const std::array corners{quad, quad + GridPoint{0, 1}, quad + GridPoint{1, 1}, quad + GridPoint{1, 0}};
        const GridRect samples{sampleAt(corners[0]), sampleAt(corners[2])};
        const auto hasGroundBeside = [&](GridPoint way) {
            const Vec2 middle =
                (samples.min + samples.max).vec() / 2.0 + way.vec() * ((samples.max - samples.min).vec() / 2.0 + 0.5);
            return extent.contains(roundedDown(middle)) && extent.contains(roundedDown(middle) + GridPoint{1, 1}) &&
                   ground.chunks.at(ground.chunkAt(middle * ground.cellM)) != nullptr;
        };
        if (samples.width() < 2 || samples.depth() < 2 || !hasGroundBeside({}) ||
            std::ranges::any_of(
                corners, [&](GridPoint corner) { return std::isnan(tile.vertices[indexOf(corner)].positionM.y); })) {
            return;
        }
        tile.surface.emplace_back(indexOf(corners[0]), indexOf(corners[1]), indexOf(corners[3]));
        tile.surface.emplace_back(indexOf(corners[1]), indexOf(corners[2]), indexOf(corners[3]));
        const GridRect whole{sampleAt({}), sampleAt({side - 1, side - 1})};
        const std::array onEdge{samples.min.x == whole.min.x, samples.max.z == whole.max.z,
                                samples.max.x == whole.max.x, samples.min.z == whole.min.z};
        for (std::size_t edge = 0; edge < 4; ++edge) {
            if (onEdge[edge] && hasGroundBeside(gridSides[3 - edge])) {
                const glm::uvec2 top(indexOf(corners[edge]), indexOf(corners[(edge + 1) % 4]));
                const auto foot = static_cast<unsigned>(tile.vertices.size());
                for (const GridPoint corner : {corners[edge], corners[(edge + 1) % 4]}) {
                    // At the terrain's rim a skirt would stick out under it.
                    const bool isAtRim =
                        !extent.grown(-1 - static_cast<int>(skirtM / ground.cellM)).contains(sampleAt(corner));
                    const GroundTile::Vertex above = tile.vertices[indexOf(corner)];
                    tile.vertices.emplace_back(above).positionM.y -= isAtRim ? 0 : static_cast<float>(skirtM);
                }
                tile.skirts.emplace_back(top.x, foot, top.y);
                tile.skirts.emplace_back(foot, foot + 1, top.y);
            }
        }
    });
}

/// Draws stripes over the chunks that could not be read.
void markPlaceholders(Image& image, const Terrain& ground, const SampleLattice& lattice) {
    const GridRect samples{{lattice.columns.front(), lattice.rows.front()},
                           {lattice.columns.back(), lattice.rows.back()}};
    bool hasAny = false;
    ground.placesOf(samples).forEach(
        [&](GridPoint place) { hasAny = hasAny || (ground.chunks.at(place) && ground.chunks.at(place)->lost); });
    (hasAny ? GridRect::ofSize(image.width, image.height) : GridRect{}).forEach([&](GridPoint p) {
        const GridPoint sample{lattice.columns.begin()[p.x + 1], lattice.rows.begin()[p.z + 1]};
        if (const SharedChunk& chunk = ground.chunks.at(dividedDown(sample, ground.tiles)); chunk && chunk->lost) {
            const bool isDark = dividedDown((sample.x + sample.z) * 4, ground.tiles) % 2 == 0;
            image.pixels.begin()[p.z * image.width + p.x] = hexColour(isDark ? 0x3A2433 : 0xB0127A, 150);
        }
    });
}

} // namespace

int GroundTiles::finestLevel() const {
    return ground_.tiles > 64 ? 0 : ground_.tiles > 32 ? 1 : ground_.tiles > 16 ? 2 : 3;
}

int GroundTiles::topLevel() const {
    const GridRect& places = ground_.chunks.bounds();
    return chunkLevel +
           static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({places.width(), places.depth(), 1}) - 1)));
}

GridRect GroundTiles::samplesOf(const Square& square) const {
    const double side = std::ldexp(ground_.tiles, square.level - chunkLevel);
    return {roundedDown(square.at.vec() * side), roundedDown((square.at.vec() + 1.0) * side)};
}

Range GroundTiles::heightsOf(const Square& square) {
    Range heightsM{infinity, -infinity};
    if (square.level <= chunkLevel) {
        const Chunk* chunk = ground_.chunks.at(dividedDown(square.at, 1 << (chunkLevel - square.level))).get();
        return chunk != nullptr ? chunk->heightRangeM : heightsM;
    }
    if (const auto known = heightsM_.find(square); known != heightsM_.end()) {
        return known->second;
    }
    for (const GridPoint quarter :
         ground_.placesOf(samplesOf(square)).empty() ? std::span<const GridPoint>() : quarters) {
        heightsM = joined(heightsM, heightsOf({square.level - 1, square.at * 2 + quarter}));
    }
    return heightsM_[square] = heightsM;
}

Bounds GroundTiles::boundsOf(const Square& square) {
    const Range heightsM = heightsOf(square);
    const GridRect samples = samplesOf(square).within(ground_.extent());
    if (heightsM.min > heightsM.max || samples.width() < 2 || samples.depth() < 2) {
        return {};
    }
    return {atHeight(samples.min.vec() * ground_.cellM, heightsM.min),
            atHeight(samples.max.vec() * ground_.cellM, heightsM.max)};
}

std::vector<GroundTiles::Square> GroundTiles::topSquares() const {
    std::vector<Square> squares;
    const int level = topLevel();
    const int chunks = 1 << (level - chunkLevel);
    if (const GridRect& places = ground_.chunks.bounds(); !places.empty()) {
        GridRect{dividedDown(places.min, chunks), dividedDown(places.max, chunks)}.forEach(
            [&](GridPoint at) { squares.push_back({level, at}); });
    }
    return squares;
}

Bounds GroundTiles::boundsM() {
    Bounds bounds;
    std::ranges::for_each(topSquares(), [&](const Square& square) { bounds.add(boundsOf(square)); });
    return bounds;
}

void GroundTiles::follow(const Terrain& ground, const GroundStyle& style) {
    if (ground.tiles != ground_.tiles || ground.cellM != ground_.cellM || ground.extent() != ground_.extent() ||
        ground.shortChunks != ground_.shortChunks || style != style_) {
        *this = {};
    }
    const int treeReach = static_cast<int>(style.reachM() / ground.cellM) + 1;
    for (const GridPoint place :
         kept_.empty() && heightsM_.empty() ? ChunkPlaces() : ground.chunks.differences(ground_.chunks)) {
        for (int up = 1; up <= topLevel() - chunkLevel; ++up) {
            heightsM_.erase({chunkLevel + up, dividedDown(place, 1 << up)});
        }
        const GridRect local = changedSamples(ground.chunks.at(place).get(), ground_.chunks.at(place).get(),
                                              ground.samplesOf(GridPoint{}), treeReach);
        const GridRect changed{local.min + place * ground.tiles, local.max + place * ground.tiles};
        for (auto& [square, kept] : kept_) {
            if (const GridRect own = kept.samples.within(changed); !own.empty()) {
                kept.stale.add(own.min);
                kept.stale.add(own.max);
            }
        }
    }
    ground_ = ground;
    style_ = style;
}

/// Repeatedly splits the square that looks coarsest, until the budget runs out or no more detail would show.
std::vector<GroundTiles::Square> GroundTiles::choose(const Frustum& frustum, std::size_t mostTiles) {
    constexpr double fineEnoughPx = 75;
    constexpr double treeM = 20;
    std::priority_queue<std::pair<double, Square>> open;
    const auto consider = [&](const Square& square) {
        const Bounds bounds = boundsOf(square);
        if (bounds.empty() || !frustum.touches({bounds.min - Vec3(treeM / 2, 0, treeM / 2),
                                                bounds.max + Vec3(treeM / 2, treeM, treeM / 2)})) {
            return;
        }
        const double sideM = std::ldexp(ground_.chunkM(), square.level - chunkLevel);
        const double distanceM = frustum.distanceTo(bounds) + sideM / 4;
        // Ground that is seen edge on takes little of the picture.
        const double openness = (std::abs(frustum.eye().y - bounds.centre().y)) / distanceM +
                                std::min(bounds.size().y / std::max(sideM, ground_.chunkM()), 0.5);
        const double sizePx = sideM * frustum.pixelsPerM(distanceM) * std::sqrt(std::clamp(openness, 0.1, 1.0));
        open.emplace(square.level > finestLevel() ? sizePx * (frustum.touches(bounds) ? 1 : 0.2) : 0, square);
    };
    std::ranges::for_each(topSquares(), consider);
    while (!open.empty() && open.top().first > fineEnoughPx && open.size() + 3 <= mostTiles) {
        const Square square = open.top().second;
        open.pop();
        std::ranges::for_each(quarters,
                              [&](GridPoint quarter) { consider({square.level - 1, square.at * 2 + quarter}); });
    }
    std::vector<std::pair<double, Square>> chosen;
    for (; !open.empty(); open.pop()) {
        chosen.emplace_back(frustum.distanceTo(boundsOf(open.top().second)), open.top().second);
    }
    std::ranges::sort(chosen, std::less{});
    std::vector<Square> squares;
    std::ranges::transform(chosen, std::back_inserter(squares), &std::pair<double, Square>::second);
    return squares;
}

GroundTiles::Kept GroundTiles::make(const Square& square, const Kept& before) const {
    const int steps = GroundTile::quads << std::min(square.level - finestLevel(), 2);
    const double step = std::ldexp(ground_.tiles, square.level - chunkLevel) / steps;
    const GridRect extent = ground_.extent();
    SampleLattice lattice;
    for (int i = -1; i <= steps + 1; ++i) {
        const GridPoint sample =
            extent.clamped(roundedDown((square.at.vec() * static_cast<double>(steps) + static_cast<double>(i)) * step));
        lattice.columns.push_back(sample.x);
        lattice.rows.push_back(sample.z);
    }
    lattice.step = step;
    const int margin = static_cast<int>(step) + 1;
    GroundPicture picture = paintGround(ground_, style_, lattice,
                                        {before.tile ? &before.tile->picture : nullptr, before.stale.grown(margin)});
    GroundTile tile{.cover = coverOf(picture)};
    tile.picture = std::move(picture.image);
    markPlaceholders(tile.picture, ground_, lattice);
    addTileMesh(tile, ground_, picture, lattice, edgeSagM(picture.heightsM) * 1.5 + step * ground_.cellM);
    return {std::make_shared<const GroundTile>(std::move(tile)), samplesOf(square).grown(margin)};
}

GroundTiles::View GroundTiles::cover(const Terrain& ground, const GroundStyle& style, const Frustum& frustum,
                                     std::size_t mostTiles) {
    follow(ground, style);
    const std::vector<Square> squares = choose(frustum, mostTiles);
    std::vector<std::pair<Square, Kept*>> missing;
    for (const Square& square : squares) {
        if (Kept& kept = kept_[square]; !kept.tile || !kept.stale.empty()) {
            missing.emplace_back(square, &kept);
        }
    }
    tbb::parallel_for_each(
        missing, [this](const std::pair<Square, Kept*>& entry) { *entry.second = make(entry.first, *entry.second); });
    View view;
    ++uses_;
    for (const Square& square : squares) {
        Kept& kept = kept_[square];
        kept.lastUse = uses_;
        if (!frustum.isHidden(boundsOf(square))) {
            view.tiles.push_back(kept.tile);
        }
        view.places.push_back(ground.placesOf(samplesOf(square).grown(-1)));
    }
    if (kept_.size() > mostTiles * 4) {
        std::erase_if(kept_, [this](const auto& entry) { return entry.second.lastUse + 1 < uses_; });
    }
    return view;
}

} // namespace glacis
