#include "sim/model/level/Earthworks.h"

namespace glacis {

namespace {

class ChunkGrader {
public:
    ChunkGrader(const Terrain& terrain, GridPoint place, const Chunk& bare)
        : heights(*bare.heightsM), paint(bare.paint ? *bare.paint : Raster<SurfaceMix>(heights.rect)),
          terrain_(terrain), cellM_(terrain.cellM), samples_(terrain.samplesOf(place)) {
        heights.rect = paint.rect = samples_;
    }

    HeightRaster heights;
    Raster<SurfaceMix> paint;
    HeightRaster water; ///< Empty if the chunk has none.

    void addPlot(const Plot& plot) {
        const Raster<float> outM = distancesToOutline(plot.pointsM, samples_, cellM_, cellM_);
        samples_.forEach([&](GridPoint p) {
            if (outM[p] < cellM_ * 0.7) {
                paint[p].replace(Surface::Grass, plot.surface, 0.5 - outM[p] / cellM_ / 1.4);
            }
        });
    }

    void addSite(const Earthworks::Site& site) {
        GridRect near;
        for (const Vec2& corner : site.building.pointsM) {
            near.add(roundedDown(corner / cellM_));
        }
        near = near.grown(static_cast<int>(Earthworks::apronM / cellM_) + 1).within(samples_);
        const Raster<float> outM = distancesToOutline(site.building.pointsM, near, cellM_, Earthworks::apronM);
        near.forEach([&](GridPoint p) {
            // Within a neighbour's walls the ground stays at that neighbour's floor.
            if (!isFloor_[p]) {
                heights[p] = static_cast<float>(
                    std::lerp(site.floorM, heights[p], glm::smoothstep<double>(0.7, Earthworks::apronM, outM[p])));
            }
            isFloor_[p] |= outM[p] < 0 ? 1U : 0U;
            paint[p].replace(Surface::Grass, Surface::Dirt, 1 - glm::smoothstep(-0.8F, 1.6F, outM[p]));
        });
    }

    /// Each sample is shaped by the water whose edge it is furthest within, or nearest to.
    void addWaters(const Earthworks& works) {
        struct Shore {
            double outM = infinity;
            double levelM = 0;
            double depthM = 0;
        };
        Raster<Shore> shores(samples_);
        const auto offer = [&](GridPoint p, const Shore& shore) {
            shores[p] = shore.outM < shores[p].outM ? shore : shores[p];
        };
        for (const Strip& river : works.rivers) {
            river.samplesIn(terrain_).within(samples_).forEach([&](GridPoint p) {
                const Strip::Nearest near = river.nearestTo(p.vec() * cellM_);
                offer(p, {near.distanceM - river.halfWidthM, near.heightM,
                          river.depthM * (1 - std::pow(near.distanceM / river.halfWidthM, 2))});
            });
        }
        for (const Water& lake : works.lakes) {
            const double shelfM = lake.depthM * 3;
            const Raster<float> outM =
                distancesToOutline(lake.pointsM, samples_, cellM_, std::max(shelfM, Earthworks::bankM + cellM_));
            samples_.forEach([&](GridPoint p) {
                offer(p, {outM[p], *lake.levelM, lake.depthM * std::min(-outM[p] / shelfM, 1.0)});
            });
        }
        water = HeightRaster(samples_, noHeight);
        samples_.forEach([&](GridPoint p) {
            constexpr double bankGrade = 0.4;
            const auto [outM, levelM, depthM] = shores[p];
            if (outM >= Earthworks::bankM + cellM_) {
                return;
            }
            // A bank is cut back where the ground is high, and built up where it would let the water out.
            const double bankHeightM = std::clamp<double>(heights[p], levelM + std::clamp(outM * bankGrade, 0.0, 0.2),
                                                          levelM + std::max(outM * bankGrade, 0.0));
            const double fade = glm::smoothstep(cellM_ + Earthworks::bankM * 0.2, cellM_ + Earthworks::bankM, outM);
            heights[p] = static_cast<float>(outM < 0 ? std::min<double>(heights[p], levelM - depthM)
                                                     : std::lerp(bankHeightM, heights[p], fade));
            dryness_[p] = static_cast<float>(glm::smoothstep(0.0, cellM_ * 2 + 1, outM));
            water[p] = outM < cellM_ * 1.5 ? static_cast<float>(levelM) : noHeight;
            paint[p].cover(Surface::Mud, 0.9 * (1 - glm::smoothstep(-0.6, 0.9, outM)));
        });
    }

    /// The strips of each road follow one another.
    void addRoads(std::span<const Strip> strips) {
        Raster<Strip::Nearest> nearest(samples_);
        // A later road's shoulder must not bury or undercut an earlier road.
        Raster<std::uint8_t> isPaved(samples_, 0);
        for (auto first = strips.begin(); first != strips.end();) {
            const Strip& road = *first;
            GridRect touched;
            for (; first != strips.end() && first->owner == road.owner; ++first) {
                (first->isBridge ? GridRect{} : first->samplesIn(terrain_).within(samples_)).forEach([&](GridPoint p) {
                    const Strip::Nearest here = first->nearestTo(p.vec() * cellM_);
                    nearest[p] = here.distanceM < nearest[p].distanceM ? here : nearest[p];
                    touched.add(p);
                });
            }
            touched.forEach([&](GridPoint p) {
                const Strip::Nearest here = std::exchange(nearest[p], {});
                const double outM = here.distanceM - road.halfWidthM;
                if (outM >= std::max(road.shoulderM, Earthworks::vergeM) + cellM_ || dryness_[p] == 0 ||
                    (isPaved[p] != 0 && outM > 0)) {
                    return;
                }
                // A shoulder gives way to a water's bank.
                const double bank = std::max(glm::smoothstep(0.0, road.shoulderM + cellM_, outM - cellM_ / 2),
                                             (1.0 - dryness_[p]) * glm::smoothstep(-cellM_, cellM_, outM));
                heights[p] = static_cast<float>(std::lerp(here.heightM, heights[p], bank));
                if (isPaved[p] == 0) {
                    paint[p].cover(Surface::Dirt, 0.7 * (1 - glm::smoothstep(0.0, Earthworks::vergeM, outM)));
                    paint[p].cover(road.surface, 0.5 - outM / cellM_ / 1.4);
                }
                isPaved[p] |= outM < -cellM_ * 0.3 ? 1U : 0U;
            });
        }
    }

    /// Cuts away any ground that would show through a bridge's deck.
    void clearUnder(const Strip& deck) {
        deck.samplesIn(terrain_).within(samples_).forEach([&](GridPoint p) {
            if (const Strip::Nearest near = deck.nearestTo(p.vec() * cellM_);
                near.distanceM < deck.halfWidthM + cellM_) {
                heights[p] = std::min(heights[p], static_cast<float>(near.heightM - 0.06));
            }
        });
    }

private:
    const Terrain& terrain_;
    double cellM_;
    GridRect samples_;
    Raster<std::uint8_t> isFloor_{samples_, 0};
    Raster<float> dryness_{samples_, 1}; ///< From 0 at the edge of a water to 1 clear of it.
};

bool isOnAny(std::span<const Strip> strips, const Vec2& pointM, double marginM) {
    return std::ranges::any_of(
        strips, [&](const Strip& strip) { return strip.nearestTo(pointM).distanceM < strip.halfWidthM + marginM; });
}

} // namespace

GridRect Strip::samplesIn(const Terrain& terrain) const {
    const double reachM = halfWidthM + std::max(shoulderM, Earthworks::vergeM) + terrain.cellM;
    return {terrain.samplesAround(onMap(glm::min(fromM, toM)), reachM).min,
            terrain.samplesAround(onMap(glm::max(fromM, toM)), reachM).max};
}

bool Earthworks::isWet(const Vec2& pointM, double marginM) const {
    return isOnAny(rivers, pointM, marginM) || std::ranges::any_of(lakes, [&](const Water& lake) {
               return distanceToOutline(lake.pointsM, pointM) < marginM;
           });
}

bool Earthworks::isOnRoad(const Vec2& pointM, double marginM) const {
    return isOnAny(roads, pointM, marginM);
}

Chunk gradeChunk(const Terrain& terrain, GridPoint place, const Earthworks& works, std::span<const KindId> trees) {
    Chunk chunk = *terrain.chunks.at(place);
    ChunkGrader grader(terrain, place, chunk);
    std::ranges::for_each(works.plots, [&](const Plot& plot) { grader.addPlot(plot); });
    std::ranges::for_each(works.sites, [&](const Earthworks::Site& site) { grader.addSite(site); });
    if (!works.rivers.empty() || !works.lakes.empty()) {
        grader.addWaters(works);
    }
    for (const Strip& strip : works.roads) {
        if (strip.isBridge) {
            grader.clearUnder(strip);
        }
    }
    grader.addRoads(works.roads);
    grader.heights.rect = grader.paint.rect = grader.water.rect = chunk.heightsM->rect;
    chunk.waterM =
        grader.water.values.empty() ? nullptr : std::make_shared<const HeightRaster>(std::move(grader.water));
    chunk.setHeights(std::move(grader.heights));
    chunk.setPaint(std::move(grader.paint));

    std::vector<PropInstance> standing;
    std::ranges::copy_if(chunk.objects(), std::back_inserter(standing), [&](const PropInstance& instance) {
        const Vec2 pointM = place.vec() * terrain.chunkM() + Vec2(instance.xM, instance.zM);
        const auto isBuiltOn = [&](const Earthworks::Site& site) {
            return distanceToOutline(site.building.pointsM, pointM) < Earthworks::vergeM;
        };
        return std::ranges::count(trees, instance.kind) == 0 ||
               !(works.isOnRoad(pointM, Earthworks::vergeM) || works.isWet(pointM, 0.5) ||
                 std::ranges::any_of(works.sites, isBuiltOn));
    });
    chunk.setObjects(std::move(standing));
    return chunk;
}

} // namespace glacis
