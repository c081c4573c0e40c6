#include "sim/ballistics/Explanation.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class WorkedValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void effectiveThickness() {
        struct Case {
            const char* rules;
            double plateMm, angleDeg, calibreMm;
            ShellType type;
            std::optional<double> effectiveMm;
        };
        using enum ShellType;
        for (const Case& c : std::vector<Case>{{"arcade", 100, 60, 100, Ap, 174.34},
                                               {"arcade", 100, 60, 100, Apcr, 188.71},
                                               {"arcade", 100, 60, 100, Heat, 200.00},
                                               {"arcade", 50, 60, 100, Ap, 87.17},
                                               {"arcade", 40, 60, 100, Ap, 63.91},
                                               {"arcade", 40, 75, 120, Ap, {}},
                                               {"arcade", 40, 75, 122, Ap, 92.32},
                                               {"arcade", 100, 69.9, 100, Ap, 235.74},
                                               {"arcade", 100, 70.1, 100, Ap, {}},
                                               {"arcade", 100, 70, 100, Apcbc, {}},
                                               {"arcade", 100, 60, 100, Apcbc, 174.34},
                                               {"arcade", 100, 60, 100, Apfsds, 188.71},
                                               {"arcade", 10, 84, 100, Heat, 95.67},
                                               {"arcade", 10, 85, 100, Heat, {}},
                                               {"arcade", 10, 88, 100, He, 286.54},
                                               {"arcade", 100, 3, 100, Ap, 100},
                                               {"simple", 100, 60, 100, Ap, 200},
                                               {"simple", 10, 88, 100, Heat, 286.54}}) {
            const ShotResult shot =
                shoot(Mockup().add("P", sheet({}, c.angleDeg), c.plateMm), roundOf(c.type, c.calibreMm, 130, c.rules));
            QCOMPARE(shot.layers.size(), 1U);
            const Layer& layer = shot.layers[0];
            VERIFY_NEAR(layer.angleDeg, c.angleDeg, 1e-4);
            QCOMPARE(layer.resistance.effectiveMm.has_value(), c.effectiveMm.has_value());
            VERIFY_NEAR(layer.resistance.effectiveMm.value_or(0), c.effectiveMm.value_or(0), 0.005);
            QCOMPARE(shot.outcome, !c.effectiveMm         ? Outcome::Ricochet
                                   : *c.effectiveMm > 130 ? Outcome::Stopped
                                                          : Outcome::Penetration);
        }
    }

    void heatLosesStrengthAcrossAGap() {
        const Mockup screened =
            Mockup().add("Screen", sheet({0, 0, 0.5}), 20, PlateKind::Spaced).add("Side", sheet({}), 100);
        VERIFY_NEAR(shoot(screened, roundOf(ShellType::Heat, 100, 300)).layers.at(1).penetrationMm, 212.8, 1e-4);
        VERIFY_NEAR(shoot(screened, roundOf(ShellType::Heat, 100, 300, "simple")).layers.at(1).penetrationMm, 280,
                    1e-4);
    }

    void materialsScaleTheThickness() {
        for (const auto& [material, factor] : std::map<std::string, double>{{"rha", 1},
                                                                            {"cast", 0.94},
                                                                            {"high-hardness", 1.25},
                                                                            {"structural", 0.45},
                                                                            {"aluminium", 0.32},
                                                                            {"wood", 0.1},
                                                                            {"rubber", 0.05}}) {
            const Layer layer =
                shoot(Mockup().add("P", sheet({}), 100, PlateKind::Main, material), roundOf(ShellType::Ap, 75, 1))
                    .layers.at(0);
            QCOMPARE(layer.nominalMm, 100.0);
            VERIFY_NEAR(layer.resistance.effectiveMm.value_or(0), 100 * factor, 1e-9);
        }
        // 75 mm overmatches 50 mm of aluminium, which counts as 16.
        QCOMPARE(
            shoot(Mockup().add("P", sheet({}, 80), 50, PlateKind::Main, "aluminium"), roundOf(ShellType::Ap, 75, 130))
                .outcome,
            Outcome::Penetration);
    }

    void theTableIsReadByRange() {
        const Shell shell{.penetration = {{100, 130}, {500, 118}, {1000, 98}}};
        for (const auto& [rangeM, expectedMm] :
             std::map<double, double>{{0, 130}, {300, 124}, {500, 118}, {750, 108}, {2000, 58}, {9000, 0}}) {
            VERIFY_NEAR(tablePenetrationMm(shell, rangeM), expectedMm, 1e-9);
        }
        QCOMPARE(tablePenetrationMm({.penetration = {{500, 80}}}, 4000), 80.0);
    }

    void equalPenetrationGetsThrough() {
        const Mockup plate = Mockup().add("P", sheet({}, 60), 100);
        QCOMPARE(shoot(plate, roundOf(ShellType::Ap, 75, 200, "simple")).outcome, Outcome::Penetration);
        QCOMPARE(shoot(plate, roundOf(ShellType::Ap, 75, 199.99, "simple")).outcome, Outcome::Stopped);
    }

    void damageFallsWithRangeOnlyUnderSimple() {
        const Mockup plate = Mockup().add("P", sheet({}), 10);
        for (const auto& [rules, rangeM, damage] :
             {std::tuple("simple", 1000.0, 70.0), {"simple", 5000, 0}, {"arcade", 1000, 100}}) {
            ShotParameters parameters = roundOf(ShellType::Ap, 75, 100, rules);
            parameters.rangeM = rangeM;
            VERIFY_NEAR(shoot(plate, parameters).damage, damage, 1e-9);
        }
        QCOMPARE(shoot(plate, roundOf(ShellType::Ap, 75, 5)).damage, 0.0);
    }

    void chanceIsTheShareOfRollsThatGetIn() {
        // 110 mm needs a roll of 1.1 from 100 mm, which 0.15 of the 0.5 wide span gives.
        VERIFY_NEAR(shoot(Mockup().add("P", sheet({}), 110), roundOf(ShellType::Ap, 75, 100)).chance, 0.3, 1e-4);
        QCOMPARE(shoot(Mockup().add("P", sheet({}), 110), roundOf(ShellType::Ap, 75, 100, "simple")).chance, 0.0);

        const Target target = targetOf(
            Mockup().add("Screen", sheet({0, 0, 0.6}), 20, PlateKind::Spaced).add("Side", sheet({}), 200).vehicle());
        const ShotParameters parameters = roundOf(ShellType::Heat, 100, 300);
        const double chance = resolveShot(target, parameters, headOn).chance;
        Random random(1);
        int penetrations = 0;
        for (int i = 0; i < 20'000; ++i) {
            const ShotResult shot = resolveShot(target, parameters, headOn, &random);
            QCOMPARE(shot.chance, chance);
            penetrations += shot.outcome == Outcome::Penetration ? 1 : 0;
        }
        QVERIFY(chance > 0.1);
        QVERIFY(chance < 0.9);
        VERIFY_NEAR(chance, penetrations / 20'000.0, 0.02);
    }

    void theVerdictGivesBothFigures() {
        QCOMPARE(verdictOf(shoot(Mockup().add("Upper glacis", sheet({}), 122), roundOf(ShellType::Ap, 75, 104))),
                 "Stopped by Upper glacis: 122 mm effective against 104 mm");
        QCOMPARE(verdictOf(shoot(Mockup().add("P", sheet({}), 100.2), roundOf(ShellType::Ap, 75, 100))),
                 "Stopped by P: 100.2 mm effective against 100 mm");
    }
};

GLACIS_TEST(WorkedValuesTest);

} // namespace glacis::test

#include "WorkedValuesTest.moc"
