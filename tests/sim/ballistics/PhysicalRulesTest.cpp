#include "sim/ballistics/Balance.h"
#include "sim/ballistics/Explanation.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class PhysicalRulesTest : public QObject {
    Q_OBJECT

    static ShotParameters atTheMuzzle(const Shell& shell, const std::string& rules = "physical") {
        return {shell, Catalogue<Rules>::load({rules}).value(), 0};
    }
    static Shell eightyEight() {
        return {.type = ShellType::Apcbc, .calibreMm = 88, .massKg = 10.2, .muzzleMps = 773, .deMarreK = 1900};
    }
    static Shell rod() {
        return {.type = ShellType::Apfsds, .calibreMm = 25, .massKg = 5, .muzzleMps = 1600, .rod = LongRod{600, 25}};
    }
    static Layer layerAt(double plateMm, double angleDeg, const ShotParameters& parameters) {
        return shoot(Mockup().add("P", sheet({}, angleDeg), plateMm), parameters).layers.at(0);
    }
    /// With no ricochet, so that every angle has an effective thickness.
    static ShotParameters biting(ShellType type, double calibreMm) {
        ShotParameters parameters = roundOf(type, calibreMm, 100, "physical");
        parameters.rules.byShellType = {};
        return parameters;
    }

private Q_SLOTS:
    void aFullBoreShellLosesSpeed() {
        const ShotParameters parameters = atTheMuzzle(eightyEight());
        const Layer layer = layerAt(100, 0, parameters);
        VERIFY_NEAR(layer.penetrationMm, 164.81, 0.005);
        VERIFY_NEAR(layer.speedKept.value_or(0) * 773, 525.8, 0.05);
        VERIFY_NEAR(layer.leftMm, 164.81 * std::pow(525.8 / 773, 1.43), 0.02);
        VERIFY_CONTAINS(QString::fromStdString(ruleAt(layer, parameters)), "it leaves at 526 m/s");
        // Where the rules want a table and there is none, the formula serves, and the layer is subtracted.
        VERIFY_NEAR(layerAt(100, 0, atTheMuzzle(eightyEight(), "arcade")).leftMm, 64.81, 0.005);
    }

    void slopeFactors() {
        using enum ShellType;
        for (const auto& [plateMm, angleDeg, calibreMm, type, effectiveMm] :
             std::vector<std::tuple<double, double, double, ShellType, double>>{{45, 60, 75, Apcbc, 122.28},
                                                                                {45, 60, 75, Apcr, 206.1},
                                                                                {80, 32, 75, Ap, 102.25},
                                                                                {20, 70, 122, Ap, 62.03},
                                                                                {10, 88, 75, Apcr, 296.708},
                                                                                {10, 89.5, 75, He, 572.99}}) {
            VERIFY_NEAR(layerAt(plateMm, angleDeg, biting(type, calibreMm)).resistance.effectiveMm.value_or(0),
                        effectiveMm, 0.006);
        }
        // At r = 0.25 the rows fall under 1 before they rise, and the running maximum holds them at 1.
        VERIFY_NEAR(layerAt(10, 10, biting(Ap, 100)).resistance.effectiveMm.value_or(0), 10.0, 1e-6);
    }

    void aRodIsWorkedOutAtEachAngle() {
        VERIFY_NEAR(layerAt(100, 0, atTheMuzzle(rod())).penetrationMm, 535.5, 0.05);
        const ShotResult shot =
            shoot(Mockup().add("A", sheet({0, 0, 2}), 100, PlateKind::Spaced).add("B", sheet({}, 60), 250),
                  atTheMuzzle(rod()));
        VERIFY_NEAR(shot.layers.at(1).penetrationMm, 625.5 - 100, 0.05);
        VERIFY_NEAR(shot.layers[1].leftMm, 25.5, 0.05);
        VERIFY_NEAR(shot.chance, (1.05 - 600 / 625.5) / 0.1, 0.002);
    }

    void ricochetIsAProbability() {
        using enum ShellType;
        for (const auto& [type, plateMm, angleDeg, chance] :
             std::vector<std::tuple<ShellType, double, double, double>>{{Ap, 50, 47, 0},
                                                                        {Ap, 50, 53.5, 0.25},
                                                                        {Ap, 50, 60, 0.5},
                                                                        {Ap, 50, 65, 1},
                                                                        {Apcbc, 50, 67, 0.75},
                                                                        {Apcbc, 25, 72, 0.25},
                                                                        {Ap, 25.1, 72, 1},
                                                                        {Apcr, 10, 71, 0.75},
                                                                        {Apfsds, 10, 79, 0.25},
                                                                        {Heat, 10, 69, 0.5},
                                                                        {He, 10, 88, 0}}) {
            const ShotResult shot =
                shoot(Mockup().add("P", sheet({}, angleDeg), plateMm), roundOf(type, 75, 5000, "physical"));
            VERIFY_NEAR(shot.chance, 1 - chance, 1e-4);
            QCOMPARE(shot.outcome, chance >= 0.5 ? Outcome::Ricochet : Outcome::Penetration);
        }
    }

    void chanceIsTheShareOfSeededShotsThatGetIn() {
        // Two slanted screens before a slanted plate, under a roof that a ricochet from any of them may get through.
        Mockup trap;
        trap.add("A", sheet({0, 0, 2}, 55, 0.3), 28, PlateKind::Spaced)
            .add("B", sheet({0, 0, 1}, 58, 0.3), 27, PlateKind::Spaced)
            .add("C", sheet({}, 56, 0.3), 30);
        const Target target = targetOf(trap.add("Roof", sheet({0, 1, 0}, -90, 9), 100).vehicle());
        int telling = 0;
        for (const ShellType type : {ShellType::Ap, ShellType::Apcbc}) {
            for (const double penetrationMm : {125, 140, 150, 165, 400}) {
                const ShotParameters parameters = roundOf(type, 75, penetrationMm, "physical");
                Solver solver(target, parameters);
                const double chance = solver.resolve(headOn).chance;
                Random random(1);
                double share = 0;
                for (int i = 0; i < 8000; ++i) {
                    const ShotResult shot = solver.resolve(headOn, &random);
                    QCOMPARE(shot.chance, chance);
                    share += shot.outcome == Outcome::Penetration ? 1.0 / 8000 : 0;
                }
                VERIFY_NEAR(chance, share, 0.02);
                telling += chance > 0.05 && chance < 0.95 ? 1 : 0;
            }
        }
        QVERIFY(telling >= 4);
    }

    void aPlateIsPenetratedWithinARange() {
        const PenetrationCurve curve(loadShotParameters({.rules = {"simple"}}).value());
        // The table has 104 mm at 1,000 m and 90 mm at 1,500 m.
        VERIFY_NEAR(curve.reachAgainst({.thicknessMm = 48.5}, {}, 60).withinM.value_or(0), 1250.0, 0.1);
        QVERIFY(!curve.reachAgainst({.thicknessMm = 131}, {}, 0).withinM);
        QCOMPARE(curve.reachAgainst({.thicknessMm = 1}, {}, 0).withinM, PlateReach::furthestM);
        QVERIFY(PenetrationCurve(loadShotParameters({}).value()).reachAgainst({.thicknessMm = 30}, {}, 71).ricochets);
        const Vehicle walled = Mockup().add("P", sheet({}, 90, 3), 45).add("P", sheet({}, 20), 45).vehicle();
        VERIFY_NEAR(plateSlopesDeg(walled)[walled.plates[0].id], 20, 1e-3);
        const Vehicle vehicle = Mockup().add("P", sheet({}, 60), 45).add("P", sheet({}, 0, 0.5), 45).vehicle();
        VERIFY_NEAR(plateSlopesDeg(vehicle)[vehicle.plates[0].id], 60.0, 1e-4);
    }

    void aLayerFarThinnerThanTheCalibreDeflectsNothing() {
        for (const char* rules : {"physical", "arcade"}) {
            for (const ShellType type : allOf<ShellType>()) {
                const Mockup foil = Mockup().add("Foil", sheet({}, 86), 0.1, PlateKind::Spaced, "rubber");
                QCOMPARE(shoot(foil, roundOf(type, 25, 500, rules)).outcome, Outcome::Passed);
            }
        }
        QCOMPARE(shoot(Mockup().add("P", sheet({}, 81), 10), roundOf(ShellType::Ap, 122, 500, "physical")).outcome,
                 Outcome::Ricochet);
    }

    void sheetsDeflectNoMoreThanOnePlate() {
        // With overmatch, 72° is halfway from no chance at 70° to even odds at 74°.
        for (const auto& [count, chance] : {std::pair(1, 0.75), {4, 0.75}, {100, 1.0}}) {
            Mockup stack;
            for (int i = 0; i < count; ++i) {
                stack.add("Sheet", sheet({0, 0, -0.002 * i}, 72), 20.0 / count,
                          i + 1 < count ? PlateKind::Spaced : PlateKind::Main);
            }
            stack = count > 1 ? stack.add("Last", sheet({0, 0, -5}), 0.1) : stack;
            VERIFY_NEAR(shoot(stack, roundOf(ShellType::Ap, 75, 500, "physical")).chance, chance, 1e-4);
        }
    }
};

GLACIS_TEST(PhysicalRulesTest);

} // namespace glacis::test

#include "PhysicalRulesTest.moc"
