#include "sim/ballistics/Sweep.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

/// Faults that tank games have had, each as a property of generated cases under every rule set.
class ShippedFaultsTest : public QObject {
    Q_OBJECT

    Random random_{1};

    /// Calls the check many times, with any shell of the library and under each rule set.
    void forAnyRound(int count, const std::function<void(const ShotParameters&)>& check) {
        random_ = Random(1);
        const std::vector<Shell>& shells = Catalogue<Shell>::builtIns();
        for (const Rules& rules : Catalogue<Rules>::builtIns()) {
            for (int i = 0; i < count && !QTest::currentTestFailed(); ++i) {
                const Shell& shell = shells[random_.next() % shells.size()];
                // A bullet that is fired level falls far short of a shell.
                check({shell, rules, random_.between(0, shell.calibreMm < rules.bulletUnderMm ? 800 : 2500)});
            }
        }
    }

    Vec3 anyPoint(double reach) {
        return Vec3{random_.between(-1, 1), random_.between(-1, 1), random_.between(-1, 1)} * reach;
    }

    /// Shots at the ridge between two plates that fall away from it.
    void shootAtRidge(const ShotParameters& parameters, PlateKind kind,
                      const std::function<void(const ShotResult&)>& check) {
        const Vec3 low = Vec3(0, -2, 0) + anyPoint(0.3);
        const Vec3 high = Vec3(0, 2, 0) + anyPoint(0.3);
        const Target target =
            targetOf(Mockup()
                         .add("A", {{low, {2, 0, random_.between(-3, -0.5)}, high}}, random_.between(5, 150), kind)
                         .add("B", {{low, high, {-2, 0, random_.between(-3, -0.5)}}}, random_.between(5, 150), kind)
                         .vehicle());
        Solver solver(target, parameters);
        const Triangle stored = target.posed().triangle(0);
        for (int i = 0; i < 100; ++i) {
            const Vec3 back = glm::normalize(axisZ + anyPoint(0.2));
            check(solver.resolve({glm::mix(stored.a, stored.c, random_.between(0.01, 0.99)) + back * 30.0, -back},
                                 &random_));
        }
    }

    /// At 120 steps a second.
    static std::optional<Impact> flyAt(const Target& target, ShotParameters parameters, const Ray& bore,
                                       const Vec3& targetMps = Vec3(0)) {
        const Flight flight(parameters.shell, parameters.rules);
        parameters.rangeM = 0;
        for (FlightState state = flight.launch(bore); state.timeS < 10;) {
            const FlightState next = flight.after(state, 1.0 / 120);
            if (std::optional<Impact> impact = sweepShell(
                    target, {{.translation = targetMps * state.timeS}, {.translation = targetMps * next.timeS}},
                    parameters, state, next)) {
                return impact;
            }
            parameters.rangeM += glm::distance(state.positionM, next.positionM);
            state = next;
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void noShotSlipsThroughASeam() {
        forAnyRound(40, [&](const ShotParameters& parameters) {
            shootAtRidge(parameters, PlateKind::Main,
                         [](const ShotResult& shot) { QVERIFY(!shot.layers.empty() && !shot.leak); });
        });
    }

    void noShotAlongAnEdgePaysTwice() {
        forAnyRound(40, [&](const ShotParameters& parameters) {
            shootAtRidge(parameters, PlateKind::Spaced,
                         [](const ShotResult& shot) { QCOMPARE(shot.layers.size(), 1U); });
        });
    }

    void threeThinSheetsDoNotStopWhatGoesThrough100Mm() {
        const Target thick = targetOf(Mockup().add("P", sheet({}), 100).vehicle());
        int tried = 0;
        forAnyRound(150, [&](const ShotParameters& parameters) {
            if (isKinetic(parameters.shell.type) &&
                resolveShot(thick, parameters, headOn).outcome == Outcome::Penetration) {
                const Mockup sheets = Mockup()
                                          .add("A", sheet({0, 0, random_.between(2, 4)}), 5, PlateKind::Spaced)
                                          .add("B", sheet({0, 0, random_.between(0.01, 1.9)}), 5, PlateKind::Spaced)
                                          .add("C", sheet({}), 5);
                QCOMPARE(shoot(sheets, parameters).outcome, Outcome::Penetration);
                ++tried;
            }
        });
        QVERIFY(tried > 150);
    }

    void aThickerOrSteeperPlateNeverStopsLess() {
        forAnyRound(700, [&](const ShotParameters& parameters) {
            const Vec2 weaker{random_.between(3, 160), random_.between(0, 80)};
            const Vec2 stronger = weaker + (random_.next() % 2 == 0 ? Vec2(random_.between(0.1, 30), 0)
                                                                    : Vec2(0, random_.between(0.1, 9)));
            const ShotResult first = shoot(Mockup().add("P", sheet({}, weaker.y), weaker.x), parameters);
            const ShotResult second = shoot(Mockup().add("P", sheet({}, stronger.y), stronger.x), parameters);
            QVERIFY2(second.chance <= first.chance + 1e-9,
                     fmt::format("{} under {}: {} mm at {}°, and {} mm at {}°", parameters.shell.name,
                                 parameters.rules.name, weaker.x, weaker.y, stronger.x, stronger.y)
                         .c_str());
            QVERIFY2((second.outcome != Outcome::Penetration || first.outcome == Outcome::Penetration),
                     fmt::format("{} under {}: {} mm at {}°, and {} mm at {}°", parameters.shell.name,
                                 parameters.rules.name, weaker.x, weaker.y, stronger.x, stronger.y)
                         .c_str());
        });
    }

    void thePreviewAndTheFlyingShellAgree() {
        forAnyRound(60, [&](const ShotParameters& parameters) {
            const Target target =
                targetOf(Mockup()
                             .add("A", sheet({0, 0, 1}, 0, 200), 5, PlateKind::Spaced)
                             .add("B", sheet({0, 0, -300}, random_.between(0, 70), 300), random_.between(20, 120))
                             .vehicle());
            const Impact live = flyAt(target, parameters, {{0, 0, parameters.rangeM + 1}, -axisZ}).value_or(Impact{});
            // The probe knows only the line and the range.
            const ShotResult preview = resolveShot(target, parameters, live.ray);
            QCOMPARE(live.shot.layers.size(), preview.layers.size());
            VERIFY_NEAR(live.shot.layers.at(0).penetrationMm, preview.layers[0].penetrationMm, 0.1);
            VERIFY_NEAR(live.shot.chance, preview.chance, 0.01);
            QCOMPARE(live.shot.outcome, preview.outcome);
        });
    }

    void noShellIsTooFastForAThinPlate() {
        const Target foil = targetOf(Mockup().add("Foil", sheet({}, 0, 20), 0.01).vehicle());
        forAnyRound(200, [&](ShotParameters parameters) {
            parameters.shell.muzzleMps = random_.between(500, 20'000);
            // Some start a whole number of steps away.
            const double awayM =
                random_.next() % 3 == 0 ? parameters.shell.muzzleMps / 120 * 2 : random_.between(0.001, 300);
            QCOMPARE(flyAt(foil, parameters, {{0, 0, awayM}, -axisZ}, random_.next() % 2 == 0 ? anyPoint(15) : Vec3(0))
                         .value_or(Impact{})
                         .shot.layers.size(),
                     1U);
        });
    }
};

GLACIS_TEST(ShippedFaultsTest);

} // namespace glacis::test

#include "ShippedFaultsTest.moc"
