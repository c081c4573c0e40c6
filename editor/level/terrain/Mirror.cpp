#include "editor/level/terrain/Mirror.h"

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/level/units/UnitEdits.h"

namespace glacis {

namespace {

class Mirror {
public:
    Mirror(Level& level, const LevelMirroring& how)
        : level_(level), extent_(level.terrain.extent()),
          middleM_((extent_.min + extent_.max).vec() / 2.0 * level.terrain.cellM),
          away_(std::array{Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}[static_cast<std::size_t>(how.kept)]),
          flip_(how.turns ? Vec2(-1) : 1.0 - 2.0 * glm::abs(away_)) {}

    void copyGround() {
        const Terrain before = level_.terrain;
        for (const GridPoint place : before.chunks.places()) {
            const GridRect samples = before.usedOf(place);
            GridRect from;
            from.add(imageOf(samples.min));
            from.add(imageOf(samples.max));
            const HeightRaster theirHeights = readHeights(before, from);
            const Raster<SurfaceMix> theirPaint = readPaint(before, from);
            HeightRaster heights(samples, noHeight);
            Raster<SurfaceMix> paint = readPaint(before, samples);
            samples.forEach([&](GridPoint p) {
                if (beyondM(p.vec() * before.cellM) > 0) {
                    heights[p] = theirHeights[imageOf(p)];
                    paint[p] = theirPaint[imageOf(p)];
                }
            });
            writeHeights(level_.terrain, heights);
            writePaint(level_.terrain, paint);
        }
    }

    void copyObjects() {
        ObjectList gone;
        ObjectList copies;
        const Terrain& terrain = level_.terrain;
        forEachObject(terrain, [&](const LevelObject& object) {
            PropInstance copy = object.instance;
            copy.headingDeg = static_cast<float>(headingImageOf(copy.headingDeg));
            copy.footXM *= static_cast<float>(flip_.x);
            copy.footZM *= static_cast<float>(flip_.y);
            if (const double sideM = beyondM(object.atM(terrain)); sideM > slackM) {
                gone.push_back(object);
            } else if (const std::optional<LevelObject> image = objectAt(terrain, copy, imageOf(object.atM(terrain)));
                       image && sideM < -slackM) {
                copies.push_back(*image);
            }
        });
        takeOutObjects(level_.terrain, gone);
        addObjects(level_.terrain, std::move(copies));
    }

    /// What lies on the middle line is kept as it is.
    template <typename Thing>
    void copyThings(std::vector<Thing>& things) {
        std::vector<Thing> copies;
        std::vector<Thing> kept;
        for (Thing& thing : things) {
            const double sideM = trimToKeptHalf(thing);
            if (sideM <= slackM) {
                kept.push_back(thing);
            }
            if (sideM < -slackM) {
                reflect(thing);
                copies.push_back(std::move(thing));
            }
        }
        things = std::move(kept);
        std::ranges::for_each(copies, [&](Thing& copy) { addNamed(level_, things, std::move(copy), "Copy"); });
    }

private:
    static constexpr double slackM = 0.5;

    double beyondM(const Vec2& pointM) const { return glm::dot(pointM - middleM_, away_); }
    Vec2 imageOf(const Vec2& pointM) const { return middleM_ + (pointM - middleM_) * flip_; }
    GridPoint imageOf(GridPoint sample) const {
        return nearestGridPoint(imageOf(sample.vec() * level_.terrain.cellM) / level_.terrain.cellM);
    }
    double headingImageOf(double headingDeg) const { return headingOf(towardHeading(headingDeg) * flip_); }

    /// Cuts a line or an outline at the middle, but leaves a building whole. Returns how far beyond the middle it lies.
    template <typename Thing>
    double trimToKeptHalf(Thing& thing) const {
        if constexpr (!Drawable<Thing>) {
            return beyondM(thing.atM);
        } else if constexpr (std::is_same_v<Thing, Building>) {
            return beyondM(centreOf(thing.pointsM));
        } else {
            std::vector<Vec2> kept =
                thing.isClosed() ? clippedOutline(thing.pointsM, middleM_, away_) : std::vector<Vec2>();
            for (std::size_t i = 0; !thing.isClosed() && i < thing.pointsM.size(); ++i) {
                const double here = beyondM(thing.pointsM[i]);
                if (const double before = beyondM(thing.pointsM[i > 0 ? i - 1 : 0]); before * here < 0) {
                    kept.push_back(glm::mix(thing.pointsM[i - 1], thing.pointsM[i], before / (before - here)));
                }
                if (here <= 0) {
                    kept.push_back(thing.pointsM[i]);
                }
            }
            thing.pointsM = std::move(kept);
            return thing.pointsM.empty()
                       ? infinity
                       : beyondM(std::ranges::min(thing.pointsM, {}, [this](const Vec2& p) { return beyondM(p); }));
        }
    }

    template <typename Thing>
    void reflect(Thing& thing) const {
        const auto move = [this](Vec2& point) { point = tidiedOnMap(imageOf(point)); };
        forEachPointOf(thing, move);
        if constexpr (Drawable<Thing>) {
            thing.isFromMap = false;
        } else {
            thing.headingDeg = headingImageOf(thing.headingDeg);
        }
        if constexpr (requires { thing.isMirrored; }) {
            thing.isMirrored = thing.isMirrored != (flip_.x != flip_.y);
        }
        if constexpr (requires { thing.team; }) {
            thing.team = thing.team == 1 || thing.team == 2 ? 3 - thing.team : thing.team;
        }
        if constexpr (std::is_same_v<Thing, Unit>) {
            std::ranges::for_each(thing.waypointsM, move);
            thing.role = thing.role == UnitRole::Player ? otherRole_ : thing.role;
        }
    }

    Level& level_;
    UnitRole otherRole_ = roleBesidePlayer(level_);
    GridRect extent_;
    Vec2 middleM_;
    Vec2 away_; ///< From the kept half toward the other.
    Vec2 flip_;
};

} // namespace

Result<> mirrorLevel(Level& level, const LevelMirroring& how) {
    GLACIS_CHECK(checkNothingIsLost(level));
    Mirror mirror(level, how);
    mirror.copyGround();
    mirror.copyObjects();
    mirror.copyThings(level.units);
    mirror.copyThings(level.markers);
    forEachShapeList(level, [&](auto& shapes) { mirror.copyThings(shapes); });
    if (level.units.size() > limits::units || level.buildings.size() > limits::shapes) {
        return fail("That would pass the limit of {} units or {} buildings", withThousands(limits::units),
                    withThousands(limits::shapes));
    }
    return checkObjectCount(level.terrain, 0);
}

} // namespace glacis
