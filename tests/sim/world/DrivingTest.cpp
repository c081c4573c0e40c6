#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/terrain/PaintEdits.h"
#include "sim/battle/Proving.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

#include <tbb/global_control.h>

namespace glacis::test {

class DrivingTest : public QObject {
    Q_OBJECT

    static TrialUnit driver(const Vec2& atM, double headingDeg, double throttle, double steer = 0) {
        return {.name = "Driver", .atM = atM, .headingDeg = headingDeg, .orders = {{0, throttle, steer}}};
    }
    static const UnitState& first(const World& world) { return world.tanks().front().state; }
    static Vec3 placeOf(const World& world, UnitNumber unit = 0) { return world.tanks()[unit].state.hull.translation; }

private Q_SLOTS:
    void aLargeRunIsTheSameOnAnyNumberOfCores() {
        // The first 40 pairs run into each other, and the rest have the field to themselves.
        Cast cast;
        for (int unit = 0; unit < 200; ++unit) {
            const double apartM = unit < 80 ? 12 : 60;
            const Vec2 atM =
                GridPoint{unit / 2 % 20, unit / 40}.vec() * Vec2(45, 180) + Vec2(50, 50 + unit % 2 * apartM);
            cast.push_back({{.name = std::to_string(unit),
                             .atM = atM,
                             .headingDeg = unit % 2 == 0 ? 180.0 : 0,
                             .orders = {{.throttle = 1}}},
                            typeOf(Sample::T34)});
        }
        const Level level = fieldOf(1024, [](const Vec2& at) { return std::sin(at.x / 9) + std::sin(at.y / 7); });
        std::set<std::uint64_t> hashes;
        for (const std::size_t cores : {1, 4}) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, cores);
            const std::unique_ptr<World> world = worldOf(level, cast);
            runFor(*world, 5);
            VERIFY_NEAR(world->tanks()[1].centreM().z - world->tanks()[0].centreM().z, 6, 2);
            hashes.insert(world->stateHash());
        }
        QCOMPARE(hashes.size(), 1U);
    }

    void parkedOnASlopeItStaysPut() {
        const Level slope = fieldOf(256, [](const Vec2& at) { return at.x * std::tan(glm::radians(25.0)); });
        for (const double headingDeg : {0, 50, 90, 270}) {
            const auto world = worldOf(slope, {{{.atM = {128, 128}, .headingDeg = headingDeg}, typeOf(Sample::T34)}});
            runFor(*world, 10);
            const Vec3 settledM = placeOf(*world);
            VERIFY_NEAR(onMap(settledM), Vec2(128, 128), 1);
            runFor(*world, 60);
            VERIFY_NEAR(placeOf(*world), settledM, 0.001);
        }
    }

    void fewerRaysCarryItAtTheSameHeight() {
        Cast units;
        for (const double eastM : {50, 200, 400, 700}) {
            units.push_back({{.name = formatNumber(eastM), .atM = {eastM, 100}}, typeOf(Sample::PanzerIv)});
        }
        const auto world = worldOf(fieldOf(1024), units, "50");
        runFor(*world, 8);
        for (std::size_t unit = 0; const std::size_t rays : {16, 12, 8, 4}) {
            QCOMPARE(world->tanks()[unit].chassis.contacts().size(), rays);
            VERIFY_NEAR(placeOf(*world, unit).y, placeOf(*world).y, 0.005);
            ++unit;
        }
        VERIFY_NEAR(placeOf(*world).y, 0, 0.02);
    }

    void aChangeOfDetailMakesNoJump() {
        const auto world = worldOf(fieldOf(1024),
                                   {{driver({100, 100}, 90, 1), typeOf(Sample::PanzerIv)},
                                    {{.name = "Eye", .atM = {100, 120}}, typeOf(Sample::T34)}},
                                   "Eye");
        runFor(*world, 8);
        while (placeOf(*world).x < 700 && world->timeS() < 120) {
            world->step();
            VERIFY_NEAR(first(*world).velocityMps.y, 0, 0.02);
        }
        QCOMPARE(world->tanks()[0].chassis.contacts().size(), 4U);
    }

    void itDrivesToItsFigures() {
        const SharedVehicleType weak = panzerWith([](Vehicle& vehicle) {
            vehicle.specs.powerKw = 130;
            vehicle.specs.topSpeedKmh = 20;
        });
        for (const SharedVehicleType& type : {typeOf(Sample::PanzerIv), typeOf(Sample::T34), weak}) {
            std::map<std::string_view, double> proved;
            for (const std::vector<ProvedFigure> figures = prove(type).value(); const ProvedFigure& figure : figures) {
                proved[figure.key] = figure.value;
            }
            const Specs& specs = type->vehicle.specs;
            VERIFY_NEAR(proved.at("top_speed_kmh") / specs.topSpeedKmh, 1, 0.03);
            VERIFY_NEAR(proved.at("reverse_speed_kmh") / specs.reverseSpeedKmh, 1, 0.03);
            VERIFY_NEAR(proved.at("pivot_deg_s") / specs.hullDegS, 1, 0.03);
            QVERIFY(proved.at("creep_mm") < 1);
            // The overlay turns red where the effort passes 1.
            const auto effortOn = [&](double slopeDeg) {
                const Level slope =
                    fieldOf(64, [=](const Vec2& at) { return at.x * std::tan(glm::radians(slopeDeg)); });
                return climbEffort(slope, slope.terrain, specs, slope.terrain.extent(), 1)[{30, 30}];
            };
            QVERIFY(effortOn(proved.at("steepest_climb_deg") - 2) < 1);
            QVERIFY(effortOn(proved.at("steepest_climb_deg") + 2) > 1);
        }
    }

    void theTurretTurnsAtItsRate() {
        const auto world = worldOf(
            fieldOf(512), {{{.atM = {256, 256}, .orders = {{.aim = Vec3(300, 2, 500)}}}, typeOf(Sample::PanzerIv)}});
        runFor(*world, 3);
        VERIFY_NEAR(mainAnglesOf(typeOf(Sample::PanzerIv)->vehicle, first(*world).pose).turretDeg / 3 /
                        typeOf(Sample::PanzerIv)->vehicle.specs.mainWeapon().turretDegS,
                    1, 0.03);
    }

    void steeringRightTurnsToTheEast() {
        const auto world = worldOf(fieldOf(512), {{driver({256, 256}, 0, 0.5, 0.5), typeOf(Sample::T34)}});
        runFor(*world, 4);
        QVERIFY(Range({20, 100}).contains(first(*world).headingDeg()));
        QVERIFY(placeOf(*world).x > 257);
        QVERIFY(placeOf(*world).z < 252);
    }

    void aSlopeThatGrassHoldsIsTooSteepInSnow() {
        Level slope = fieldOf(256, [](const Vec2& at) { return at.x * 0.4; });
        const auto endsAtM = [&] {
            const auto world = worldOf(slope, {{driver({128, 128}, 90, 1), typeOf(Sample::T34)}});
            runFor(*world, 10);
            return placeOf(*world).x;
        };
        QVERIFY(endsAtM() > 135);
        paintEverywhere(slope.terrain, std::array{PaintRule{Surface::Snow}});
        QVERIFY(endsAtM() < 128);
    }

    void itFollowsItsWaypointsOverRoughGround() {
        const Level rough =
            fieldOf(128, [](const Vec2& at) { return 0.5 * std::sin(at.x * 0.4) * std::cos(at.y * 0.5); });
        const auto world =
            worldOf(rough, {{{.atM = {20, 100}, .waypointsM = {{20, 30}, {100, 30}}}, typeOf(Sample::PanzerIv)}});
        runFor(*world, 70);
        VERIFY_NEAR(onMap(placeOf(*world)), Vec2(100, 30), 2.5);
        VERIFY_NEAR(first(*world).velocityMps, Vec3(0), 0.01);
    }

    void aThickerTreeSlowsItMoreAndFalls() {
        const auto reachedM = [](float scale) {
            Level level = fieldOf(256);
            if (scale > 0) {
                placeObject(level, {.kind = kindNamed(level, "oak"), .scale = scale}, {40, 0, 128}).value();
            }
            const auto world = worldOf(level, {{driver({20, 128}, 90, 1), typeOf(Sample::T34)}});
            runFor(*world, 14);
            QTest::qCompare(world->treesDown(), std::size_t{scale > 0 ? 1U : 0U}, "trees down", "expected", __FILE__,
                            __LINE__);
            return placeOf(*world).x;
        };
        QVERIFY(reachedM(0) > reachedM(0.5F));
        QVERIFY(reachedM(0.5F) > reachedM(1.2F) + 0.5);
    }

    void tanksAndWallsStopIt() {
        Level level = fieldOf(256);
        placeObject(level, {.kind = kindNamed(level, "wall"), .headingDeg = 90}, {50, 0, 60}).value();
        const auto world = worldOf(level, {{driver({20, 60}, 90, 0.4), typeOf(Sample::T34)},
                                           {driver({20, 128}, 90, 0.4), typeOf(Sample::T34)},
                                           {driver({60, 128}, 270, 0.4), typeOf(Sample::T34)}});
        runFor(*world, 15);
        QVERIFY(Range({44, 48}).contains(placeOf(*world).x));
        QVERIFY(Range({5, 8}).contains(glm::distance(placeOf(*world, 1), placeOf(*world, 2))));
    }

    void aBridgeIsDrivenOverAndUnder() {
        Level level = fieldOf(128, [](const Vec2& at) { return std::abs(at.x - 64) < 9 ? -6 : 0; });
        placeBridge(level, {64, 0, 64}, {26, 0.5, 8});
        const auto world = worldOf(
            level, {{driver({35, 64}, 90, 0.3), typeOf(Sample::T34)}, {driver({64, 93}, 0, 0.3), typeOf(Sample::T34)}});
        while (world->timeS() < 14) {
            world->step();
            VERIFY_NEAR(placeOf(*world).y, 0, 0.3);
            VERIFY_NEAR(placeOf(*world, 1).y, -6, 0.3);
        }
        QVERIFY(placeOf(*world).x > 80);
        QVERIFY(placeOf(*world, 1).z < 50);
    }

    void badVehiclesAndPlacesGiveAMessage() {
        const Level level = fieldOf(128);
        VERIFY_CONTAINS(
            failureOf(startBattle({level, {}, {{{.name = "Stray", .atM = {-50, 0}}, typeOf(Sample::T34)}}})),
            "Stray is off the terrain");
        for (const auto& [type, warning] :
             {std::pair(panzerWith([](Vehicle& vehicle) { vehicle.suspension.clear(); }), "no suspension"),
              {panzerWith([](Vehicle& vehicle) { vehicle.specs.massKg = 1; }), "weighs 1 kg"},
              {panzerWith([](Vehicle& vehicle) { vehicle.specs.massKg = 2e6; }), "unlikely"}}) {
            TrialUnit unit = driver({64, 64}, 0, 1, 0.1);
            unit.orders[0].fire = pzGr39;
            const auto world = worldOf(level, {{unit, type}});
            runFor(*world, 30);
            VERIFY_CONTAINS(world->warnings().at(0).c_str(), warning);
            VERIFY_NEAR(placeOf(*world), Vec3(64, 0, 64), 90);
        }
    }

    void oneThatRollsDownACliffSaysSo() {
        const Level cliff = fieldOf(128, [](const Vec2& at) { return at.x < 63 ? 25 : 0; });
        const auto world = worldOf(cliff, {{driver({52, 64}, 90, 0.15), typeOf(Sample::PanzerIv)}});
        runFor(*world, 30);
        QVERIFY(Range({-0.5, 6}).contains(placeOf(*world).y));
        QVERIFY(first(*world).hull.rotation[1].y < 0.2);
        VERIFY_NEAR(first(*world).velocityMps, Vec3(0), 0.1);
        QCOMPARE(world->warnings(), std::vector<std::string>{"Driver has turned over"});
    }

    void aWeakEngineIsSlow() {
        // On grass it must pull 6% of its weight, with 80% of its power.
        for (const auto& [powerKw, speedMps] :
             {std::pair(0.001, 0.0), {30.0, 30'000 * 0.8 / (32'000 * 9.807 * 0.06)}}) {
            const SharedVehicleType weak = panzerWith([kw = powerKw](Vehicle& vehicle) {
                vehicle.specs.massKg = 32'000;
                vehicle.specs.powerKw = kw;
            });
            const auto world = worldOf(fieldOf(1024), {{{.atM = {500, 900}, .orders = {{.throttle = 1}}}, weak}});
            runFor(*world, 30);
            VERIFY_NEAR(glm::length(world->tanks()[0].state.velocityMps), speedMps, 0.1);
        }
    }
};

GLACIS_TEST(DrivingTest);

} // namespace glacis::test

#include "DrivingTest.moc"
