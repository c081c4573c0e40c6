#include "editor/level/objects/ObjectEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "sim/format/Catalogue.h"
#include "sim/world/Volley.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

namespace glacis::test {

class GunneryTest : public QObject {
    Q_OBJECT

    /// It stands in the south, and faces north.
    static TrialUnit gunner(const AimOrder& aim, std::initializer_list<double> firesAtS) {
        TrialUnit unit{.name = "Gunner", .atM = {500, 900}, .team = 1, .orders = {{.aim = aim}}};
        std::ranges::transform(firesAtS, std::back_inserter(unit.orders),
                               [](double timeS) { return Order{.timeS = timeS, .fire = pzGr39}; });
        return unit;
    }
    static std::unique_ptr<World> duel(const TrialUnit& shooter, const TrialUnit& target,
                                       const Level& level = fieldOf(1024)) {
        return worldOf(level, {{shooter, typeOf(Sample::PanzerIv)}, {target, typeOf(Sample::T34)}});
    }
    static inline const TrialUnit broadside{.name = "Target", .atM = {500, 600}, .headingDeg = 90, .team = 2};

private Q_SLOTS:
    void aMovingTargetIsLed() {
        const auto world = duel(gunner("Target", {14}),
                                {.name = "Target", .atM = {400, 100}, .headingDeg = 90, .orders = {{.throttle = 0.8}}});
        runFor(*world, 16);
        const FiredShot& shot = world->shots().at(0);
        QCOMPARE(world->nameOfHit(shot), "Target");
        // In the second that the shell flies, the target goes more than its own length.
        QVERIFY(glm::length(world->tanks()[1].state.velocityMps) * shot.path.back().timeS > 8);
        VERIFY_NEAR(shot.impact()->shot.layers.front().point.z, typeOf(Sample::T34)->hullCentreM.z, 0.6);
        VERIFY_NEAR(shot.rangeM(), 797, 6);
    }

    void anAerialDoesNotDrawTheAim() {
        const Vehicle masted = Mockup()
                                   .add("Hull", cuboid({0, 1, 0}, {3, 1, 6}))
                                   .add("Aerial", cuboid({1, 3, 0}, {0.02, 3, 0.02}))
                                   .vehicle();
        VERIFY_NEAR(makeVehicleType(masted).value()->hullCentreM, Vec3(0, 1, 0), 0.15);
    }

    void theShellLeavesTheMuzzleAndWaitsForTheReload() {
        const auto world = duel(gunner(Vec3(900, 2, 900), {15, 15.5}), broadside);
        runFor(*world, 30);
        const Vehicle& vehicle = typeOf(Sample::PanzerIv)->vehicle;
        const Vec3 muzzleM = *mainGun(vehicle)->muzzleM;
        const Vec3 pivotM = mainTurret(vehicle)->pivotM;
        // The turret has turned a quarter to the right of north.
        VERIFY_NEAR(world->shots().at(0).path.front().positionM,
                    Vec3(500 - pivotM.x + muzzleM.z - pivotM.z, muzzleM.y, 900 - pivotM.z - muzzleM.x + pivotM.x), 0.1);
        VERIFY_NEAR(world->shots().at(1).firedAtS, 15 + vehicle.specs.mainWeapon().reloadS, 0.02);
    }

    void penetrationsWreckItAndTheWreckComesToRest() {
        const auto world = duel(gunner("Target", {2, 3, 4, 5, 6, 7, 8, 9}), broadside);
        const double hitPoints = world->tanks()[1].state.hitPoints;
        VERIFY_NEAR(hitPoints, typeOf(Sample::T34)->vehicle.specs.massKg * 0.015, 1e-6);
        runFor(*world, 3);
        QCOMPARE(world->shots().at(0).outcome(), Outcome::Penetration);
        QVERIFY(world->tanks()[1].state.hitPoints <= hitPoints - Catalogue<Shell>::load(pzGr39)->damage);
        runFor(*world, 70);
        QVERIFY(world->tanks()[1].state.wreckedAtS);
        QVERIFY(!world->tanks()[1].body.isAwake());
        VERIFY_NEAR(world->tanks()[1].state.hull.translation, Vec3(500, 0, 600), 0.5);
    }

    void theRulesSayWhatABrokenBoxDoes() {
        const SharedVehicleType target = panzerWith([](Vehicle& vehicle) {
            vehicle.boxes = {{.id = vehicle.newId<Box>(),
                              .name = "Engine",
                              .kind = BoxKind::Module,
                              .module = ModuleType::Engine,
                              .part = vehicle.root(),
                              .centreM = {0, 1.2, 0},
                              .sizeM = {1, 2, 5},
                              .thicknessMm = 1,
                              .hitPoints = 1}};
        });
        TrialUnit fleeing = broadside;
        fleeing.orders = {{.timeS = 4, .throttle = 1}};
        for (const Breakdown breakdown : {Breakdown::BothStop, Breakdown::Nothing, Breakdown::Wreck}) {
            Rules rules = Catalogue<Rules>::load({"arcade"}).value();
            QCOMPARE(rules.whenBroken.of(target->vehicle.boxes[0]), Breakdown::BothStop);
            rules.whenBroken.modules[0] = breakdown;
            const auto world =
                startBattle(
                    {fieldOf(1024), rules, {{gunner("Target", {2}), typeOf(Sample::PanzerIv)}, {fleeing, target}}})
                    .value();
            runFor(*world, 10);
            QCOMPARE(world->tanks()[1].state.hull.translation.x > 505, breakdown == Breakdown::Nothing);
            QCOMPARE(world->tanks()[1].state.wreckedAtS.has_value(), breakdown == Breakdown::Wreck);
        }
    }

    void groundWaterAndWallsStopAShell() {
        const Level ridge = fieldOf(1024, [](const Vec2& at) { return std::abs(at.y - 750) < 20 ? 8 : 0; });
        Level lake = fieldOf(1024, [](const Vec2& at) { return at.y < 800 && at.y > 700 ? -9 : 0; });
        lake.waterM = -1;
        Level walled = fieldOf(1024);
        placeObject(walled, {.kind = kindNamed(walled, "wall"), .scale = 3}, {500, 0, 700}).value();
        for (const auto& [level, aim, hit] : {std::tuple(ridge, AimOrder("Target"), "terrain"),
                                              {lake, Vec3(500, -1, 720), "water"},
                                              {walled, "Target", "prop"}}) {
            const auto world = duel(gunner(aim, {3}), broadside, level);
            runFor(*world, 5);
            QCOMPARE(world->nameOfHit(world->shots().at(0)), hit);
        }
    }

    void aBarrelOnATowerIsHitFromAfar() {
        Level level = fieldOf(20'480);
        const LevelObject tower = placeObject(level, {.kind = kindNamed(level, "tower")}, {1000, 0, 1000}).value();
        const Vec3 barrelM(1000, 9, 1000);
        placeObject(level, {.kind = kindNamed(level, "barrel")}, barrelM, tower).value();
        const SharedVehicleType howitzer =
            panzerWith([](Vehicle& vehicle) { findById(vehicle.parts, mainGun(vehicle)->id)->joint.maxDeg = 60; });
        const TrialUnit unit{
            .atM = {1000, 1000 + 16'699},
            .orders = {{.aim = barrelM + axisY * 0.45}, {.timeS = 20, .fire = Reference<Shell>{"122 mm HE"}}}};
        for (const char* rules : {"arcade", "physical"}) {
            const auto world =
                startBattle({level, Catalogue<Rules>::load({rules}).value(), {{unit, howitzer}}}).value();
            runFor(*world, 110);
            VERIFY_NEAR(world->shots().at(0).pointM(), barrelM + axisY * 0.45, 0.8);
            QCOMPARE(world->shots().at(0).struck(), Struck::Prop);
            QVERIFY(glm::distance(transformed(world->movedProps().at(0)->placement(), Vec3(0)), barrelM) > 2);
        }
    }

    void aUnitReturnsFireAndAFriendJoinsIn() {
        TrialUnit target = broadside;
        target.returnsFire = true;
        const SharedVehicleType tough = panzerWith([](Vehicle& vehicle) {
            vehicle.boxes.clear();
            vehicle.specs.hitPoints = 5000;
        });
        const auto world = worldOf(
            fieldOf(1024), {{gunner("Target", {1}), typeOf(Sample::PanzerIv)},
                            {target, tough},
                            {{.name = "Friend", .atM = {900, 900}, .headingDeg = 180, .team = 1, .returnsFire = true},
                             typeOf(Sample::PanzerIv)}});
        runFor(*world, 14);
        for (const auto& [shooter, hit] : {std::pair(UnitNumber{1}, "Gunner"), {2, "Target"}}) {
            const auto shot = std::ranges::find(world->shots().kept(), shooter, &FiredShot::shooter);
            QVERIFY(shot != world->shots().kept().end());
            QCOMPARE(world->nameOfHit(*shot), hit);
        }
    }

    void aVolleyHitsAsOftenAsItsSpreadSays() {
        // A square 2 m across and 1,000 m off, with 1 mrad: within one deviation on each axis, 0.6827².
        const Vehicle board = Mockup().add("Board", cuboid({0, 1, 0}, {2, 2, 0.01}), 10).vehicle();
        const Volley volley{Catalogue<Shell>::load(pzGr39).value(),
                            Catalogue<Rules>::load({"arcade"}).value(),
                            {0, 1, 1000},
                            1,
                            makeVehicleType(board).value()};
        const VolleyTally tally = fireVolley(volley, 4000, 1).value();
        VERIFY_NEAR(static_cast<double>(tally[static_cast<std::size_t>(Outcome::Penetration)]) / 4000, 0.466, 0.03);
    }

    void aPickFindsWhatAScanOfEveryBoxDoes() {
        Random random(3);
        UnitIndex index;
        std::vector<Transform> poses(400);
        const Bounds box{{-1.5, 0, -3}, {1.5, 2, 3}};
        // Often enough for the tree to be built again, and then to be widened.
        for (std::size_t i = 0; i < poses.size() * 21; ++i) {
            Transform& pose = poses[i % poses.size()] = {rotationToHeading(random.between(0, 360)),
                                                         {random.between(0, 200), 0, random.between(0, 200)}};
            i < poses.size() ? index.add(pose.translation, 4) : index.move(i % poses.size(), pose.translation);
        }
        const auto boxOf = [&](std::size_t unit) { return std::pair(poses[unit], box); };
        std::size_t found = 0;
        for (int round = 0; round < 100; ++round) {
            const Ray ray{{random.between(0, 200), 2.2, -20}, towardBearing(random.between(-30, 30), 0)};
            std::vector<UnitIndex::Hit> scanned;
            for (std::size_t i = 0; i < poses.size(); ++i) {
                if (const std::optional<Passage> passage =
                        passageThrough(box.grown(0.5), poses[i].inverse().ray(ray))) {
                    scanned.push_back({i, passage->enterM});
                }
            }
            std::ranges::sort(scanned, {}, &UnitIndex::Hit::distanceM);
            QVERIFY(index.onRay(ray, infinity, 0.5, boxOf) == scanned);
            QVERIFY(index.onRay(ray, infinity, 0, boxOf).empty());
            found += scanned.size();
        }
        QVERIFY(found > 300);
    }

    void aMuzzleThatIsInsideSomethingHitsItsFront() {
        const TrialUnit shooter{.name = "Gunner", .atM = {500, 506.2}, .orders = {{.timeS = 1, .fire = pzGr39}}};
        for (const Sample sample : allOf<Sample>()) {
            const auto world =
                worldOf(fieldOf(1024), {{shooter, typeOf(Sample::T34)},
                                        {{.name = "Target", .atM = {500, 500}, .headingDeg = 180}, typeOf(sample)}});
            runFor(*world, 1.1);
            const Layer& first = world->shots().at(0).impact()->shot.layers.at(0);
            QVERIFY2(!first.fromBehind, first.name.c_str());
            QVERIFY2(Range({0.7, 2.2}).contains(first.point.z), first.name.c_str());
        }
        Level walled = fieldOf(1024);
        placeObject(walled, {.kind = kindNamed(walled, "wall"), .scale = 1.5}, {500, 0, 502.3}).value();
        const auto world = worldOf(walled, {{shooter, typeOf(Sample::T34)}});
        runFor(*world, 2);
        QCOMPARE(world->shots().at(0).struck(), Struck::Prop);
    }

    void aShotPastTheGunsLimitsIsToldOf() {
        const auto world = duel(gunner(Vec3(500, 200, 800), {9}), broadside);
        runFor(*world, 10);
        VERIFY_CONTAINS(world->warnings().at(0).c_str(), "past the limits");
    }

    void aMaterialIsReadOnce() {
        const Scratch scratch;
        const Path file = scratch.write("steel.json", R"({"factor": 0.5, "density_kg_m3": 7850})");
        const SharedVehicleType type = panzerWith([&](Vehicle& vehicle) {
            std::ranges::for_each(vehicle.plates, [&](Plate& plate) { plate.material = {.file = file}; });
        });
        const auto world = worldOf(fieldOf(1024), {{gunner("Target", {3}), typeOf(Sample::T34)}, {broadside, type}});
        std::filesystem::remove(file);
        runFor(*world, 5);
        QCOMPARE(world->nameOfHit(world->shots().at(0)), "Target");
    }

    void aCrewHoldsItsFireForAWallOrAFriend() {
        for (const std::string_view inTheWay : {"nothing", "wall", "friend"}) {
            Level level = fieldOf(1024);
            TrialUnit leader = gunner("Target", {});
            leader.atM = inTheWay == "friend" ? Vec2(500, 750) : Vec2(400, 900);
            if (inTheWay == "wall") {
                placeObject(level, {.kind = kindNamed(level, "wall"), .scale = 3}, {500, 0, 700}).value();
            }
            const auto world = worldOf(level, {{leader, typeOf(Sample::T34)},
                                               {broadside, typeOf(Sample::T34)},
                                               {{.name = "Crew", .atM = {500, 900}, .team = 1, .returnsFire = true},
                                                typeOf(Sample::PanzerIv)}});
            runFor(*world, 5);
            QCOMPARE(world->shots().count(), inTheWay == "nothing" ? 1U : 0U);
        }
    }

    void aUnitWithNoTurretStopsTurningWhenItsTargetDies() {
        const SharedVehicleType casemate =
            panzerWith([](Vehicle& vehicle) { must(setRole(vehicle, mainTurret(vehicle)->id, Role::Hull)); });
        const auto world = worldOf(
            fieldOf(1024),
            {{gunner("Target", {1}), typeOf(Sample::PanzerIv)},
             {broadside, panzerWith([](Vehicle& vehicle) { vehicle.specs.hitPoints = 1; })},
             {{.name = "Crew", .atM = {600, 900}, .headingDeg = 170, .team = 1, .returnsFire = true}, casemate}});
        runFor(*world, 4);
        QVERIFY(world->tanks()[1].state.wreckedAtS);
        const double headingDeg = world->tanks()[2].state.headingDeg();
        QVERIFY(std::abs(headingDeg - 170) > 5);
        runFor(*world, 2);
        VERIFY_NEAR(world->tanks()[2].state.headingDeg(), headingDeg, 0.5);
    }

    void aUnitWithNoShellsDoesNotReturnFire() {
        TrialUnit unarmed{.name = "Target",
                          .atM = {500, 600},
                          .headingDeg = 180,
                          .team = 2,
                          .returnsFire = true,
                          .orders = {{.timeS = 99, .fire = pzGr39}}};
        const auto world = worldOf(fieldOf(1024), {{gunner("Target", {1}), typeOf(Sample::PanzerIv)},
                                                   {unarmed, panzerWith([](Vehicle& vehicle) {
                                                        vehicle.specs.mainWeapon().shells.clear();
                                                        vehicle.specs.hitPoints = 5000;
                                                        vehicle.boxes.clear();
                                                    })}});
        runFor(*world, 6);
        QCOMPARE(world->tanks()[1].state.mainWeapon().target, UnitNumber{0});
        QCOMPARE(world->shots().count(), 1U);
    }

    void aWorldThatRunsOnForgetsAndKeepsItsHash() {
        const SharedVehicleType quick = panzerWith([](Vehicle& vehicle) {
            vehicle.specs.mainWeapon().reloadS = 0.01;
            vehicle.specs.massKg = 2e5;
        });
        std::vector<std::uint64_t> hashes;
        for (const bool keepsAll : {false, true}) {
            const auto world = startBattle({.level = fieldOf(1024),
                                            .rules = Catalogue<Rules>::load({"arcade"}).value(),
                                            .units = {{gunner(Vec3(500, 0, 870), {}), quick}},
                                            .keepsAllShots = keepsAll})
                                   .value();
            while (world->shots().count() < ShotLog::leastKept + 500) {
                must(world->give(0, {.fire = pzGr39}));
                runFor(*world, 2 * stepS);
            }
            QCOMPARE(world->shots().kept().size(), ShotLog::leastKept + (keepsAll ? 500 : 0));
            QVERIFY(world->events().size() < 5);
            QVERIFY(world->scriptOf(0).orders().size() < 100);
            hashes.push_back(world->stateHash());
        }
        QCOMPARE(hashes[0], hashes[1]);
    }

    void aCoaxialGunFiresItsOwnShellAndReloadsByItself() {
        const SharedVehicleType twoGuns = panzerWith([](Vehicle& vehicle) {
            vehicle.specs.weapons.push_back(
                {.name = "Coaxial", .gun = mainGun(vehicle)->id, .reloadS = 0.5, .shells = {{"75 mm APCR"}}});
        });
        TrialUnit unit{.name = "Gunner", .atM = {500, 500}};
        unit.orders = {
            {.aim = Vec3(600, 0, 500)}, {.aim = Vec3(400, 0, 500), .weapon = "Coaxial"}, {.timeS = 8, .fire = pzGr39}};
        unit.orders.insert(unit.orders.end(), 3,
                           {.timeS = 8, .fire = Reference<Shell>{"75 mm APCR"}, .weapon = "Coaxial"});
        const auto world = worldOf(fieldOf(1024), {{unit, twoGuns}});
        runFor(*world, 10);
        QCOMPARE(world->shots().count(), 4U);
        QCOMPARE(world->shots().at(3).shell.name, "75 mm APCR");
        VERIFY_NEAR(world->shots().at(3).firedAtS, 9, 0.02);
        // The main weapon turns the joints that the two share, so both fire to the east.
        QVERIFY(world->shots().at(3).pointM().x > 550);
        VERIFY_CONTAINS(failureOf(world->give(0, {.weapon = "Mortar"})), "no weapon named");
    }

    void aShotListsEachThingThatItMeets() {
        Level level = fieldOf(1024);
        placeObject(level, {.kind = kindNamed(level, "pine"), .scale = 2}, {500, 0, 450}).value();
        const TrialUnit unit{
            .name = "Gunner", .atM = {500, 500}, .orders = {{.aim = "Target"}, {.timeS = 2, .fire = pzGr39}}};
        const auto world = worldOf(
            level, {{unit, typeOf(Sample::PanzerIv)}, {{.name = "Target", .atM = {500, 400}}, typeOf(Sample::T34)}});
        runFor(*world, 3);
        const FiredShot& shot = world->shots().at(0);
        QCOMPARE(shot.events.size(), 2U);
        QCOMPARE(shot.events[0].kindName, "pine");
        QCOMPARE(shot.events[1].victim, UnitNumber{1});
        QCOMPARE(shot.struck(), Struck::Unit);
    }

    void tanksThatStartFarApartStillCollide() {
        const SharedVehicleType& type = typeOf(Sample::T34);
        const auto world =
            worldOf(fieldOf(1024),
                    {{{.name = "North", .atM = {500, 600}, .orders = {{.throttle = 1}}}, type},
                     {{.name = "South", .atM = {500, 400}, .headingDeg = 180, .orders = {{.throttle = 1}}}, type}});
        double nearestM = infinity;
        while (world->timeS() < 15) {
            world->step();
            nearestM = std::min(nearestM, glm::distance(world->tanks()[0].centreM(), world->tanks()[1].centreM()));
        }
        QVERIFY(nearestM > type->chassisM.size().x * 0.9);
        QVERIFY(nearestM < type->chassisM.size().z * 1.1);
    }
};

GLACIS_TEST(GunneryTest);

} // namespace glacis::test

#include "GunneryTest.moc"
