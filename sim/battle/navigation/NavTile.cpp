#include "sim/battle/navigation/NavTile.h"

#include "sim/model/level/GroundReader.h"
#include "sim/model/level/Mobility.h"
#include "sim/model/level/Objects.h"

#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

namespace glacis {

namespace {

constexpr double layerM = 0.2; ///< Recast's step in height.
constexpr double kerbM = 0.6;
constexpr double headroomM = 2.2;
constexpr double berthM = 2.5;  ///< How much further than it must a vehicle likes to keep from an obstacle.
constexpr double scrapingM = 1; ///< It goes as close as this only where there is no other way.
constexpr double borderM = 12;
constexpr unsigned char tightBit = 32;

unsigned char classOfCost(double cost) {
    return static_cast<unsigned char>(
        std::clamp(1 + std::round(std::log(cost) / std::log(costStep)), 1.0, costClasses - 4.0));
}

class TileBuilder {
public:
    TileBuilder(const Level& level, const Terrain& ground, const Mover& mover, const TileGrid& grid, GridPoint tile)
        : level_(level), ground_(ground), mover_(mover), grid_(grid), tile_(tile),
          lowM_(grid.cornerM + tile.vec() * grid.tileM) {
        gatherSolids();
        // Gates and bridges need cells of half a metre, however coarse the ground is.
        cells_ = static_cast<int>(solids_.empty() ? std::clamp(grid.tileM / std::max(ground.cellM, 1.0), 16.0, 128.0)
                                                  : std::min(grid.tileM * 2, 512.0));
        cellM_ = grid.tileM / cells_;
        // Rasterising already takes about a cell and a half from each gap.
        radius_ = static_cast<int>(std::max(std::round((mover.widthM / cellM_ - 1.5) / 2), 0.0));
        berth_ = static_cast<int>(std::round(berthM / cellM_));
        border_ = radius_ + berth_ + 3;
        climb_ = static_cast<int>(std::ceil(
            std::max(kerbM, cellM_ * steepestGrade(mover.specs, level.surfaces[Surface::Road]) * 1.15) / layerM -
            1e-6));
    }

    /// With costs, a tile may need too many polygons.
    std::optional<Bytes> build(bool hasCosts) {
        rcHeightfield field;
        if (!rasterise(field, hasCosts)) {
            return Bytes();
        }
        const std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> open(rcAllocCompactHeightfield(),
                                                                                          rcFreeCompactHeightfield);
        const std::unique_ptr<rcContourSet, void (*)(rcContourSet*)> contours(rcAllocContourSet(), rcFreeContourSet);
        const std::unique_ptr<rcPolyMesh, void (*)(rcPolyMesh*)> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
        const int headroom = static_cast<int>(headroomM / layerM);
        rcFilterWalkableLowHeightSpans(&context_, headroom, field);
        rcBuildCompactHeightfield(&context_, headroom, climb_, field, *open);
        rcErodeWalkableArea(&context_, radius_, *open);
        closeBuildings(*open);
        if (hasCosts) {
            rcMedianFilterWalkableArea(&context_, *open);
            markTightPlaces(*open);
        }
        constexpr int leastCells = 6;
        constexpr int mergedCells = 400;
        constexpr int mostCorners = 6;
        // Recast's quicker way, by layers, would merge areas of different cost.
        if (!rcBuildDistanceField(&context_, *open) ||
            !rcBuildRegions(&context_, *open, border_, leastCells, mergedCells) ||
            !rcBuildContours(&context_, *open, 1.1F, 0, *contours) ||
            !rcBuildPolyMesh(&context_, *contours, mostCorners, *mesh) || mesh->npolys > mostPolygonsInTile) {
            return std::nullopt;
        }
        return mesh->npolys > 0 ? pack(*mesh) : Bytes();
    }

private:
    void gatherSolids() {
        const Bounds reachM{atHeight(lowM_ - borderM, -infinity), atHeight(lowM_ + grid_.tileM + borderM, infinity)};
        const auto isNear = [&](const Bounds& boundsM) {
            return largest(glm::max(boundsM.min - reachM.max, reachM.min - boundsM.max)) < 0;
        };
        forEachSolid(
            level_, ground_, grid_.samplesFor(ground_, tile_),
            [](const ObjectKind& kind) { return kind.anchoring != Anchoring::Loose; },
            [&](const ObjectKind& kind, const Mat4& placement) {
                if (kind.anchoring == Anchoring::Topples) {
                    ++trees_[roundedDown(onMap(Vec3(placement[3])) / woodM)];
                    return;
                }
                if (!isNear(kind.shape->boundsM.transformed(placement))) {
                    return;
                }
                const auto add = [&](const Triangle& t) {
                    solids_.push_back(
                        {transformed(placement, t.a), transformed(placement, t.b), transformed(placement, t.c)});
                };
                if (kind.collision == CollisionShape::Mesh) {
                    const Mesh& mesh = kind.shape->mesh(kind.shape->detailWithin(5000));
                    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
                        add(mesh.triangle(number));
                    }
                    return;
                }
                const std::array<Vec3, 8> c = solidOf(kind).corners();
                for (const glm::uvec4& face :
                     {glm::uvec4(0, 4, 6, 2), {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
                    add({c[face.x], c[face.y], c[face.z]});
                    add({c[face.x], c[face.z], c[face.w]});
                }
            });
    }

    /// The time that it takes to cross, over the time at top speed. It is even over a few metres, to save polygons.
    double costAt(const Vec2& pointM) {
        const std::optional<GroundPoint> point = groundAt(ground_, pointM);
        if (!point) {
            return 1;
        }
        const auto [known, isNew] = surfaceCosts_.try_emplace(point->mix.strongest());
        if (isNew) {
            const Traction& traction = level_.surfaces[known->first];
            const double slowing =
                mover_.specs.topSpeedKmh / std::max(levelSpeedKmh(mover_.specs, traction.rollingResistance), 1.0);
            // Even where the engine has power to spare, soft ground is slower to get going on.
            known->second = std::max(slowing, 1 + traction.rollingResistance * 4);
        }
        const auto wood = trees_.find(roundedDown(pointM / woodM));
        return known->second * (wood != trees_.end() && wood->second > 1 ? 2 : 1) *
               (waterDepthAt(level_, ground_, point->positionM) > 0.2 ? 2 : 1);
    }

    /// Returns false if there is no ground.
    bool rasterise(rcHeightfield& field, bool hasCosts) {
        constexpr double blockM = 4;
        const int side = cells_ + 2 * border_;
        const Vec2 firstM = lowM_ - border_ * cellM_;
        const auto centreOf = [&](GridPoint cell) { return firstM + (cell.vec() + 0.5) * cellM_; };
        HeightRaster heightsM(GridRect::ofSize(side, side));
        GroundReader reader;
        heightsM.rect.forEach([&](GridPoint cell) {
            heightsM[cell] = static_cast<float>(reader.heightAt(ground_, centreOf(cell)).value_or(noHeight));
        });
        const Range rangeM = rangeOf(heightsM);
        if (rangeM.min > rangeM.max) {
            return false;
        }
        const int step = std::max(static_cast<int>(cellM_ / ground_.cellM), 1);
        const auto sampleOf = [&](GridPoint cell) { return nearestGridPoint(centreOf(cell) / (ground_.cellM * step)); };
        const Raster<float> effort =
            climbEffort(level_, ground_, mover_.specs, {sampleOf({0, 0}), sampleOf({side - 1, side - 1})}, step);
        floorM_ = rangeM.min - 2;
        const glm::vec3 low = atHeight(firstM - grid_.cornerM, 0);
        const glm::vec3 high = atHeight(firstM - grid_.cornerM + side * cellM_, RC_SPAN_MAX_HEIGHT * layerM);
        rcCreateHeightfield(&context_, field, side, side, &low.x, &high.x, static_cast<float>(cellM_), layerM);
        Raster<float> costs({roundedDown(firstM / blockM), roundedDown(centreOf({side, side}) / blockM)});
        costs.rect.forEach([&](GridPoint block) {
            costs[block] = static_cast<float>(hasCosts ? costAt((block.vec() + 0.5) * blockM) : 1);
        });
        heightsM.rect.forEach([&](GridPoint cell) {
            if (!std::isnan(heightsM[cell])) {
                const float own = effort[sampleOf(cell)];
                const double cost = costs[roundedDown(centreOf(cell) / blockM)] * (hasCosts && own > 0.6 ? 5.0 : 1.0);
                const auto top = static_cast<unsigned short>(
                    std::min<double>((heightsM[cell] - floorM_) / layerM + 0.5, RC_SPAN_MAX_HEIGHT - 20));
                rcAddSpan(&context_, field, cell.x, cell.z, 0, top, own <= 1 ? classOfCost(cost) : RC_NULL_AREA, 0);
            }
        });
        const double leastUp = std::cos(std::atan(steepestGrade(mover_.specs, level_.surfaces[Surface::Road])));
        for (const Triangle& t : solids_) {
            const bool carries =
                t.normal().y > leastUp && waterDepthAt(level_, ground_, t.centre()) <= mover_.specs.wadingDepthM;
            const auto local = [&](const Vec3& pointM) { return glm::vec3(pointM - atHeight(grid_.cornerM, floorM_)); };
            const std::array corners{local(t.a), local(t.b), local(t.c)};
            rcRasterizeTriangle(&context_, &corners[0].x, &corners[1].x, &corners[2].x, carries ? 1 : RC_NULL_AREA,
                                field, climb_);
        }
        return true;
    }

    /// A building has only walls and a roof, so its floor would be an island of the mesh.
    void closeBuildings(rcCompactHeightfield& open) {
        forEachStructure(ground_, grid_.samplesFor(ground_, tile_), [&](const Structure& structure) {
            if (structure.role != Structure::Role::Building || !structure.isGenerated) {
                return;
            }
            const Mesh& mesh = structure.kind.shape->model.mesh;
            const auto local = [&](const Vec3& pointM) {
                return glm::vec3(structure.pose.point(pointM) - atHeight(grid_.cornerM, floorM_));
            };
            for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
                if (const Triangle t = mesh.triangle(number); t.normal().y > 0.1) {
                    const std::array corners{local(t.a), local(t.b), local(t.c)};
                    rcMarkConvexPolyArea(&context_, &corners[0].x, 3, 0,
                                         std::max({corners[0].y, corners[1].y, corners[2].y}) + 1, RC_NULL_AREA, open);
                }
            }
        });
    }

    void markTightPlaces(rcCompactHeightfield& open) {
        const std::span areas(open.areas, static_cast<std::size_t>(open.spanCount));
        const std::vector<unsigned char> passable(areas.begin(), areas.end());
        std::vector<unsigned char> marked = passable;
        // All of one strip costs alike, since it is narrow and would otherwise be cut into many polygons.
        for (const auto& [cells, costClass] :
             {std::pair(berth_, classOfCost(4)), {static_cast<int>(std::round(scrapingM / cellM_)), costClasses}}) {
            std::ranges::copy(passable, areas.begin());
            rcErodeWalkableArea(&context_, cells, open);
            for (std::size_t span = 0; span < areas.size(); ++span) {
                marked[span] = areas[span] == passable[span] ? marked[span] : tightBit | costClass;
            }
        }
        std::ranges::copy(marked, areas.begin());
    }

    Bytes pack(rcPolyMesh& mesh) const {
        const Vec2 firstM = grid_.cornerM + Vec2(mesh.bmin[0], mesh.bmin[2]);
        for (unsigned short* vertex = mesh.verts; vertex < mesh.verts + std::ptrdiff_t{mesh.nverts} * 3; vertex += 3) {
            // A corner takes the height of its highest cell, which is not quite that of the ground under it.
            const double ownM = floorM_ + vertex[1] * layerM;
            const double aboveM = ownM - heightAt(ground_, firstM + Vec2(vertex[0], vertex[2]) * cellM_).value_or(ownM);
            vertex[1] = static_cast<unsigned short>(!solids_.empty() && aboveM > 1 ? aboveM / layerM : 0);
        }
        for (int polygon = 0; polygon < mesh.npolys; ++polygon) {
            mesh.flags[polygon] = (mesh.areas[polygon] & tightBit) != 0 ? tightFlag : openFlag;
            mesh.areas[polygon] &= tightBit - 1;
        }
        dtNavMeshCreateParams parts{};
        parts.verts = mesh.verts;
        parts.vertCount = mesh.nverts;
        parts.polys = mesh.polys;
        parts.polyFlags = mesh.flags;
        parts.polyAreas = mesh.areas;
        parts.polyCount = mesh.npolys;
        parts.nvp = mesh.nvp;
        parts.tileX = tile_.x;
        parts.tileY = tile_.z;
        std::copy_n(mesh.bmin, 3, parts.bmin);
        std::copy_n(mesh.bmax, 3, parts.bmax);
        parts.walkableHeight = headroomM;
        // Detour looks for short cuts as far as 50 times this.
        parts.walkableRadius = static_cast<float>(grid_.tileM / 12);
        parts.walkableClimb = 1.1F;
        parts.cs = mesh.cs;
        parts.ch = mesh.ch;
        unsigned char* data = nullptr;
        int size = 0;
        dtCreateNavMeshData(&parts, &data, &size);
        Bytes bytes(data, data + size);
        dtFree(data);
        return bytes;
    }

    static constexpr double woodM = 16;

    const Level& level_;
    const Terrain& ground_;
    const Mover& mover_;
    const TileGrid& grid_;
    GridPoint tile_;
    Vec2 lowM_;
    std::vector<Triangle> solids_;
    std::map<GridPoint, int> trees_; ///< How many there are in each square of `woodM`.
    std::map<Surface, double> surfaceCosts_;
    rcContext context_{false};
    double cellM_ = 1;
    double floorM_ = 0;
    // These are in cells, but for the climb, which is in layers.
    int cells_ = 0;
    int radius_ = 0;
    int berth_ = 0;
    int border_ = 0;
    int climb_ = 0;
};

} // namespace

TileGrid::TileGrid(const Terrain& ground) : cornerM(ground.extent().min.vec() * ground.cellM) {
    // Detour's numbers have room for 4,096 tiles of that many polygons.
    constexpr double mostAcross = 64;
    const Vec2 sizeM = (ground.extent().max - ground.extent().min).vec() * ground.cellM;
    tileM *= std::max(std::ceil(std::max(sizeM.x, sizeM.y) / (tileM * mostAcross)), 1.0);
    tiles = {{0, 0}, roundedDown(glm::ceil(sizeM / tileM)) - GridPoint{1, 1}};
}

GridRect TileGrid::samplesFor(const Terrain& ground, GridPoint tile) const {
    constexpr double propReachM = 30;
    return ground.samplesAround(cornerM + (tile.vec() + 0.5) * tileM, tileM / 2 + borderM + propReachM);
}

Bytes buildNavTile(const Level& level, const Terrain& ground, const Mover& mover, const TileGrid& grid,
                   GridPoint tile) {
    TileBuilder builder(level, ground, mover, grid, tile);
    const std::optional<Bytes> costed = builder.build(true);
    return costed ? *costed : builder.build(false).value_or(Bytes());
}

} // namespace glacis
