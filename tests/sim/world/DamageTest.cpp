#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/battle/Proving.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

namespace glacis::test {

class DamageTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<World> realWorld(const Cast& units) {
        return startBattle({fieldOf(1024), Catalogue<Rules>::load({"realistic"}).value(), units}).value();
    }
    static TrialUnit gunner(const AimOrder& aim, const std::string& shell, std::initializer_list<double> firesAtS) {
        TrialUnit unit{.name = "Gunner", .atM = {500, 900}, .orders = {{.aim = aim}}};
        std::ranges::transform(firesAtS, std::back_inserter(unit.orders),
                               [&](double timeS) { return Order{.timeS = timeS, .fire = {{shell}}}; });
        return unit;
    }
    /// A Panzer IV whose only module in the shell's way is a large one of this type, with two spare crew far below it.
    static SharedVehicleType withOnly(ModuleType type, std::optional<CrewRole> role = {}) {
        return panzerWith([=](Vehicle& vehicle) {
            std::erase_if(vehicle.boxes, [](const Box& box) { return box.kind == BoxKind::Module; });
            Box box = moduleBox("Hit", type, vehicle.root());
            std::tie(box.centreM, box.sizeM, box.crewRole, box.hitPoints) =
                std::tuple(Vec3(0, 1, 0), Vec3(1.6, 1.1, 4), role, 50);
            putBox(vehicle, box).value();
            for (const char* name : {"One", "Two"}) {
                Box spare = moduleBox(name, ModuleType::Crew, vehicle.root());
                spare.centreM = {0, -20, 0};
                putBox(vehicle, spare).value();
            }
        });
    }
    static inline const TrialUnit side{.name = "Target", .atM = {500, 800}, .headingDeg = 90};
    static inline const Vec3 upperSideM{500, 1.45, 800};
    static double provedFigure(const std::vector<ProvedFigure>& figures, std::string_view key) {
        return std::ranges::find(figures, key, &ProvedFigure::key)->value;
    }

private Q_SLOTS:
    void aLostDriverStopsTheTankUntilTheSeatIsTaken() {
        TrialUnit target = side;
        target.orders = {{.timeS = 4, .throttle = 1}};
        const auto world = realWorld({{gunner(upperSideM, "75 mm APCR", {3}), typeOf(Sample::PanzerIv)},
                                      {target, withOnly(ModuleType::Crew, CrewRole::Driver)}});
        runFor(*world, 10.8);
        QCOMPARE(world->shots().at(0).kill(), Kill::Mobility);
        VERIFY_NEAR(onMap(world->tanks()[1].state.hull.translation), side.atM, 0.1);
        runFor(*world, 5);
        QVERIFY(world->tanks()[1].state.hull.translation.x > 505);
        QVERIFY(!world->tanks()[1].state.wreckedAtS);
    }

    void aLostGunnerHoldsTheShotAndABrokenBreechKeepsIt() {
        TrialUnit target = side;
        target.orders = {{.timeS = 4, .fire = pzGr39}};
        for (const bool isBreech : {false, true}) {
            const auto world = realWorld(
                {{gunner(upperSideM, "75 mm APCR", {3}), typeOf(Sample::PanzerIv)},
                 {target, isBreech ? withOnly(ModuleType::Breech) : withOnly(ModuleType::Crew, CrewRole::Gunner)}});
            runFor(*world, 20);
            QCOMPARE(world->shots().at(0).kill(), Kill::Firepower);
            QCOMPARE(world->shots().count(), isBreech ? 1U : 2U);
            QVERIFY(isBreech || std::abs(world->shots().at(1).firedAtS - (3.1 + 8)) < 0.2);
        }
    }

    void ammunitionThrowsTheTurretAndFuelOnlyBurns() {
        const auto after = [](ModuleType type) {
            auto world =
                realWorld({{gunner(upperSideM, "75 mm APCR", {3}), typeOf(Sample::PanzerIv)}, {side, withOnly(type)}});
            runFor(*world, 5);
            return world;
        };
        const auto blown = after(ModuleType::Ammunition);
        QVERIFY(blown->tanks()[1].state.wreckedAtS);
        QCOMPARE(blown->tanks()[1].state.damage->turretThrownAtS, blown->tanks()[1].state.wreckedAtS);
        const auto burning = after(ModuleType::Fuel);
        QCOMPARE(burning->tanks()[1].state.damage->fires.size(), 1U);
        runFor(*burning, 20);
        QVERIFY(burning->tanks()[1].state.damage->fires.empty());
        QVERIFY(!burning->tanks()[1].state.wreckedAtS);
    }

    void aFireSpreadsToWhatIsBesideIt() {
        const Vehicle& vehicle = typeOf(Sample::T34)->vehicle;
        const Rules rules = Catalogue<Rules>::load({"realistic"}).value();
        Damage damage = Damage::noneOn(vehicle);
        damage.take(vehicle, rules, *findByName(vehicle.boxes, "Left fuel"), 1000, 0);
        damage.passTime(vehicle, rules, 10, 10);
        QCOMPARE(damage.condition.takenBy(findByName(vehicle.boxes, "Ammunition")->id), 4 * 10);
        QCOMPARE(damage.condition.takenBy(findByName(vehicle.boxes, "Transmission")->id), 0);
    }

    void anUnarmedShellGoesThroughOneTankIntoTheNext() {
        const SharedVehicleType thin = panzerWith([](Vehicle& vehicle) {
            vehicle.boxes.clear();
            std::ranges::for_each(vehicle.plates, [](Plate& plate) { plate.thicknessMm = 5; });
        });
        const Cast cast{{gunner(upperSideM, "75 mm PzGr 39", {3}), typeOf(Sample::PanzerIv)},
                        {side, thin},
                        {{.name = "Behind", .atM = {500, 790}, .headingDeg = 90}, typeOf(Sample::PanzerIv)}};
        const auto world = realWorld(cast);
        runFor(*world, 5);
        const FiredShot& shot = world->shots().at(0);
        QCOMPARE(world->namesOfHits(shot), (std::vector<std::string>{"Target", "Behind"}));
        QVERIFY(shot.events[1].impact->shot.layers[0].penetrationMm <
                shot.events[0].impact->shot.layers[0].penetrationMm);
        QVERIFY(shot.events[1].impact->shot.aftermath->burst);
        const auto arcade = worldOf(fieldOf(1024), cast);
        runFor(*arcade, 5);
        QCOMPARE(arcade->namesOfHits(arcade->shots().at(0)).size(), 1U);
    }

    void aNearMissBreaksATrack() {
        const auto world = realWorld(
            {{gunner(Vec3(500, 0, 802.6), "122 mm HE", {3}), typeOf(Sample::PanzerIv)}, {side, typeOf(Sample::T34)}});
        runFor(*world, 5);
        QCOMPARE(world->shots().at(0).struck(), Struck::Terrain);
        QCOMPARE(world->shots().at(0).kill(), Kill::Mobility);
        QCOMPARE(world->tanks()[1].damage.tracksRun, (std::array{false, true}));
    }

    void aTileIsSpentByTheFirstShot() {
        const auto world =
            realWorld({{gunner(Vec3(500.3, 0.98, 801.8), "105 mm HEAT", {3, 10}), typeOf(Sample::PanzerIv)},
                       {side, typeOf(Sample::Modern)}});
        runFor(*world, 12);
        QCOMPARE(world->shots().at(0).impact()->shot.layers.at(0).tileState, TileState::SetOff);
        QCOMPARE(world->shots().at(0).outcome(), Outcome::Stopped);
        QCOMPARE(world->shots().at(1).impact()->shot.layers.at(0).tileState, TileState::Spent);
        QCOMPARE(world->shots().at(1).outcome(), Outcome::Penetration);
    }

    void eachWeaponHasItsOwnReloadAndRounds() {
        const SharedVehicleType armed = panzerWith([](Vehicle& vehicle) {
            Weapon coaxial = coaxialMachineGun(vehicle);
            coaxial.rounds = 5;
            must(putWeapon(vehicle, 1, coaxial));
        });
        const auto world =
            realWorld({{{.name = "Computer", .atM = {500, 900}, .team = 1, .returnsFire = true}, armed},
                       {{.name = "Target", .atM = {500, 700}, .team = 2}, panzerWith([](Vehicle& vehicle) {
                            std::ranges::for_each(vehicle.plates, [](Plate& plate) { plate.thicknessMm = 900; });
                        })}});
        world->engage(0, 1);
        runFor(*world, 9);
        QCOMPARE(std::ranges::count(world->shots().kept(), 1U, &FiredShot::weapon), 5);
        QCOMPARE(std::ranges::count(world->shots().kept(), 0U, &FiredShot::weapon), 2);
        QCOMPARE(world->tanks()[0].state.weapons[1].roundsLeft, 0U);
        QCOMPARE(std::ranges::count(world->shots().kept(), Struck::Unit, &FiredShot::struck), 7);
    }

    void gearsSetThePullAndTheTopSpeed() {
        Specs specs{.massKg = 10'000,
                    .powerKw = 100,
                    .topSpeedKmh = 36,
                    .gearsKmh = {9, 18, 36},
                    .torqueCurve = {{1000, 100}, {2000, 100}},
                    .stallRatio = 1};
        // With a flat curve, a gear pulls 80% of the power over its top speed.
        QCOMPARE(gearAt(specs, 1).number, 1U);
        QCOMPARE(gearAt(specs, 1).pull, 80'000 / 2.5 / 10'000 / standardGravityMps2);
        QCOMPARE(gearAt(specs, 6).number, 3U);
        QCOMPARE(gearAt(specs, 10.1).pull, 0);
        VERIFY_NEAR(levelSpeedKmh(specs, 0.06), 36, 0.1);
        VERIFY_NEAR(levelSpeedKmh(specs, 0.1), 18, 0.1);
    }

    void theT34ReachesTheSpeedOfItsTopGear() {
        const std::vector<ProvedFigure> figures = prove(typeOf(Sample::T34)).value();
        VERIFY_NEAR(provedFigure(figures, "top_speed_kmh"), 55, 1.5);
        // It is quoted at 0.73 m and 2.5 m.
        VERIFY_NEAR(provedFigure(figures, "step_m"), 0.73, 0.25);
        VERIFY_NEAR(provedFigure(figures, "trench_m"), 2.5, 0.5);
    }

    void theModernTankDoesWhatALeopard2Does() {
        const std::vector<ProvedFigure> figures = prove(typeOf(Sample::Modern)).value();
        QVERIFY(provedFigure(figures, "steepest_climb_deg") >= 30);
        VERIFY_NEAR(provedFigure(figures, "step_m"), 1.1, 0.15);
        // No vehicle spans more than half of its own length, which is 7.6 m.
        QVERIFY((Range{3, 3.8}.contains(provedFigure(figures, "trench_m"))));
        // Grass grips with 0.7 of the weight, so nothing holds past 35°.
        QVERIFY((Range{17, 35}.contains(provedFigure(figures, "side_slope_deg"))));
    }
};

GLACIS_TEST(DamageTest);

} // namespace glacis::test

#include "DamageTest.moc"
