#pragma once

#include "sim/model/level/Masonry.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

/// Collects flat faces that are mapped to the rows of the masonry texture.
class MasonryMesh {
public:
    struct Corner {
        Vec3 positionM;
        Vec2 uv; ///< In repeats along the row, and from 0 at its bottom to 1 at its top.
    };

    /// For the faces that are added next.
    void use(MasonryRow row, const Vec3& tint) {
        row_ = row;
        tint_ = tint;
    }

    /// The corners must make a convex polygon.
    void face(std::span<const Corner> corners) {
        std::vector<Vec3> loop;
        std::ranges::transform(corners, std::back_inserter(loop), &Corner::positionM);
        const Vec3 area = corners.size() < 3 ? Vec3(0) : areaVectorOf(loop);
        const auto first = static_cast<unsigned>(mesh_.positions.size());
        for (unsigned i = 0; i < corners.size() && glm::length(area) > 1e-4; ++i) {
            // The margin keeps the next row from bleeding in.
            const double down = 0.98 - 0.96 * std::clamp(corners[i].uv.y, 0.0, 1.0);
            mesh_.positions.emplace_back(corners[i].positionM);
            mesh_.normals.emplace_back(glm::normalize(area));
            mesh_.uvs.emplace_back(corners[i].uv.x,
                                   (static_cast<int>(row_) + down) / static_cast<int>(MasonryRow::Count));
            mesh_.colours.emplace_back(glm::round(glm::min(tint_, 1.0) * 255.0), 255);
            if (i > 1) {
                mesh_.triangles.emplace_back(first, first + i - 1, first + i);
            }
        }
    }

    /// Runs anticlockwise from the bottom left. `u` is what it spans of the row.
    void quad(const std::array<Vec3, 4>& p, Range u) {
        face(std::array<Corner, 4>{{{p[0], {u.min, 0}}, {p[1], {u.max, 0}}, {p[2], {u.max, 1}}, {p[3], {u.min, 1}}}});
    }

    /// Sweeps a section, given anticlockwise in x and y, along a line that runs toward +z, and closes its ends.
    void beam(const Vec3& fromM, const Vec3& toM, std::span<const Vec2> section) {
        std::vector<Corner> start;
        std::vector<Corner> end;
        const double riseM = std::ranges::max(section, {}, [](const Vec2& p) { return p.y; }).y;
        for (std::size_t i = 0; i < section.size(); ++i) {
            const Vec3 a(section[i], 0);
            const Vec3 b(section[(i + 1) % section.size()], 0);
            quad({toM + a, fromM + a, fromM + b, toM + b}, {0, glm::distance(fromM, toM) / masonryRepeatM});
            const Vec2 uv(a.x / masonryRepeatM, a.y / std::max(riseM, 0.1));
            start.insert(start.begin(), {fromM + a, uv});
            end.push_back({toM + a, uv});
        }
        face(start);
        face(end);
    }
    void box(const Vec3& fromM, const Vec3& toM, Range x, Range y) {
        beam(fromM, toM, std::array{Vec2(x.min, y.min), Vec2(x.max, y.min), Vec2(x.max, y.max), Vec2(x.min, y.max)});
    }

    Mesh finish() {
        mesh_.pieces = {{0, mesh_.triangleCount()}};
        return std::move(mesh_);
    }

private:
    Mesh mesh_;
    MasonryRow row_ = MasonryRow::Plain;
    Vec3 tint_{1};
};

} // namespace glacis
