#include "editor/import/ModelReader.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/balance/MapPicture.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/ballistics/Balance.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class MapTest : public QObject {
    Q_OBJECT

    static void verifyEachRay(const Target& target, const ShotParameters& parameters, const RayGrid& grid) {
        const ProtectionMap map = makeProtectionMap(target, parameters, grid);
        Solver solver(target, parameters);
        std::array<std::size_t, enumCount<Outcome>> outcomes{};
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                const ShotResult shot = solver.resolve(grid.ray(column, row));
                const ShotSummary& pixel = map.at(column, row);
                QVERIFY2(pixel.outcome == shot.outcome,
                         fmt::format("{}, {} under {}", column, row, parameters.rules.name).c_str());
                QVERIFY2(pixel.leak == shot.leak,
                         fmt::format("{}, {} under {}", column, row, parameters.rules.name).c_str());
                QVERIFY2(std::abs(pixel.chance - shot.chance) < 1e-5,
                         fmt::format("{}, {} under {}", column, row, parameters.rules.name).c_str());
                ++outcomes[static_cast<std::size_t>(shot.outcome)];
            }
        }
        QVERIFY(map.outcomes == outcomes);
        QVERIFY(map.hits() > 0);
    }

    static void verifyAllWays(const Vehicle& vehicle) {
        Random random(4);
        for (const char* rules : {"simple", "arcade", "physical"}) {
            const Target target = targetOf(vehicle, {random.between(-180, 180), 7});
            const ShotParameters parameters = loadShotParameters({.rules = {rules}, .rangeM = 900}).value();
            verifyEachRay(target, parameters,
                          coveringGrid(target, random.between(0, 360), random.between(-30, 60), 200));
            verifyEachRay(target, parameters, coveringGrid(target, 90, 0, 161));
            // From afar, and from so near that the vehicle reaches behind the eye.
            for (const double distanceM : {14.0, 1.5}) {
                verifyEachRay(target, parameters,
                              gridOfView({.azimuthDeg = random.between(0, 360), .distanceM = distanceM}, 30'000));
            }
        }
    }

private Q_SLOTS:
    void eachPixelIsWhatAShotGives() { verifyAllWays(makeSample(Sample::PanzerIv)); }

    void onARealTankToo() {
        REQUIRE_CORPUS();
        Progress progress;
        Vehicle vehicle =
            importVehicle(readModels({corpusFolder() / "models/tank-j/scene.gltf"}, progress).value(), {}).value();
        must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"medium"}).value()));
        verifyAllWays(vehicle);
    }

    void raysThatFallOnEdgesAreNotLost() {
        const Target cube = targetOf(Mockup().add("A", cuboid({}, Vec3(2)), 50).vehicle());
        const ProtectionMap map = makeProtectionMap(cube, roundOf(ShellType::Ap, 75, 60),
                                                    {65, 65, {-2, 2, 9}, axisX / 16.0, -axisY / 16.0, -axisZ});
        QCOMPARE(map.count(Outcome::Penetration), 33U * 33);
        QCOMPARE(map.leaks, 0U);
    }

    void theSharesAreThoseOfASphere() {
        // 100 mm gets through 60 mm up to cos θ = 0.6, and so within 0.8 of the radius.
        const Target ball = targetOf(Mockup().add("Ball", sphere({1, 2, 3}, 1.5, 90), 60).vehicle());
        const ProtectionMap map =
            makeProtectionMap(ball, roundOf(ShellType::Ap, 75, 100, "simple"), coveringGrid(ball, 30, 10, 400));
        VERIFY_NEAR(map.shareOf(Outcome::Penetration), 0.64, 0.005);
        VERIFY_NEAR(map.at(200, 200).effectiveMm, 60, 0.1);
        QCOMPARE(map.at(0, 200).outcome, Outcome::Miss);
    }

    void azimuthRunsToTheRight() {
        // Only the right side, which is -X, is thin.
        Triangles walls = cuboid({}, Vec3(2));
        const Triangles right(walls.begin() + 2, walls.begin() + 4);
        walls.erase(walls.begin() + 2, walls.begin() + 4);
        const std::vector<AzimuthShare> shares =
            sharesByAzimuth(targetOf(Mockup().add("Thick", walls, 500).add("Thin", right, 10).vehicle()),
                            roundOf(ShellType::Ap, 75, 100, "simple"), 0);
        for (const auto& [azimuthDeg, share] : {std::pair(0U, 0.0), {45, 0.5}, {90, 1}, {270, 0}}) {
            VERIFY_NEAR(shares.at(azimuthDeg / 5).penetrable, share, 0.01);
        }
    }

    void aViewsGridIsItsLinesOfSight() {
        for (const bool orthographic : {false, true}) {
            const Camera camera{.orthographic = orthographic, .viewportPx = {800, 400}};
            const Ray ray = gridOfView(camera, 200 * 100).ray(150, 20);
            VERIFY_NEAR(ray.at(9), camera.rayThrough({602, 82}).at(9), 1e-9);
        }
    }
};

GLACIS_TEST(MapTest);

} // namespace glacis::test

#include "MapTest.moc"
