#include "sim/core/Raster.h"

namespace glacis {

std::size_t fillGaps(HeightRaster& raster) {
    const auto meanAround = [&](GridPoint p) {
        Vec2 sum(0);
        for (const GridPoint step : gridNeighbours) {
            const bool isKnown = raster.rect.contains(p + step) && !std::isnan(raster[p + step]);
            sum += isKnown ? Vec2(raster[p + step], 1) / glm::length(step.vec()) : Vec2(0);
        }
        return sum.y > 0 ? static_cast<float>(sum.x / sum.y) : noHeight;
    };
    // A gap is filled ring by ring from its rim.
    std::vector<bool> isQueued(raster.values.size());
    std::vector<GridPoint> queue;
    const auto enqueue = [&](GridPoint p) {
        isQueued[raster.indexOf(p)] = true;
        queue.push_back(p);
    };
    raster.rect.forEach([&](GridPoint p) {
        if (std::isnan(raster[p]) && !std::isnan(meanAround(p))) {
            enqueue(p);
        }
    });
    for (std::size_t first = 0, end = queue.size(); first < end; first = std::exchange(end, queue.size())) {
        std::vector<float> ring;
        for (std::size_t i = first; i < end; ++i) {
            ring.push_back(meanAround(queue[i]));
        }
        for (std::size_t i = first; i < end; ++i) {
            raster[queue[i]] = ring[i - first];
            for (const GridPoint step : gridNeighbours) {
                const GridPoint next = queue[i] + step;
                if (raster.rect.contains(next) && std::isnan(raster[next]) && !isQueued[raster.indexOf(next)]) {
                    enqueue(next);
                }
            }
        }
    }
    // Then the creases where the rings met are eased, as far as that is quick.
    const std::size_t rounds = std::min<std::size_t>(40, 20'000'000 / (queue.size() + 1));
    for (std::size_t round = 0; round < rounds; ++round) {
        for (const GridPoint p : queue) {
            raster[p] = meanAround(p);
        }
    }
    return queue.size();
}

HeightRaster blurred(const HeightRaster& raster, int reach) {
    HeightRaster result = raster;
    std::vector<Vec2> sums;
    const auto blurLine = [&](float* first, std::ptrdiff_t stride, int count) {
        sums.assign(1, Vec2(0));
        for (int i = 0; i < count; ++i) {
            sums.push_back(sums.back() + (std::isnan(first[i * stride]) ? Vec2(0) : Vec2(first[i * stride], 1)));
        }
        for (int i = 0; i < count; ++i) {
            // The window narrows toward the ends, so that an even slope stays as it is.
            const auto half = static_cast<std::size_t>(std::min({reach, i, count - 1 - i}));
            const Vec2 sum = sums[static_cast<std::size_t>(i) + half + 1] - sums[static_cast<std::size_t>(i) - half];
            first[i * stride] = std::isnan(first[i * stride]) ? noHeight : static_cast<float>(sum.x / sum.y);
        }
    };
    const GridRect& rect = raster.rect;
    for (int z = rect.min.z; z <= rect.max.z; ++z) {
        blurLine(&result[{rect.min.x, z}], 1, rect.width());
    }
    for (int x = rect.min.x; x <= rect.max.x; ++x) {
        blurLine(&result[{x, rect.min.z}], rect.width(), rect.depth());
    }
    return result;
}

} // namespace glacis
