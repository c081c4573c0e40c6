#pragma once

#include "sim/core/Raster.h"
#include "sim/model/level/ObjectKind.h"
#include "sim/model/level/Shapes.h"
#include "sim/model/level/Surface.h"

#include <functional>
#include <map>

namespace glacis {

/// A tree or a prop. It holds no height, so it follows the ground. A blob holds these very bytes.
struct PropInstance {
    static constexpr Range scaleRange{0.01, 100};
    static constexpr Range liftRangeM{-1000, 1000};

    KindId kind;
    float xM = 0; ///< These two are from its chunk's north-west corner.
    float zM = 0;
    float headingDeg = 0;
    float scale = 1;
    float liftM = 0;
    /// The offset to the ground that its lift is measured from. Stacked props all use the foot of the lowest one.
    float footXM = 0;
    float footZM = 0;

    auto operator<=>(const PropInstance&) const = default;
};

/// Something solid that the `Grader` builds from a shape.
struct Structure {
    enum class Role : std::uint8_t { Building, Bridge, Fence, PartOfPrefab };

    ShapeId owner;
    Role role = Role::Building;
    ObjectKind kind;
    Transform pose;
    double scale = 1;
    /// If true, its mesh is its own and has no texture, but is mapped for the one of `MasonryRow`.
    bool isGenerated = false;

    Mat4 placement() const { return Transform{pose.rotation * scale, pose.translation}.matrix(); }
};

/// A square of n tiles, with n + 1 samples a side that count from 0. Neighbours agree on those that they share.
struct Chunk {
    std::shared_ptr<const HeightRaster> heightsM;
    Range heightRangeM;
    std::shared_ptr<const Raster<SurfaceMix>> paint;            ///< Null where it is all grass.
    std::shared_ptr<const std::vector<PropInstance>> instances; ///< Null where there are none.
    std::shared_ptr<const LostData> lost;                       ///< If set, it is a placeholder, and edits skip it.

    // These two are found only in a graded terrain, and are never saved. Each is null if there is none.
    std::shared_ptr<const HeightRaster> waterM;               ///< The level of lakes and rivers, or NaN.
    std::shared_ptr<const std::vector<Structure>> structures; ///< Those whose origins are in the chunk.

    void setHeights(HeightRaster heights);
    void setPaint(Raster<SurfaceMix> mixes);
    void setObjects(std::vector<PropInstance> list);
    SurfaceMix mixAt(GridPoint sample) const { return paint ? (*paint)[sample] : SurfaceMix{}; }
    std::span<const PropInstance> objects() const { return instances ? *instances : std::span<const PropInstance>(); }
    std::span<const Structure> solids() const { return structures ? *structures : std::span<const Structure>(); }
    bool operator==(const Chunk& other) const;
};

using SharedChunk = std::shared_ptr<const Chunk>;

/// A sparse grid of chunks. Copies share pages of them, so a copy, an edit and a comparison cost about the same in a
/// level of any size.
class ChunkMap {
public:
    /// The chunk at that place, or null.
    const SharedChunk& at(GridPoint place) const;
    /// Null removes it.
    void set(GridPoint place, SharedChunk chunk);
    void set(GridPoint place, Chunk chunk) { set(place, std::make_shared<const Chunk>(std::move(chunk))); }

    std::size_t size() const { return size_; }
    const GridRect& bounds() const { return bounds_; }
    /// Row by row, from the north-west.
    std::vector<GridPoint> places() const;
    /// The places at which the two maps hold different chunk objects. Their contents are not compared.
    std::vector<GridPoint> differences(const ChunkMap& other) const;
    /// The memory of its own tables that it does not share with another. The chunks are not counted.
    std::size_t bytesOnlyInPages(const ChunkMap& other) const;
    bool operator==(const ChunkMap& other) const;

private:
    static constexpr int pageSide = 16;
    using Page = Raster<SharedChunk>;

    std::map<GridPoint, std::shared_ptr<Page>> pages_;
    GridRect bounds_;
    std::size_t size_ = 0;
};

} // namespace glacis
