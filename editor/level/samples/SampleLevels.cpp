#include "editor/level/samples/SampleLevels.h"

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/terrain/PaintEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/core/Noise.h"
#include "sim/model/level/Roads.h"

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
                 std::vector<Vec2> waypointsM = {}) {
        addUnit(level, {.name = std::move(name),
                        .vehicle = {std::string(nameOf(sample))},
                        .role = team == 0 ? UnitRole::Target : UnitRole::Computer,
                        .team = team,
                        .atM = atM,
                        .headingDeg = headingDeg,
                        .waypointsM = std::move(waypointsM)})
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

private:
    KindId kindNamed(std::string_view name) const { return findByName(level.kinds, name)->id; }

    std::uint64_t seed_ = 0;
};

Level makeValley() {
    LevelDresser valley(SampleLevel::Valley, {20, 20}, {Relief::Valley, 4, 70, 330});
    Level& level = valley.level;
    // Everything is laid out along the valley's floor.
    const auto floorAt = [&](double eastM, double zM) {
        return glm::round(Vec2(level.landform.valleyXM -
                                   0.4 * level.landform.sizeM * smoothNoise({zM / level.landform.sizeM * 0.8, 0.5}, 7) +
                                   eastM,
                               zM));
    };
    for (const auto& [eastM, zM, radiusM] : {std::tuple(-25.0, 800.0, 75.0), {-35, 740, 62}, {-15, 860, 50}}) {
        sculpt(level.terrain, {Sculpting::SetHeight, {radiusM, 0.9, 0.9}, atHeight(floorAt(eastM, zM), -4)});
    }
    level.waterM = -0.5;
    valley.raiseBank(floorAt(-70, 520), floorAt(10, 505), 16, 2.6);
    paintEverywhere(level.terrain, naturalPaint(level));
    Road road{.name = "Valley road"};
    for (const auto& [eastM, zM] :
         {std::pair(20, 4), {10, 180}, {35, 380}, {40, 560}, {62, 740}, {58, 880}, {20, 1040}, {0, 1276}}) {
        road.pointsM.push_back(floorAt(eastM, zM));
    }
    addRoad(level, road);

    const Vec2 yard = floorAt(-5, 610);
    paintSurface(level.terrain, {Surface::Dirt}, {26, 0.85, 0.7}, yard);
    valley.putTowerWithBarrel(yard + Vec2(-9, -8));
    for (const double alongM : {-12, -6, 6, 12}) {
        valley.put("wall", yard + Vec2(alongM, 15));
        valley.put("wall", yard + Vec2(-15.3, alongM), 90);
    }
    for (const Vec2& offset : {Vec2(6, 4), Vec2(7.3, 4.4), Vec2(6.4, 5.6)}) {
        valley.put("crate", yard + offset, static_cast<float>(offset.x * 30));
        valley.put("barrel", yard + offset * Vec2(-0.7, 0.8));
    }
    valley.putUnit("Player", Sample::PanzerIv, 1, floorAt(26, 1012), 10);
    valley.putUnit("Wingman", Sample::PanzerIv, 1, floorAt(6, 1030), 10, {floorAt(58, 880), floorAt(50, 660)});
    valley.putUnit("Patrol", Sample::T34, 2, floorAt(35, 380), 180,
                   {floorAt(40, 560), floorAt(-40, 440), floorAt(35, 380)});
    valley.putUnit("Ambush", Sample::T34, 2, floorAt(-30, 498), 180);
    addMarker(
        level,
        {.name = "South spawn", .shape = ZoneShape::Circle, .team = 1, .atM = floorAt(18, 1025), .sizeM = Vec2(70)});
    addMarker(level, {.name = "North spawn",
                      .shape = ZoneShape::Circle,
                      .team = 2,
                      .atM = floorAt(10, 200),
                      .headingDeg = 180,
                      .sizeM = Vec2(70)});
    addMarker(
        level,
        {.name = "Depot", .kind = MarkerKind::Objective, .shape = ZoneShape::Circle, .atM = yard, .sizeM = Vec2(60)});

    const auto wooded = [&](const Vec2& p) {
        return fractalNoise(p / 150.0, 9, 3) + std::abs(p.x - floorAt(10, p.y).x) / 420 - 0.42;
    };
    const auto isOpen = [&](const Vec2& p) {
        return std::ranges::none_of(level.markers, [&](const Marker& zone) { return zone.contains(p); });
    };
    const auto isHigh = [&](const Vec2& p) {
        return heightAt(level.terrain, p).value_or(0) + 14 * smoothNoise(p / 30.0, 2) > 34;
    };
    valley.plant({"pine"}, 110, [&](const Vec2& p) { return wooded(p) > 0 && wooded(p) < 0.85 && isHigh(p); });
    valley.plant({"oak", "oak", "birch"}, 75, [&](const Vec2& p) { return wooded(p) > 0 && !isHigh(p) && isOpen(p); });
    valley.plant({"oak", "birch"}, 3, [&](const Vec2& p) { return wooded(p) <= 0 && isOpen(p); });
    valley.plant({"boulder"}, 1.2, isOpen);
    return level;
}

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
    return sample == SampleLevel::Valley ? makeValley() : makeFiringRange();
}

} // namespace glacis
