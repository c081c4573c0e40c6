#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/ballistics/ProtectionMap.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class BehindArmourTest : public QObject {
    Q_OBJECT

    /// A cube of side 4 about the origin, whose front is at z = 2.
    static Mockup room(double thicknessMm) { return Mockup().add("Wall", cuboid(Vec3(0), Vec3(4)), thicknessMm); }
    static Box& put(Vehicle& vehicle, const std::string& name, ModuleType type, const Vec3& centre, const Vec3& size) {
        Box box = moduleBox(name, type, vehicle.root());
        box.centreM = centre;
        box.sizeM = size;
        return *findById(vehicle.boxes, putBox(vehicle, box).value());
    }
    static ShotParameters real(ShellType type, double penetrationMm) {
        return roundOf(type, 75, penetrationMm, "realistic");
    }
    static ShotParameters bursting(double fillerKg, double fuzeMm, double delayM, double penetrationMm = 130) {
        ShotParameters parameters = real(delayM > 0 ? ShellType::Apcbc : ShellType::He, penetrationMm);
        std::tie(parameters.shell.fillerKg, parameters.shell.fuzeMm, parameters.shell.fuzeDelayM) =
            std::tie(fillerKg, fuzeMm, delayM);
        return parameters;
    }
    static ShotResult fire(const Vehicle& vehicle, const ShotParameters& parameters, const Ray& ray = headOn) {
        return resolveShot(targetOf(vehicle), parameters, ray);
    }
    static bool hurts(const ShotResult& shot, const std::string& name) {
        return findByName(shot.aftermath->harms, name) != nullptr;
    }
    static long within(const ShotResult& shot, const Vec3& axis, double angleDeg) {
        return std::ranges::count_if(shot.aftermath->fragments, [&](const Fragment& each) {
            return angleBetweenDeg(each.to - each.from, axis) <= angleDeg + 1e-6;
        });
    }

private Q_SLOTS:
    void conesHaveTheirCountsAndAngles() {
        const ShotResult full = shoot(room(20), real(ShellType::Ap, 300));
        QCOMPARE(within(full, -axisZ, 40), 8 + 20 + 40);
        QCOMPARE(within(full, -axisZ, 180), 68);
        QVERIFY(within(full, -axisZ, 10) >= 8);
        QVERIFY(within(full, -axisZ, 25) >= 28);
        VERIFY_NEAR(full.aftermath->fragments.front().from, Vec3(0, 0, 2), 0.002);
        QCOMPARE(within(shoot(room(100), real(ShellType::Ap, 101)), -axisZ, 180), 34);
        QCOMPARE(within(shoot(room(100), real(ShellType::Heat, 400)), -axisZ, 50), 15 + 75);
        QCOMPARE(within(shoot(room(100), real(ShellType::Apfsds, 140)), -axisZ, 50), 6 + 27 + 30);
        QCOMPARE(within(shoot(room(100), real(ShellType::Apfsds, 600)), -axisZ, 50), 15 + 68 + 75);
        QVERIFY(shoot(room(200), real(ShellType::Ap, 100)).aftermath->fragments.empty());
        QVERIFY(!shoot(room(20), roundOf(ShellType::Ap, 75, 300, "physical")).aftermath);
    }

    void heshScabsAboutTheNormalAndIsDefeatedByAGap() {
        const Mockup sloped = Mockup().add("Glacis", sheet(Vec3(0), 55, 3), 100);
        const ShotResult shot = shoot(sloped, real(ShellType::Hesh, 150));
        QCOMPARE(shot.outcome, Outcome::Penetration);
        QCOMPARE(within(shot, -shot.layers.at(0).normal, 70), 45 + 40);
        QVERIFY(!shot.onward);
        QCOMPARE(
            shoot(room(20).add("Skirt", sheet({0, 0, 2.4}), 5, PlateKind::Spaced), real(ShellType::Hesh, 150)).outcome,
            Outcome::Stopped);
    }

    void aModuleBehindAnEngineOrABulkheadIsShielded() {
        const auto withCrew = [](const Mockup& mockup) {
            Vehicle vehicle = mockup.vehicle();
            put(vehicle, "Gunner", ModuleType::Crew, {0.7, 0, -1}, {1, 2, 0.5});
            return vehicle;
        };
        QVERIFY(hurts(fire(withCrew(room(30)), real(ShellType::Ap, 200)), "Gunner"));
        Vehicle engined = withCrew(room(30));
        put(engined, "Engine", ModuleType::Engine, {0.9, 0, 0.5}, {1.7, 3, 0.5});
        const ShotResult shielded = fire(engined, real(ShellType::Ap, 200));
        QVERIFY(hurts(shielded, "Engine"));
        QVERIFY(!hurts(shielded, "Gunner"));
        QVERIFY(!hurts(fire(withCrew(room(30).add("Bulkhead", sheet({0, 0, 0}, 0, 2), 20, PlateKind::Spaced)),
                            real(ShellType::Ap, 200)),
                       "Gunner"));
    }

    void aFuzeArmsOnAThickEnoughPlate() {
        VERIFY_NEAR(shoot(room(30), bursting(0.03, 14, 1.2)).aftermath->burst.value(), Vec3(0, 0, 0.8), 1e-6);
        const ShotResult through = shoot(room(8), bursting(0.03, 14, 1.2));
        QVERIFY(!through.aftermath->burst);
        QCOMPARE(through.layers.size(), 2U);
        VERIFY_NEAR(through.onward.value().origin, Vec3(0, 0, -2), 1e-6);
        VERIFY_NEAR(shoot(room(200), bursting(0.03, 14, 1.2)).aftermath->burst.value(), Vec3(0, 0, 2), 0.01);
        const ShotResult early =
            shoot(room(30).add("Screen", sheet({0, 0, 4}), 20, PlateKind::Spaced), bursting(0.03, 14, 1.2));
        QCOMPARE(early.outcome, Outcome::Stopped);
        QCOMPARE(early.chance, 0);
        VERIFY_NEAR(early.aftermath->burst.value(), Vec3(0, 0, 2.8), 1e-6);
    }

    void blastOnATurretsFaceGetsThroughAThinRoof() {
        const auto tank = [](double roofMm) {
            Vehicle vehicle = Mockup()
                                  .add("Hull", cuboid({0, -1, 0}, {3, 1.4, 6}), roofMm)
                                  .add("Turret", cuboid({0, 0.2, -0.5}, {2, 1, 2}), 200)
                                  .vehicle();
            put(vehicle, "Driver", ModuleType::Crew, {0, -1, 0.9}, {0.5, 1, 0.6}).crewRole = CrewRole::Driver;
            return vehicle;
        };
        const ShotResult thin = fire(tank(15), bursting(3, 0, 0, 40));
        QCOMPARE(thin.outcome, Outcome::Stopped);
        QCOMPARE(thin.aftermath->breachedPlate, "Hull");
        QCOMPARE(thin.kill(), Kill::Catastrophic);
        // 3 kg pierces 35 mm at no distance.
        QVERIFY(fire(tank(35), bursting(3, 0, 0, 40)).aftermath->harms.empty());
    }

    void killsFollowWhatIsLost() {
        const auto killBy = [](ModuleType type, std::optional<CrewRole> role, int others) {
            Vehicle vehicle = room(30).add("Bulkhead", sheet({0, 0, 0}, 0, 2), 1000, PlateKind::Spaced).vehicle();
            put(vehicle, "Hit", type, {0, 0, 1.2}, Vec3(0.8)).crewRole = role;
            for (int i = 0; i < others; ++i) {
                put(vehicle, fmt::format("Spare {}", i), ModuleType::Crew, {i, 0, -1}, Vec3(0.5));
            }
            return fire(vehicle, real(ShellType::Ap, 200)).kill();
        };
        QCOMPARE(killBy(ModuleType::Engine, {}, 0), Kill::Mobility);
        QCOMPARE(killBy(ModuleType::Transmission, {}, 2), Kill::Mobility);
        QCOMPARE(killBy(ModuleType::Breech, {}, 2), Kill::Firepower);
        QCOMPARE(killBy(ModuleType::Optics, {}, 1), Kill::None);
        QCOMPARE(killBy(ModuleType::Ammunition, {}, 2), Kill::Catastrophic);
        QCOMPARE(killBy(ModuleType::Crew, CrewRole::Driver, 2), Kill::Mobility);
        QCOMPARE(killBy(ModuleType::Crew, CrewRole::Gunner, 2), Kill::Firepower);
        QCOMPARE(killBy(ModuleType::Crew, CrewRole::Commander, 2), Kill::None);
        QCOMPARE(killBy(ModuleType::Crew, CrewRole::Commander, 1), Kill::Catastrophic);
        QCOMPARE(killBy(ModuleType::Crew, {}, 0), Kill::Catastrophic);
    }

    void compositeAndReactiveArmourTellShellsApart() {
        const Mockup composite = Mockup().add("Front", sheet(Vec3(0)), 300, PlateKind::Main, "composite");
        QCOMPARE(shoot(composite, real(ShellType::Apfsds, 500)).layers.at(0).resistance.effectiveMm, 300 * 0.8);
        QCOMPARE(shoot(composite, real(ShellType::Heat, 500)).layers.at(0).resistance.effectiveMm, 300 * 1.4);

        const Mockup tiled =
            room(100).add("Tile", cuboid({0, 0, 2.05}, {0.5, 0.5, 0.06}), 10, PlateKind::Spaced, "heavy reactive");
        QCOMPARE(shoot(tiled, real(ShellType::Apfsds, 500)).layers.at(0).leftMm, 500 - 10 - 200);
        const ShotResult heat = shoot(tiled, real(ShellType::Heat, 600));
        QCOMPARE(heat.layers.at(0).leftMm, 600 - 10 - 550);
        QCOMPARE(heat.outcome, Outcome::Stopped);
        const Target spent = targetOf(tiled.vehicle()).inPose({}, {.spentTiles = {heat.layers.at(0).tile}});
        QCOMPARE(resolveShot(spent, real(ShellType::Heat, 600), {{0.2, 0.1, 20}, -axisZ}).layers.at(0).leftMm, 590);

        ShotParameters tandem = real(ShellType::Heat, 600);
        tandem.shell.tandemMm = 9;
        QCOMPARE(shoot(tiled, tandem).outcome, Outcome::Stopped);
        tandem.shell.tandemMm = 10;
        QCOMPARE(shoot(tiled, tandem).layers.at(1).penetrationMm, 600);
        Mockup twice = tiled;
        QCOMPARE(shoot(twice.add("Outer", sheet({0, 0, 2.1}), 10, PlateKind::Spaced, "heavy reactive"), tandem).outcome,
                 Outcome::Stopped);
    }

    void aHatchOnAGlacisIsOneWall() {
        Vehicle vehicle = room(45).add("Hatch", cuboid({0, 0, 2}, {0.6, 0.6, 0.1}), 75).vehicle();
        put(vehicle, "Driver", ModuleType::Crew, {0, 0, 1}, Vec3(0.6));
        const ShotResult shot = fire(vehicle, real(ShellType::Apfsds, 100));
        QCOMPARE(shot.layers.at(1).name, "Driver");
        QCOMPARE(shot.layers.at(1).penetrationMm, 25);
        QVERIFY(shot.aftermath->harms.at(0).fragments > 10);
    }

    void capsulesAndMeshesAreMetByTheirOwnShapes() {
        Box capsule{.sizeM = {1, 3, 1}, .shape = BoxShape::Capsule};
        VERIFY_NEAR(capsule.passageOf({{0.3, 0.5, 5}, -axisZ})->enterM, 5 - 0.4, 1e-9);
        VERIFY_NEAR(capsule.passageOf({{0, 1.3, 5}, -axisZ})->leaveM, 5 + 0.4, 1e-9);
        VERIFY_NEAR(capsule.passageOf({{0, 5, 0}, -axisY})->enterM, 3.5, 1e-9);
        QVERIFY(!capsule.passageOf({{0.45, 1.45, 5}, -axisZ}));
        const Box ball{.sizeM = {2, 2, 4},
                       .shape = BoxShape::Mesh,
                       .mesh = {std::make_shared<const Triangles>(sphere(Vec3(0), 0.5, 24))}};
        VERIFY_NEAR(ball.passageOf({{0.6, 0.01, 5}, -axisZ})->enterM, 5 - 1.6, 0.02);
        QVERIFY(!ball.passageOf({{0.8, 0.8, 5}, -axisZ}));
    }

    void thicknessIsBlendedAndPainted() {
        Vehicle vehicle = room(50).vehicle();
        const auto metAt = [&](double x) {
            return fire(vehicle, real(ShellType::Ap, 10), {{x, 0, 20}, -axisZ}).layers.at(0).nominalMm;
        };
        vehicle.plates[0].thicknessPoints = {{{-1, 0, 2}, 60}, {{1, 0, 2}, 100}};
        VERIFY_NEAR(metAt(-1), 60, 1e-6);
        VERIFY_NEAR(metAt(0), 80, 1e-6);
        vehicle.plates[0].thicknessPoints = {{{1, 0, 2}, 120, 0.5}};
        QCOMPARE(metAt(1.2), 120);
        QCOMPARE(metAt(0.4), 50);
    }

    /// Without a fuze, that is: a thicker plate may arm one.
    void moreArmourNeverProtectsLess() {
        const Vehicle thin = makeT34();
        const Target thinTarget = targetOf(thin);
        Random random(5);
        int differing = 0;
        for (const char* shell : {"17-pounder APCBC", "75 mm APCR", "105 mm HEAT"}) {
            Vehicle thick = thin;
            std::ranges::for_each(thick.plates, [&](Plate& plate) { plate.thicknessMm *= random.between(1, 1.8); });
            const Target thickTarget = Target::make({thick, thinTarget.posed().sharedIndex(), Pose{}}).value();
            const ShotParameters parameters = loadShotParameters({{shell}, {"realistic"}, 500}).value();
            for (int i = 0; i < 400; ++i) {
                const Vec3 from = towardBearing(random.between(0, 360), random.between(0, 15)) * 20.0;
                const Ray ray =
                    rayAlong(from,
                             Vec3(random.between(-1, 1), random.between(0.5, 2.3), random.between(-2.5, 2.5)) - from)
                        .value();
                const ShotResult weak = resolveShot(thinTarget, parameters, ray);
                const ShotResult strong = resolveShot(thickTarget, parameters, ray);
                // A thicker plate may turn a shell into a weaker place.
                if (std::ranges::count(strong.layers, LayerResult::Ricochet, &Layer::result) == 0) {
                    QVERIFY(strong.outcome != Outcome::Penetration || weak.outcome == Outcome::Penetration);
                    QVERIFY(strong.kill() <= weak.kill());
                    differing += strong.kill() < weak.kill() ? 1 : 0;
                }
            }
        }
        QVERIFY(differing > 30);
    }

    void eachPixelOfAKillMapEqualsItsShot() {
        for (const auto& [sample, shell] : {std::pair(Sample::T34, "88 mm PzGr 39"),
                                            {Sample::PanzerIv, "122 mm HE"},
                                            {Sample::Modern, "125 mm tandem HEAT"},
                                            {Sample::Modern, "120 mm HESH"}}) {
            Vehicle vehicle = makeSample(sample);
            vehicle.plates.at(1).thicknessPoints = {{{0, 1, 3}, 20}, {{0, 1.5, 1}, 200}};
            const Target target = targetOf(vehicle, {25, 4});
            const ShotParameters parameters = loadShotParameters({{shell}, {"realistic"}, 300}).value();
            const RayGrid grid = coveringGrid(target, 55, 12, 96);
            const ProtectionMap map = makeProtectionMap(target, parameters, grid, {}, Kills::Found);
            const ProtectionMap plain = makeProtectionMap(target, parameters, grid);
            Solver solver(target, parameters);
            for (int pixel = 0; pixel < 96 * 96; ++pixel) {
                const ShotResult shot = solver.resolve(grid.ray(pixel % 96, pixel / 96));
                QCOMPARE(map.at(pixel % 96, pixel / 96).kill, shot.kill());
                QCOMPARE(map.at(pixel % 96, pixel / 96).outcome, shot.outcome);
                QCOMPARE(plain.at(pixel % 96, pixel / 96).outcome, shot.outcome);
            }
            QVERIFY(map.shareOf(Kill::None) < 0.95);
            QVERIFY(map.shareOf(Kill::None) > 0.02);
        }
    }

    void aSeedMovesTheFragmentsAndRepeats() {
        const Target target = targetOf(room(30).vehicle());
        const auto endWith = [&](std::uint64_t seed) {
            Random random(seed);
            return resolveShot(target, real(ShellType::Ap, 200), headOn, &random).aftermath->fragments.at(0).to;
        };
        QVERIFY(endWith(1) == endWith(1));
        QVERIFY(endWith(1) != endWith(2));
    }
};

GLACIS_TEST(BehindArmourTest);

} // namespace glacis::test

#include "BehindArmourTest.moc"
