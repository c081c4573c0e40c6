#include "editor/vehicle/samples/Samples.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class SamplesTest : public QObject {
    Q_OBJECT

    struct Probe {
        Ray ray;
        double thicknessMm;
        std::optional<double> fromVerticalDeg;
    };

    static void verifyFigures(const Vehicle& tank, double hullLengthM, std::size_t wheelsASide,
                              const std::vector<Probe>& probes) {
        VERIFY_NEAR(measureParts(tank)[tank.root()].boundsM.size().z, hullLengthM, 0.05);
        QCOMPARE(tank.suspension.size(), wheelsASide * 2);
        const Target target = targetOf(tank);
        for (const Probe& probe : probes) {
            const ShotResult shot = resolveShot(target, roundOf(ShellType::Ap, 75, 900, "simple"), probe.ray);
            const auto plate = std::ranges::find(shot.layers, LayerKind::Main, &Layer::kind);
            QVERIFY(plate != shot.layers.end());
            QCOMPARE(plate->nominalMm, probe.thicknessMm);
            if (probe.fromVerticalDeg) {
                VERIFY_NEAR(glm::degrees(std::asin(std::abs(plate->normal.y))), *probe.fromVerticalDeg, 0.01);
            }
        }
    }

    static Ray fromAhead(double x, double y) { return {{x, y, 20}, -axisZ}; }
    static Ray fromLeft(double z, double y) { return {{20, y, z}, -axisX}; }
    static Ray fromAstern(double y) { return {{0, y, -20}, axisZ}; }

private Q_SLOTS:
    void thePanzerHasItsPublishedArmour() {
        verifyFigures(makePanzerIv(), 5.92, 8,
                      {{fromAhead(0, 1.5), 80, 10},
                       {fromAhead(0, 1.25), 20, 72},
                       {fromAhead(0, 0.9), 80, 14},
                       {fromLeft(0, 1.4), 30, 0},
                       {fromAstern(1.4), 20, 0},
                       {fromAhead(0.42, 1.9), 50, 10},
                       {fromLeft(0, 2), 30, 26},
                       {{{0, 9, -2}, -axisY}, 10, 90}});
        QCOMPARE(resolveShot(targetOf(makePanzerIv()), roundOf(ShellType::Ap, 75, 90), fromLeft(0, 1.4))
                     .layers.at(0)
                     .nominalMm,
                 5.0);
    }

    void theT34HasItsPublishedArmour() {
        verifyFigures(makeT34(), 6.10, 5,
                      {{fromAhead(-0.1, 1.2), 45, 60},
                       {fromLeft(0, 1.3), 45, 40},
                       {fromLeft(0, 0.7), 45, 0},
                       {fromAstern(1.2), 45, 48},
                       {fromAhead(0.5, 2), 90, {}},
                       {fromLeft(0.5, 2), 75, {}},
                       {fromAstern(2), 52, {}},
                       {{{0, 9, -1.5}, -axisY}, 20, 90}});
    }

    void neitherLeaksInAnyPose() {
        const ShotParameters parameters = roundOf(ShellType::Ap, 75, 900, "simple");
        Random random(5);
        for (const Sample sample : allOf<Sample>()) {
            for (const MainAngles& pose : {MainAngles{}, MainAngles{75, 20}, MainAngles{-160, -5}}) {
                const Target target = targetOf(makeSample(sample), pose);
                for (int i = 0; i < 10'000; ++i) {
                    const Vec3 inside =
                        i % 2 == 0
                            ? Vec3(random.between(-0.8, 0.8), random.between(0.5, 1.3), random.between(-2, 1.8))
                            : Vec3(random.between(-0.3, 0.3), random.between(1.3, 2.2), random.between(0.1, 0.6));
                    const Vec3 back = towardBearing(random.between(0, 360), random.between(-90, 90));
                    const ShotResult shot = resolveShot(target, parameters, {inside + back * 20.0, -back});
                    QVERIFY(!shot.leak);
                    QVERIFY((shot.outcome == Outcome::Penetration || shot.outcome == Outcome::Stopped));
                }
            }
        }
    }

    void theFigureIsAsTallAsItsLabel() { VERIFY_NEAR(makeHumanFigure().mesh().bounds().size().y, 1.8, 1e-6); }
};

GLACIS_TEST(SamplesTest);

} // namespace glacis::test

#include "SamplesTest.moc"
