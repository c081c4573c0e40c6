#pragma once

#include <cstddef>

namespace glacis {

/// The values that a number may take, ends included.
struct Range {
    double min = 0;
    double max = 0;

    constexpr bool contains(double value) const { return value >= min && value <= max; }
    bool operator==(const Range&) const = default;
};

/// Input past one of these is refused, with a message that names the limit.
namespace limits {

constexpr std::size_t modelTriangles = 5'000'000;
constexpr std::size_t modelBytes = std::size_t{2} << 30U;
constexpr std::size_t archiveBytes = std::size_t{4} << 30U; ///< Unpacked.
constexpr std::size_t archiveFiles = 20'000;
constexpr std::size_t nodeDepth = 1'000;
constexpr std::size_t jsonBytes = std::size_t{64} << 20U;
constexpr std::size_t jsonDepth = 64;
constexpr std::size_t tableBytes = std::size_t{512} << 20U;
constexpr std::size_t highestId = 1'000'000;
constexpr int textureSide = 16'384;

constexpr Range coordinateM{-1e9, 1e9};
constexpr Range lengthM{1e-6, 1e6};
constexpr Range importScale{1e-9, 1e9};
constexpr Range plateMm{0.01, 10'000};
constexpr Range boxMm{0, 10'000};
constexpr Range rangeM{0, 1e6};
constexpr Range angleDeg{-360, 360};
constexpr Range hitPoints{0, 1e9};
constexpr Range fraction{0, 1};
constexpr Range dampingRatio{0, 10};
constexpr Range impactDeg{0, 90};
constexpr Range seed{0, 4'294'967'295};
constexpr std::size_t suspensionPoints = 256;
constexpr std::size_t thicknessPoints = 2'000; ///< On one plate.
constexpr std::size_t moduleTriangles = 1'000;

constexpr int terrainSide = 16'385; ///< Samples.
constexpr std::size_t heightmapBytes = std::size_t{4} << 30U;
constexpr std::size_t chunks = 65'536;
constexpr std::size_t objects = 2'000'000;
constexpr std::size_t units = 10'000;
constexpr std::size_t shapes = 100'000; ///< Of each of roads, buildings, waters, fences, fields and placed prefabs.
constexpr std::size_t shapePoints = 10'000;
constexpr std::size_t surfaces = 32;
constexpr std::size_t mapBytes = std::size_t{2} << 30U;
constexpr std::size_t imageBytes = std::size_t{256} << 20U;
constexpr Range chunkTiles{16, 128};
constexpr Range chunkPlace{-100'000, 100'000};
constexpr Range cellM{0.01, 10'000};
constexpr Range heightM{-100'000, 100'000};

} // namespace limits
} // namespace glacis
