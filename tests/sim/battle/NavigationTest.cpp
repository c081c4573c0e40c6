#include "sim/battle/Match.h"
#include "sim/model/level/Grading.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

namespace glacis::test {

class NavigationTest : public QObject {
    Q_OBJECT

    /// A wall across the field at x = 128, with one gap at z = 200.
    static Level walled(double gapM) {
        Level level = fieldOf(256);
        for (const Range alongM : {Range{-5, 200 - gapM / 2}, Range{200 + gapM / 2, 261}}) {
            level.buildings.push_back(
                {.id = level.newId<Building>(),
                 .name = formatNumber(alongM.min),
                 .pointsM = {{124, alongM.min}, {132, alongM.min}, {132, alongM.max}, {124, alongM.max}}});
        }
        return level;
    }
    static std::optional<Route> routeOn(const Level& level, const Mover& mover, const Vec2& fromM, const Vec2& toM) {
        Pathfinder paths(std::make_shared<const NavMesh>(level, groundOf(level), mover));
        const NavPoint from = paths.mesh().nearest(fromM, 1).value();
        const NavPoint to = paths.mesh().nearest(toM, 1).value();
        return from.region == to.region ? std::optional(paths.route(from, to)) : std::nullopt;
    }
    static Mover tank(double widthM = 3) { return {typeOf(Sample::T34)->vehicle.specs, widthM}; }

private Q_SLOTS:
    void aRouteGoesThroughAGapThatIsWideEnough() {
        // Two legs of 64 m by 150 m, and the wall's 8 m between them, to within 5%.
        VERIFY_NEAR(lengthOfRouteM(routeOn(walled(7), tank(), {60, 50}, {196, 50}).value()),
                    2 * std::hypot(64, 150) + 8, 17);
        QVERIFY(!routeOn(walled(7), tank(7.5), {60, 50}, {196, 50}));
        QVERIFY(!routeOn(walled(2.5), tank(), {60, 50}, {196, 50}));
    }

    void eachVehicleWadesToItsOwnDepth() {
        Level level = fieldOf(256, [](const Vec2& at) { return std::min(std::abs(at.x - 128) / 10, 3.0); });
        level.waterM = 1.5;
        Mover mover = tank();
        mover.specs.wadingDepthM = 1;
        QVERIFY(!routeOn(level, mover, {60, 50}, {196, 50}));
        mover.specs.wadingDepthM = 2;
        QVERIFY(routeOn(level, mover, {60, 50}, {196, 50}));
    }

    void onlyTheTilesNearAChangeAreBuiltAgain() {
        Level level = fieldOf(512, [](const Vec2& at) { return std::sin(at.x / 31) + at.y / 173; });
        QVERIFY(NavMesh(level, groundOf(level), tank()).tilesBuilt() >= 64);
        QCOMPARE(NavMesh(level, groundOf(level), tank()).tilesBuilt(), 0U);
        level.buildings.push_back({.id = level.newId<Building>(),
                                   .name = "Hut",
                                   .pointsM = {{220, 220}, {228, 220}, {228, 228}, {220, 228}}});
        const NavMesh changed(level, groundOf(level), tank());
        // The hut bears on at most two chunks each way, and a chunk on its own tile and the eight round it.
        QVERIFY(Range({1, 16}).contains(static_cast<double>(changed.tilesBuilt())));
        // Neither its floor nor its roof is on the mesh.
        QVERIFY(!changed.nearest({224, 224}, 4));
    }

    void aUnitWithWaypointsDrivesRoundAWall() {
        const std::unique_ptr<World> world =
            worldOf(walled(9), {{{.name = "Patrol", .atM = {90, 150}, .headingDeg = 90, .waypointsM = {{170, 150}}},
                                 typeOf(Sample::T34)}});
        runFor(*world, 70);
        VERIFY_NEAR(onMap(world->tanks()[0].centreM()), Vec2(170, 150), 10);
    }
};

GLACIS_TEST(NavigationTest);

} // namespace glacis::test

#include "NavigationTest.moc"
