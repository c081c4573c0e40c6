#include "editor/level/samples/SampleLevels.h"

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/terrain/PaintEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/core/Noise.h"
#include "sim/core/Random.h"
#include "sim/model/level/Grading.h"

namespace glacis {
namespace {

class LevelDresser {
public:
    LevelDresser(SampleLevel sample, GridPoint size, const Landform& landform)
        : level(newLevel(size, 64, 1, landform).value()) {
        level.name = titleOf(sample);
        addBuiltInKinds(level);
    }

    Level level;

    LevelObject put(std::string_view kind, const Vec2& atM, float headingDeg = 0) {
        return placeObject(level, {.kind = kindNamed(kind), .headingDeg = headingDeg}, atHeight(atM, 0)).value();
    }
    void putTowerWithBarrel(const Vec2& atM) {
        const LevelObject tower = put("tower", atM);
        placeObject(level, {.kind = kindNamed("barrel")}, positionOf(level.terrain, tower) + Vec3(0.6, 9, 0.8), tower)
            .value();
    }
    void putUnit(std::string name, Sample sample, int team, const Vec2& atM, double headingDeg,
                 UnitRole role = UnitRole::Computer) {
        addUnit(level, {.name = std::move(name),
                        .vehicle = {std::string(nameOf(sample))},
                        .role = team == 0 ? UnitRole::Target : role,
                        .team = team,
                        .atM = atM,
                        .headingDeg = headingDeg})
            .value();
    }
    void raiseBank(const Vec2& fromM, const Vec2& toM, double radiusM, double heightM) {
        sculpt(level.terrain, {Sculpting::Ramp,
                               {radiusM, 1, 0.85},
                               atHeight(toM, heightAt(level.terrain, toM).value() + heightM),
                               atHeight(fromM, heightAt(level.terrain, fromM).value() + heightM)});
    }
    void plant(std::initializer_list<std::string_view> kinds, double perHectare,
               std::function<bool(const Vec2&)> where) {
        Scattering how{.spacingM = 6, .scale = {0.7, 1.25}, .perHectare = perHectare};
        std::ranges::transform(kinds, std::back_inserter(how.kinds),
                               [this](std::string_view name) { return kindNamed(name); });
        scatter(level, groundOf(level), {.contains = std::move(where)}, how, ++seed_).value();
    }

    template <typename Thing>
    void draw(Thing shape) {
        std::ranges::for_each(shape.pointsM, [](Vec2& point) { point = tidiedOnMap(point); });
        addShape(level, std::move(shape)).value();
    }

    /// The heading is that of its length.
    void build(Building building, const Vec2& atM, const Vec2& sizeM, double headingDeg) {
        building.pointsM =
            Marker{.shape = ZoneShape::Rectangle, .atM = atM, .headingDeg = headingDeg, .sizeM = sizeM}.outlineM();
        building.pointsM.pop_back();
        draw(std::move(building));
    }

    /// Lines both sides of a street with houses, some with a barn and a fence behind them.
    void buildAlong(const std::vector<Vec2>& streetM, const std::function<bool(const Vec2&)>& isFree) {
        Random random(++seed_);
        for (std::size_t i = 1; i < streetM.size(); ++i) {
            for (const double side : {-1, 1}) {
                const double headingDeg = headingOf(streetM[i] - streetM[i - 1]) + random.between(-5, 5);
                const Vec2 out = towardHeading(headingDeg + 90 * side);
                const Vec2 along = towardHeading(headingDeg);
                const Vec2 atM = streetM[i] + out * random.between(12, 15);
                const double chance = random.between(0, 1);
                if (chance < 0.1 || !isFree(atM)) {
                    continue;
                }
                const bool facesStreet = random.next() % 2 == 0;
                build({.name = "House",
                       .heightM = std::round(random.between(7, 10.5)),
                       .style = chance < 0.55   ? BuildingStyle::Plaster
                                : chance < 0.87 ? BuildingStyle::Timbered
                                                : BuildingStyle::Brick,
                       .roof = random.next() % 5 == 0 ? Roof::Hipped : Roof::Gabled},
                      atM, {random.between(7, 8.5), random.between(10.5, 13)}, headingDeg + (facesStreet ? 90 : 0));
                if (const Vec2 yardM = atM + out * 19.0; isFree(yardM + out * 8.0) && random.next() % 2 == 0) {
                    build({.name = "Barn", .heightM = 7, .style = BuildingStyle::Barn}, yardM, {8, 13}, headingDeg);
                } else if (isFree(yardM)) {
                    draw(Fence{
                        .pointsM = {atM + along * 8.5, yardM + along * 8.5, yardM - along * 8.5, atM - along * 8.5},
                        .isCurved = false});
                    put(random.next() % 2 == 0 ? "oak" : "bush", yardM - out * 5.0);
                }
            }
        }
    }

private:
    KindId kindNamed(std::string_view name) const { return findByName(level.kinds, name)->id; }

    std::uint64_t seed_ = 0;
};

/// A village at a crossroads, with a river beside it that only two bridges and a ford cross.
class Valley : public LevelDresser {
public:
    Valley() : LevelDresser(SampleLevel::Valley, {20, 20}, {Relief::Valley, 4, 70, 330}) {
        raiseBank(floorAt(70, 400), floorAt(130, 380), 16, 2.6);
        raiseBank(floorAt(-10, 900), floorAt(35, 905), 16, 2.6);
        paintEverywhere(level.terrain, naturalPaint(level));
        addRiverAndRoads();
        addVillage();
        addFields();
        addForces();
        addWoods();
    }

private:
    /// Everything is laid out along the valley's floor.
    Vec2 floorAt(double eastM, double zM) const {
        const Landform& land = level.landform;
        return glm::round(
            Vec2(land.valleyXM - 0.4 * land.sizeM * smoothNoise({zM / land.sizeM * 0.8, 0.5}, 7) + eastM, zM));
    }
    std::vector<Vec2> alongFloor(std::initializer_list<Vec2> places) const {
        std::vector<Vec2> pointsM;
        std::ranges::transform(places, std::back_inserter(pointsM),
                               [this](const Vec2& place) { return floorAt(place.x, place.y); });
        return pointsM;
    }

    void addRiverAndRoads() {
        draw(Water{.name = "Upper river",
                   .pointsM = alongFloor({{-20, 1}, {-35, 120}, {-20, 230}, {-30, 300}}),
                   .widthM = 13,
                   .depthM = 0.8});
        draw(Water{.name = "Lower river",
                   .pointsM = alongFloor({{-30, 300},
                                          {-45, 400},
                                          {-28, 500},
                                          {-42, 610},
                                          {-30, 720},
                                          {-45, 830},
                                          {-50, 960},
                                          {-35, 1100},
                                          {-45, 1279}}),
                   .widthM = 12,
                   .depthM = 1.9});
        draw(
            Water{.name = "Pond",
                  .kind = WaterKind::Lake,
                  .pointsM = alongFloor({{0, 770}, {18, 765}, {30, 782}, {28, 810}, {12, 824}, {-4, 812}, {-8, 790}})});
        const Surface asphalt = level.surfaces.builtIn(Pattern::Asphalt);
        draw(Road{
            .name = "Valley road",
            .pointsM = alongFloor(
                {{20, 4}, {10, 180}, {35, 380}, {40, 520}, {48, 620}, {62, 740}, {58, 880}, {20, 1040}, {0, 1276}}),
            .shoulderM = 3,
            .surface = asphalt});
        draw(Road{.name = "Church street",
                  .pointsM = alongFloor({{-230, 590}, {-120, 612}, {-20, 620}, {48, 620}, {130, 640}, {250, 630}}),
                  .widthM = 5.5,
                  .shoulderM = 3,
                  .surface = level.surfaces.builtIn(Pattern::Cobbles)});
        draw(Road{.name = "West track",
                  .pointsM = alongFloor(
                      {{10, 180}, {-70, 240}, {-110, 420}, {-120, 612}, {-125, 820}, {-95, 1000}, {20, 1040}}),
                  .widthM = 4,
                  .shoulderM = 3});
    }

    void addVillage() {
        const Vec2 churchM = floorAt(84, 596);
        build({.name = "Church", .heightM = 14, .style = BuildingStyle::Church}, churchM, {11, 26}, 95);
        Fence wall = Fence::of(FenceKind::Wall);
        wall.pointsM = {churchM + Vec2(-4, 15), churchM + Vec2(24, 18), churchM + Vec2(27, -16),
                        churchM + Vec2(-22, -19), churchM + Vec2(-24, 4)};
        wall.isCurved = false;
        draw(wall);
        const std::vector<Vec2> highStreetM =
            splineThrough(alongFloor({{37, 470}, {40, 520}, {48, 620}, {60, 725}}), 21);
        const auto isFree = [&](const Vec2& atM) {
            return glm::distance(atM, churchM) > 37 && distanceToLine(level.roads[1].pointsM, atM) > 11 &&
                   distanceToLine(level.waters[1].pointsM, atM) > 24 &&
                   std::ranges::none_of(level.buildings, [&](const Building& other) {
                       return distanceToOutline(other.pointsM, atM) < 8.5;
                   });
        };
        buildAlong(highStreetM, isFree);
        buildAlong(splineThrough(alongFloor({{85, 629}, {130, 640}, {190, 638}}), 21), isFree);
        buildAlong(splineThrough(alongFloor({{-115, 612}, {-60, 618}}), 21), isFree);

        const Vec2 yard = floorAt(0, 545);
        paintSurface(level.terrain, {Surface::Dirt}, {13, 0.85, 0.7}, yard);
        putTowerWithBarrel(yard + Vec2(-6, -8));
        for (const Vec2& offset : {Vec2(-2, 4), Vec2(-3.3, 4.4), Vec2(-2.4, 5.6)}) {
            put("crate", yard + offset, static_cast<float>(offset.y * 30));
            put("barrel", yard + offset * Vec2(2.2, 0.3));
        }
    }

    void addFields() {
        Random random(2);
        for (const double zM : {70, 170, 270, 740, 840, 940, 1060, 1160}) {
            for (const double eastM : {zM > 700 && zM < 1000 ? 80 : 50, -215}) {
                const Outline outline =
                    alongFloor({{eastM, zM}, {eastM + 80, zM + 8}, {eastM + 84, zM + 88}, {eastM + 4, zM + 84}});
                draw(
                    Plot{.pointsM = outline,
                         .surface = level.surfaces.builtIn(random.next() % 3 == 0 ? Pattern::Furrows : Pattern::Crop)});
                Fence hedge = Fence::of(FenceKind::Hedge);
                hedge.pointsM = {outline[0] - Vec2(0, 4), outline[1] - Vec2(0, 4)};
                draw(hedge);
            }
        }
    }

    void addForces() {
        putUnit("Player", Sample::PanzerIv, 1, floorAt(52, 900), 0);
        putUnit("Patrol", Sample::PanzerIv, 2, floorAt(35, 340), 180, UnitRole::Bot);
        for (int place = 0; place < 4; ++place) {
            const Sample sample = place % 2 == 0 ? Sample::T34 : Sample::PanzerIv;
            putUnit("South", sample, 1, floorAt(4 + place * 14, 1025), 0, UnitRole::Bot);
            putUnit("North", sample, 2, floorAt(-6 + place * 14, 200), 180, UnitRole::Bot);
        }
        addMarker(level, {.name = "South spawn",
                          .shape = ZoneShape::Circle,
                          .team = 1,
                          .atM = floorAt(25, 1025),
                          .sizeM = Vec2(70)});
        addMarker(level, {.name = "North spawn",
                          .shape = ZoneShape::Circle,
                          .team = 2,
                          .atM = floorAt(15, 200),
                          .headingDeg = 180,
                          .sizeM = Vec2(70)});
        addMarker(level, {.name = "Crossroads",
                          .kind = MarkerKind::Objective,
                          .shape = ZoneShape::Circle,
                          .atM = floorAt(48, 620),
                          .sizeM = Vec2(60)});
        level.bookmarks.push_back(
            {level.newId<Bookmark>(), "The village", groundPointAt(level.terrain, floorAt(48, 620)), 35, 17, 190});
    }

    void addWoods() {
        const auto wooded = [&](const Vec2& p) {
            return fractalNoise(p / 150.0, 9, 3) * 0.8 + std::abs(p.x - floorAt(10, p.y).x) / 330 - 0.68;
        };
        const auto isOpen = [&](const Vec2& p) {
            return std::ranges::none_of(level.markers, [&](const Marker& zone) { return zone.contains(p); }) &&
                   std::ranges::none_of(level.plots, [&](const Plot& field) { return encloses(field.pointsM, p); });
        };
        const auto isHigh = [&](const Vec2& p) {
            return heightAt(level.terrain, p).value_or(0) + 14 * smoothNoise(p / 30.0, 2) > 40;
        };
        const auto isOnBank = [&](const Vec2& p) {
            return distanceToLine(level.waters[0].pointsM, p) < 20 || distanceToLine(level.waters[1].pointsM, p) < 20;
        };
        plant({"pine"}, 110,
              [&](const Vec2& p) { return wooded(p) > 0 && wooded(p) < 0.95 && isHigh(p) && isOpen(p); });
        plant({"oak", "oak", "birch"}, 75, [&](const Vec2& p) { return wooded(p) > 0 && !isHigh(p) && isOpen(p); });
        plant({"birch", "oak", "bush", "bush"}, 45, [&](const Vec2& p) { return isOnBank(p) && isOpen(p); });
        plant({"oak", "birch", "bush"}, 8, [&](const Vec2& p) { return wooded(p) <= 0 && isOpen(p) && !isOnBank(p); });
        plant({"boulder"}, 1.2, [&](const Vec2& p) { return isOpen(p) && isHigh(p); });
    }
};

Level makeFiringRange() {
    constexpr Vec2 lineM = firingLineM;
    LevelDresser range(SampleLevel::FiringRange, {6, 36}, {});
    Level& level = range.level;
    range.raiseBank({60, 100}, {324, 100}, 45, 14);
    for (const double side : {-1, 1}) {
        range.raiseBank({lineM.x + side * 160, 60}, {lineM.x + side * 160, 2260}, 34, 6);
    }
    paintEverywhere(level.terrain, naturalPaint(level));
    paintSurface(level.terrain, {Surface::Dirt}, {22, 0.9, 0.6}, lineM);
    addRoad(level, {.name = "Range road",
                    .pointsM = {lineM + Vec2(0, 20), lineM + Vec2(-60, 0), lineM + Vec2(-80, -150),
                                lineM + Vec2(-80, -2010)}});
    range.putUnit("Gunner", Sample::PanzerIv, 1, lineM, 0);
    range.putTowerWithBarrel(lineM + Vec2(60, -300));
    // Each target stands a little to the right of the last, so that none hides another or blocks the middle.
    double bearingDeg = 0.6;
    for (const int rangeM : {2000, 1500, 1000, 500, 250, 100}) {
        const Vec2 atM = tidiedOnMap(lineM + towardHeading(bearingDeg) * static_cast<double>(rangeM));
        bearingDeg += 0.35 + 750.0 / rangeM;
        paintSurface(level.terrain, {Surface::Sand}, {11, 0.9, 0.5}, atM);
        range.put("board", atM + Vec2(5, 0), 180);
        range.putUnit(fmt::format("{} m", rangeM), Sample::T34, 0, atM, 180);
    }
    range.plant({"pine", "pine", "birch"}, 110, [&](const Vec2& p) {
        return std::abs(p.x - lineM.x) + 14 * smoothNoise(p / 40.0, 1) > 125 || p.y < 90 || p.y > 2270;
    });
    return level;
}

} // namespace

Level makeSampleLevel(SampleLevel sample) {
    return sample == SampleLevel::Valley ? Valley().level : makeFiringRange();
}

} // namespace glacis
