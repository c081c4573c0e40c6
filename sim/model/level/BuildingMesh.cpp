#include "sim/core/Noise.h"
#include "sim/model/level/MasonryMesh.h"

namespace glacis {

namespace {

/// The smallest rectangle round an outline that has a side along one of its edges.
struct Footprint {
    Vec2 centreM{0};
    Vec2 along{1, 0};
    Vec2 halfM{infinity}; ///< The length, which is the greater, and the width.

    Vec2 across() const { return {-along.y, along.x}; }
};

Footprint footprintOf(const Outline& outline) {
    Footprint best;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 along = glm::normalize(outline[(i + 1) % outline.size()] - outline[i] + 1e-9);
        const glm::dmat2 axes(along, Vec2(-along.y, along.x));
        Bounds box;
        std::ranges::for_each(outline, [&](const Vec2& corner) { box.add(atHeight(corner * axes, 0)); });
        if (const Vec2 halfM = onMap(box.size()) / 2.0; halfM.x * halfM.y < best.halfM.x * best.halfM.y) {
            best = {axes * onMap(box.centre()),
                    axes[halfM.x >= halfM.y ? 0 : 1],
                    {std::max(halfM.x, halfM.y), std::min(halfM.x, halfM.y)}};
        }
    }
    return best;
}

/// The share of its rectangle that an outline leaves empty, as an area.
double slackOf(const Outline& outline) {
    const Vec2 halfM = footprintOf(outline).halfM;
    return halfM.x * halfM.y * 4 - signedAreaOf(outline);
}

/// Cuts an outline in two by carrying a wall on from an inner corner to the first wall that it meets.
std::optional<std::array<Outline, 2>> cutFrom(Outline outline, std::size_t corner, const Vec2& way) {
    std::rotate(outline.begin(), outline.begin() + static_cast<std::ptrdiff_t>(corner), outline.end());
    std::optional<std::array<Outline, 2>> parts;
    double nearest = infinity;
    for (auto from = outline.begin() + 1; from + 1 != outline.end(); ++from) {
        const Vec2 edge = from[1] - from[0];
        const Vec2 shares =
            Vec2(crossOf(*from - outline[0], edge), crossOf(*from - outline[0], way)) / crossOf(way, edge);
        if (shares.x > 1e-3 && shares.x < nearest && shares.y >= 0 && shares.y <= 1) {
            nearest = shares.x;
            Outline first(outline.begin(), from + 1);
            Outline second(from + 1, outline.end());
            first.push_back(outline[0] + way * nearest);
            second.insert(second.end(), {outline[0], first.back()});
            parts = {tidiedOutline(first), tidiedOutline(second)};
        }
    }
    return parts;
}

/// Splits an outline into parts that are nearly rectangles, each of which gets a roof of its own.
void addWings(const Outline& outline, int cutsLeft, std::vector<Outline>& wings) {
    constexpr std::size_t mostCorners = 40;
    std::optional<std::array<Outline, 2>> best;
    double leastM2 = slackOf(outline) - signedAreaOf(outline) * 0.07;
    for (std::size_t i = 0; cutsLeft > 0 && outline.size() <= mostCorners && i < outline.size(); ++i) {
        const Vec2 in = outline[i] - outline[(i + outline.size() - 1) % outline.size()];
        const Vec2 out = outline[(i + 1) % outline.size()] - outline[i];
        for (const Vec2& way : crossOf(in, out) < 0 ? std::vector{in, -out} : std::vector<Vec2>()) {
            const auto parts = cutFrom(outline, i, way);
            if (!parts || std::ranges::any_of(*parts, [](const Outline& part) { return signedAreaOf(part) < 4; })) {
                continue;
            }
            if (const double slackM2 = slackOf((*parts)[0]) + slackOf((*parts)[1]); slackM2 < leastM2) {
                leastM2 = slackM2;
                best = parts;
            }
        }
    }
    if (!best) {
        wings.push_back(outline);
        return;
    }
    std::ranges::for_each(*best, [&](const Outline& part) { addWings(part, cutsLeft - 1, wings); });
}

class Mason {
public:
    Mason(const Building& building, const Vec2& originM)
        : style_(building.style),
          chance_(roundedDown(Vec2(std::abs(signedAreaOf(building.pointsM)) + 0.5, building.pointsM.size()))) {
        constexpr std::array<Vec3, 6> paints{{{1, 0.97, 0.9},
                                              {1, 0.86, 0.6},
                                              {0.95, 0.95, 0.95},
                                              {0.97, 0.78, 0.66},
                                              {0.8, 0.85, 0.78},
                                              {1, 0.93, 0.75}}};
        const bool isPainted = style_ == BuildingStyle::Plaster || style_ == BuildingStyle::Timbered;
        wallTint_ = (isPainted ? paints[static_cast<std::size_t>(hashNoise(chance_, 1) * paints.size())] : Vec3(1)) *
                    (0.82 + 0.18 * hashNoise(chance_, 2));
        std::ranges::transform(building.pointsM, std::back_inserter(outline_),
                               [&](const Vec2& p) { return p - originM; });
        outline_ = tidiedOutline(outline_);
    }

    Mesh build(Roof roof, double heightM) {
        std::vector<Outline> wings;
        addWings(outline_, roof == Roof::Flat ? 0 : 3, wings);
        double halfWidthM = 0.1;
        std::ranges::for_each(
            wings, [&](const Outline& wing) { halfWidthM = std::max(halfWidthM, footprintOf(wing).halfM.y); });
        const double riseM = roof == Roof::Flat ? 0 : std::min({halfWidthM * 0.9, heightM * 0.45, 8.0});
        addWalls(outline_, heightM - riseM);
        std::ranges::for_each(wings,
                              [&](const Outline& wing) { addRoof(wing, roof, heightM - riseM, riseM / halfWidthM); });
        if (style_ == BuildingStyle::Church) {
            addTower(std::ranges::max(wings, {}, signedAreaOf), heightM * 1.55);
        }
        return mesh_.finish();
    }

private:
    enum class Floor : std::uint8_t { Ground, Upper, Blank };

    void useWall(Floor floor) {
        mesh_.use(static_cast<MasonryRow>(static_cast<int>(style_) * 3 + static_cast<int>(floor)), wallTint_);
    }

    void addWalls(const Outline& outline, double eavesM) {
        constexpr double plinthM = 3;
        const double storeyM = style_ == BuildingStyle::Church ? 8 : style_ == BuildingStyle::Barn ? 5 : 2.9;
        const double storeys = std::max(std::round(eavesM / storeyM), 1.0);
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 right = outline[i];
            const Vec2 left = outline[(i + 1) % outline.size()];
            const double bays = std::round(glm::distance(left, right) / masonryRepeatM * masonryBays);
            const auto addBand = [&](double lowM, double highM, double firstBay) {
                mesh_.quad({atHeight(left, lowM), atHeight(right, lowM), atHeight(right, highM), atHeight(left, highM)},
                           {firstBay / masonryBays, (firstBay + std::max(bays, 0.5)) / masonryBays});
            };
            mesh_.use(MasonryRow::Stone, Vec3(0.7));
            addBand(-plinthM, 0, 0);
            for (int storey = 0; storey < storeys; ++storey) {
                useWall(bays < 1 ? Floor::Blank : storey == 0 && i % 2 == 0 ? Floor::Ground : Floor::Upper);
                addBand(eavesM * storey / storeys, eavesM * (storey + 1) / storeys, bays > 2 ? -1 : 0);
            }
        }
    }

    /// A roof is the lowest of the planes that rise from its rectangle's eaves.
    void addRoof(const Outline& wing, Roof roof, double eavesM, double slope) {
        const Footprint box = footprintOf(wing);
        const double overhangM = roof == Roof::Flat ? 0.1 : 0.4;
        std::vector<std::pair<Vec2, double>> sides{{box.across(), box.halfM.y},
                                                   {-box.across(), box.halfM.y},
                                                   {box.along, box.halfM.x},
                                                   {-box.along, box.halfM.x}};
        sides.resize(std::array{1U, 2U, 4U}[static_cast<std::size_t>(roof)]);
        const auto triangles = triangulate(grownOutline(wing, overhangM));
        for (const auto& side : sides) {
            const auto insetAt = [&](const Vec2& p) { return side.second - glm::dot(p - box.centreM, side.first); };
            const auto ownPartOf = [&](Outline part) {
                for (const auto& [out, reachM] : sides) {
                    const Vec2 normal = out - side.first;
                    part = out == side.first
                               ? part
                               : clippedOutline(
                                     part, box.centreM + normal * ((reachM - side.second) / glm::dot(normal, normal)),
                                     normal);
                }
                return part;
            };
            useRoofing(roof);
            for (const std::array<Vec2, 3>& triangle : triangles) {
                std::vector<MasonryMesh::Corner> corners;
                for (const Vec2& p : ownPartOf({triangle.rbegin(), triangle.rend()})) {
                    corners.push_back(
                        {atHeight(p, eavesM + slope * insetAt(p)),
                         {crossOf(p, side.first) / masonryRepeatM,
                          (insetAt(p) + overhangM) / (box.halfM.y * (roof == Roof::Flat ? 2 : 1) + overhangM)}});
                }
                mesh_.face(corners);
            }
            useWall(Floor::Blank);
            for (std::size_t i = 0; i < wing.size(); ++i) {
                if (const Outline edge = ownPartOf({wing[i], wing[(i + 1) % wing.size()]}); edge.size() >= 2) {
                    addGable(edge[0], glm::distance(edge[0], edge[1]) > 1e-6 ? edge[1] : edge.back(), eavesM,
                             [&](const Vec2& p) { return slope * insetAt(p); });
                }
            }
        }
        const Vec2 chimneyM = box.centreM + box.across() + box.along * (box.halfM.x - box.halfM.y) * 0.5;
        if (roof != Roof::Flat && style_ < BuildingStyle::Barn && box.halfM.y > 3 &&
            distanceToOutline(wing, chimneyM) < -1) {
            const Vec3 footM = atHeight(chimneyM, eavesM);
            mesh_.use(MasonryRow::Stone, {0.6, 0.42, 0.36});
            mesh_.box(footM - axisZ * 0.3, footM + axisZ * 0.3, {-0.3, 0.3}, {0, slope * box.halfM.y + 0.4});
        }
    }

    void useRoofing(Roof roof) {
        const bool isSlate = style_ >= BuildingStyle::Concrete || hashNoise(chance_, 3) < 0.27;
        const Vec3 tint = Vec3(1, 0.8 + 0.2 * hashNoise(chance_, 5), 0.9) * (0.55 + 0.45 * hashNoise(chance_, 4));
        mesh_.use(roof == Roof::Flat ? MasonryRow::Plain
                  : isSlate          ? MasonryRow::Slates
                                     : MasonryRow::Tiles,
                  roof == Roof::Flat ? Vec3(0.2)
                  : isSlate          ? Vec3(tint.x)
                                     : tint);
    }

    void addGable(const Vec2& right, const Vec2& left, double eavesM, const auto& riseAt) {
        const auto corner = [&](const Vec2& p, double riseM) {
            return MasonryMesh::Corner{atHeight(p, eavesM + riseM),
                                       {glm::distance(p, left) / masonryRepeatM, riseM / 6}};
        };
        mesh_.face(
            std::array{corner(left, 0), corner(right, 0), corner(right, riseAt(right)), corner(left, riseAt(left))});
    }

    /// The tower stands in the west end of the nave.
    void addTower(const Outline& nave, double heightM) {
        const Footprint box = footprintOf(nave);
        const double halfM = std::min(box.halfM.y * 0.6, 3.6);
        const Vec2 centreM = box.centreM + box.along * ((box.halfM.x - halfM + 0.05) * (box.along.x > 0 ? -1 : 1));
        const Vec2 a = box.along * halfM;
        const Vec2 b = box.across() * halfM;
        const Outline tower{centreM - a - b, centreM + a - b, centreM + a + b, centreM - a + b};
        addWalls(tower, heightM);
        addRoof(tower, Roof::Hipped, heightM, 3.2);
    }

    BuildingStyle style_;
    GridPoint chance_; ///< Picks the colours. It comes from the outline's size, so a move keeps them.
    Vec3 wallTint_{1};
    Outline outline_;
    MasonryMesh mesh_;
};

} // namespace

Mesh buildingMesh(const Building& building, const Vec2& originM) {
    return Mason(building, originM).build(building.roof, building.heightM);
}

} // namespace glacis
