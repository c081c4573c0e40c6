#include "sim/model/level/Roads.h"

#include "sim/model/level/Objects.h"

namespace glacis {
namespace {

/// How far from a road's edge trees are left out.
constexpr double vergeM = 2;

/// A centripetal Catmull-Rom spline, which neither loops nor overshoots between uneven points.
Vec2 splinePoint(const std::array<Vec2, 4>& p, double share) {
    std::array<double, 4> knot{};
    for (std::size_t i = 1; i < 4; ++i) {
        knot[i] = knot[i - 1] + std::sqrt(glm::distance(p[i - 1], p[i]) + 1e-6);
    }
    const double t = std::lerp(knot[1], knot[2], share);
    const auto blend = [&](const Vec2& a, const Vec2& b, std::size_t from, std::size_t to) {
        return glm::mix(a, b, (t - knot[from]) / (knot[to] - knot[from]));
    };
    const Vec2 middle = blend(p[1], p[2], 1, 2);
    return blend(blend(blend(p[0], p[1], 0, 1), middle, 0, 2), blend(middle, blend(p[2], p[3], 2, 3), 1, 3), 1, 2);
}

std::vector<RoadPiece> piecesOf(const Road& road, const Terrain& terrain) {
    const double stepM = std::max({terrain.cellM, road.widthM / 3, road.evenM / 40});
    const std::vector<Vec2> line = roadLine(road.pointsM, stepM);
    std::vector<std::optional<double>> groundM;
    std::ranges::transform(line, std::back_inserter(groundM), [&](const Vec2& p) { return heightAt(terrain, p); });

    // The window narrows toward each end, where the road meets the ground.
    const auto evenedAt = [&](std::size_t i) {
        const std::size_t reach =
            std::min({static_cast<std::size_t>(road.evenM / stepM / 1.5), i, line.size() - 1 - i});
        Vec2 sum(0);
        for (std::size_t j = i - reach; j <= i + reach; ++j) {
            const auto weight = static_cast<double>(reach + 1 - (j > i ? j - i : i - j));
            sum += groundM[j] ? Vec2(*groundM[j], 1) * weight : Vec2(0);
        }
        return atHeight(line[i], sum.x / sum.y);
    };
    std::vector<RoadPiece> pieces;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (groundM[i] && groundM[i + 1]) {
            // Narrower than a cell, it would fall between the samples.
            pieces.push_back({road.id, i > 0 && groundM[i - 1] ? pieces.back().toM : evenedAt(i), evenedAt(i + 1),
                              std::max(road.widthM / 2, terrain.cellM * 0.7), road.shoulderM, road.surface});
        }
    }
    return pieces;
}

GridRect samplesNear(const RoadPiece& piece, const Terrain& terrain) {
    const double reachM = piece.halfWidthM + std::max(piece.shoulderM, vergeM) + terrain.cellM;
    GridRect samples = terrain.samplesAround(onMap(piece.fromM), reachM);
    samples.add(terrain.samplesAround(onMap(piece.toM), reachM).min);
    samples.add(terrain.samplesAround(onMap(piece.toM), reachM).max);
    return samples;
}

/// The road's nearest point to a sample.
struct NearestRoad {
    double distanceM = infinity;
    double heightM = 0;
};

NearestRoad nearestOn(const RoadPiece& piece, const Vec2& point) {
    const Vec2 along = onMap(piece.toM - piece.fromM);
    const double share = glm::dot(point - onMap(piece.fromM), along) / std::max(glm::dot(along, along), 1e-12);
    const Vec3 nearest = glm::mix(piece.fromM, piece.toM, std::clamp(share, 0.0, 1.0));
    return {glm::distance(onMap(nearest), point), nearest.y};
}

Chunk gradeChunk(const Terrain& terrain, GridPoint place, std::span<const RoadPiece> pieces,
                 const std::vector<KindId>& trees) {
    Chunk chunk = *terrain.chunks.at(place);
    const GridRect samples = terrain.samplesOf(place);
    HeightRaster heights = *chunk.heightsM;
    Raster<SurfaceMix> paint = chunk.paint ? *chunk.paint : Raster<SurfaceMix>(heights.rect);
    for (auto first = pieces.begin(); first != pieces.end();) {
        const RoadPiece& road = *first;
        Raster<NearestRoad> nearest(samples);
        for (; first != pieces.end() && first->road == road.road; ++first) {
            samplesNear(*first, terrain).within(samples).forEach([&](GridPoint sample) {
                const NearestRoad here = nearestOn(*first, sample.vec() * terrain.cellM);
                nearest[sample] = here.distanceM < nearest[sample].distanceM ? here : nearest[sample];
            });
        }
        samples.forEach([&](GridPoint sample) {
            const double outM = nearest[sample].distanceM - road.halfWidthM;
            if (outM < std::max(road.shoulderM, vergeM) + terrain.cellM) {
                const GridPoint local = sample - samples.min;
                const double bank = glm::smoothstep(0.0, road.shoulderM + terrain.cellM, outM - terrain.cellM / 2);
                heights[local] = static_cast<float>(std::lerp(nearest[sample].heightM, heights[local], bank));
                paint[local].cover(Surface::Dirt, 0.7 * (1 - glm::smoothstep(0.0, vergeM, outM)));
                paint[local].cover(road.surface, 0.5 - outM / terrain.cellM / 1.4);
            }
        });
    }
    chunk.setHeights(std::move(heights));
    chunk.setPaint(std::move(paint));
    std::vector<PropInstance> standing;
    std::ranges::copy_if(chunk.objects(), std::back_inserter(standing), [&](const PropInstance& instance) {
        const Vec2 point = LevelObject{place, instance}.atM(terrain);
        return std::ranges::count(trees, instance.kind) == 0 ||
               std::ranges::none_of(pieces, [&](const RoadPiece& piece) {
                   return nearestOn(piece, point).distanceM < piece.halfWidthM + vergeM;
               });
    });
    chunk.setObjects(std::move(standing));
    return chunk;
}

} // namespace

std::vector<Vec2> roadLine(std::span<const Vec2> pointsM, double stepM) {
    constexpr double mostSteps = 20'000;
    std::vector<Vec2> line(pointsM.begin(), pointsM.begin() + (pointsM.empty() ? 0 : 1));
    for (std::size_t i = 0; i + 1 < pointsM.size(); ++i) {
        const Vec2 from = pointsM[i];
        const Vec2 to = pointsM[i + 1];
        const std::array span{i > 0 ? pointsM[i - 1] : from * 2.0 - to, from, to,
                              i + 2 < pointsM.size() ? pointsM[i + 2] : to * 2.0 - from};
        const auto steps = static_cast<int>(std::clamp(std::ceil(glm::distance(from, to) / stepM), 1.0, mostSteps));
        for (int step = 1; step <= steps; ++step) {
            line.push_back(step == steps ? to : splinePoint(span, static_cast<double>(step) / steps));
        }
    }
    return line;
}

void RoadGrader::layRoads(const Level& level) {
    const Terrain& terrain = level.terrain;
    const std::vector<GridPoint> changed = terrain.chunks.differences(bare_.chunks);
    std::vector<LaidRoad> laid;
    for (const Road& road : level.roads) {
        const auto before = std::ranges::find(roads_, road, &LaidRoad::road);
        if (before != roads_.end() && terrain.used == bare_.used && terrain.shortChunks == bare_.shortChunks &&
            std::ranges::none_of(changed, [&](GridPoint place) { return before->places.contains(place); })) {
            laid.push_back(std::move(*before));
            continue;
        }
        laid.push_back({road, {}, piecesOf(road, terrain)});
        for (const Vec2& point : roadLine(road.pointsM, terrain.chunkM() / 2)) {
            laid.back().places.add(terrain.chunkAt(point));
        }
        laid.back().places = laid.back().places.grown(1);
    }
    roads_ = std::move(laid);
    bare_ = terrain;
}

Terrain RoadGrader::groundOf(const Level& level) {
    std::vector<KindId> trees;
    for (const ObjectKind& kind : level.kinds) {
        if (kind.isTree()) {
            trees.push_back(kind.id);
        }
    }
    if (trees != trees_ || level.terrain.cellM != bare_.cellM || level.terrain.tiles != bare_.tiles) {
        *this = {};
        trees_ = trees;
    }
    layRoads(level);
    std::map<GridPoint, Graded> chunks;
    for (const LaidRoad& road : roads_) {
        for (const RoadPiece& piece : road.pieces) {
            bare_.placesOf(samplesNear(piece, bare_)).forEach([&](GridPoint place) {
                chunks[place].pieces.push_back(piece);
            });
        }
    }
    Terrain ground = bare_;
    for (auto& [place, chunk] : chunks) {
        chunk.bare = bare_.chunks.at(place);
        const auto before = chunks_.find(place);
        if (before != chunks_.end() && before->second.bare == chunk.bare && before->second.pieces == chunk.pieces) {
            chunk.graded = before->second.graded;
        } else if (chunk.bare) {
            chunk.graded = std::make_shared<const Chunk>(gradeChunk(bare_, place, chunk.pieces, trees_));
        }
        ground.chunks.set(place, chunk.graded);
    }
    chunks_ = std::move(chunks);
    return ground;
}

} // namespace glacis
