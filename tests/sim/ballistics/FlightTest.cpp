#include "editor/import/NumberTable.h"
#include "sim/ballistics/Aim.h"
#include "sim/ballistics/Air.h"
#include "sim/ballistics/Trajectory.h"
#include "sim/format/Catalogue.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

#include <numbers>

namespace glacis::test {

class FlightTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.80665;

    static Rules rules(const std::string& name) { return Catalogue<Rules>::load({name}).value(); }
    static Shell pzGr39() { return Catalogue<Shell>::load({"75 mm PzGr 39"}).value(); }
    static std::vector<QStringList> csvRows(const std::string& name) {
        std::vector<QStringList> rows;
        for (const QString& line : QString::fromStdString(contentOf(corpusFolder() / "ballistics" / name))
                                       .split('\n', Qt::SkipEmptyParts)
                                       .mid(1)) {
            rows.push_back(line.trimmed().split(','));
        }
        return rows;
    }

private Q_SLOTS:
    void flightsAgreeWithTheReference() {
        REQUIRE_CORPUS();
        for (const QStringList& c : csvRows("trajectories/cases.csv")) {
            const Shell shell{.calibreMm = c[1].toDouble(),
                              .massKg = c[2].toDouble(),
                              .muzzleMps = c[3].toDouble(),
                              .drag = c[4] == "G1" ? DragModel::G1 : DragModel::G7,
                              .formFactor = c[5].toDouble(),
                              .deMarreK = 2000};
            const std::vector<QStringList> expected = csvRows("trajectories/" + c[0].toStdString() + ".csv");
            const bool isLofted = c[6].toDouble() > 10;
            const std::vector<TrajectoryRow> rows =
                flyTrajectory(shell, rules("physical"),
                              {c[6].toDouble(), c[7].toDouble(), expected[1][0].toDouble(),
                               isLofted ? std::nullopt : std::optional(4000.0)})
                    .value();
            QCOMPARE(rows.size(), expected.size());
            glm::dvec4 worst(0);
            for (std::size_t i = 1; i < rows.size(); ++i) {
                const auto value = [&](int column) { return expected[i][column].toDouble(); };
                VERIFY_NEAR(rows[i].rangeM, value(0), value(0) * 0.001);
                VERIFY_NEAR(rows[i].timeS, value(1), value(1) * 0.002);
                VERIFY_NEAR(rows[i].speedMps, value(2), value(2) * 0.002);
                VERIFY_NEAR(rows[i].heightM, value(3), std::max(std::abs(value(3)) * 0.002, isLofted ? 3 : 0.2));
                VERIFY_NEAR(rows[i].driftM, value(4), std::max(value(4) * 0.002, 0.2));
                worst =
                    glm::max(worst, glm::abs(glm::dvec4(rows[i].rangeM / value(0) - 1, rows[i].timeS / value(1) - 1,
                                                        rows[i].speedMps / value(2) - 1, rows[i].heightM - value(3))));
            }
            qInfo("%s: range %.4f%%, time %.4f%%, speed %.4f%%, height %.3f m", qPrintable(c[0]), worst.x * 100,
                  worst.y * 100, worst.z * 100, worst.w);
        }
    }

    void publishedPlatesAreJustDefeated() {
        REQUIRE_CORPUS();
        double worst = 0;
        for (const QStringList& c : csvRows("penetration_tables.csv")) {
            const ShotParameters round{{.type = ShellType::Apcbc,
                                        .calibreMm = c[1].toDouble(),
                                        .massKg = c[2].toDouble(),
                                        .muzzleMps = c[3].toDouble(),
                                        .drag = DragModel::G1,
                                        .formFactor = c[4].toDouble(),
                                        .deMarreK = c[5].toDouble()},
                                       rules("physical"),
                                       c[7].toDouble()};
            const auto shotAt = [&](double share) {
                return shoot(Mockup().add("P", sheet({}, c[6].toDouble()), c[8].toDouble() * share), round);
            };
            QVERIFY2(shotAt(0.97).outcome == Outcome::Penetration, qPrintable(c.join(' ')));
            QVERIFY2(shotAt(1.03).outcome == Outcome::Stopped, qPrintable(c.join(' ')));
            const Layer layer = shotAt(1).layers.at(0);
            worst = std::max(worst, std::abs(layer.penetrationMm / layer.resistance.effectiveMm.value_or(0) - 1));
            QVERIFY2(std::ranges::any_of(
                         Catalogue<Shell>::builtIns(),
                         [&](const Shell& own) {
                             return std::tie(own.calibreMm, own.massKg, own.muzzleMps, own.formFactor, own.deMarreK) ==
                                    std::tie(round.shell.calibreMm, round.shell.massKg, round.shell.muzzleMps,
                                             round.shell.formFactor, round.shell.deMarreK);
                         }),
                     qPrintable(c[0]));
        }
        qInfo("The worst is off by %.2f%%", worst * 100);
    }

    void theAirIsTheStandardAtmosphere() {
        // From the published table, by geopotential height.
        for (const auto& [heightM, densityKgM3, soundMps] : {std::tuple(0.0, 1.225, 340.29),
                                                             {5000, 0.7361, 320.53},
                                                             {11'000, 0.3639, 295.07},
                                                             {20'000, 0.0880, 295.07}}) {
            VERIFY_NEAR(standardAir(heightM).densityKgM3, densityKgM3, 1e-4);
            VERIFY_NEAR(standardAir(heightM).soundMps, soundMps, 0.01);
        }
        QCOMPARE(dragCoefficient(DragModel::G1, 9), 0.4988);
    }

    void withNoDragItIsAParabolaOrALine() {
        const TrajectoryRow landing =
            flyTrajectory(pzGr39(), rules("arcade"), {.elevationDeg = 15, .crosswindMps = 9}).value().back();
        VERIFY_NEAR(landing.rangeM, 750 * 750 * 0.5 / g, 1e-5);
        VERIFY_NEAR(Vec2(landing.speedMps, landing.driftM), Vec2(750, 0), 1e-6);
        VERIFY_NEAR(flyTrajectory(pzGr39(), rules("simple"), {.elevationDeg = 45, .endM = 250}).value().back().heightM,
                    250.0, 1e-6);
        VERIFY_CONTAINS(failureOf(flyTrajectory(pzGr39(), rules("simple"), {.elevationDeg = 1})), "never comes back");
    }

    void theAimIsThatOfTheTextbook() {
        const Flight flight(pzGr39(), rules("arcade"));
        for (const Vec2 at : {Vec2(2000, 0), Vec2(900, 300), Vec2(5000, -400), Vec2(57'000, 0), Vec2(10, 2000)}) {
            const double v2 = 750.0 * 750;
            VERIFY_NEAR(
                elevationFor(flight, at.x, at.y).value(),
                glm::degrees(std::atan2(v2 - std::sqrt(v2 * v2 - g * (g * at.x * at.x + 2 * at.y * v2)), g * at.x)),
                1e-5);
        }
        const OutOfReach beyond = elevationFor(flight, 60'000).error();
        VERIFY_NEAR(Vec2(beyond.longestM, beyond.elevationDeg), Vec2(750 * 750 / g, 45), 0.01);
        QCOMPARE(elevationFor(flight, 100, 40'000).error().longestM, 0.0);
        // A target that crosses to the right, which is -X, at a twentieth of the shell's speed.
        VERIFY_NEAR(aimAt(Flight(pzGr39(), rules("simple")), {}, {0, 0, 1000}, {-37.5, 0, 0}).value().leadDeg,
                    glm::degrees(std::asin(0.05)), 1e-4);
    }

    void anAimedShellMeetsAMovingTargetInAWind() {
        Random random(2);
        const auto any = [&](const Vec3& reach) {
            return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * reach;
        };
        for (const Rules& each : Catalogue<Rules>::builtIns()) {
            for (int round = 0; round < 30; ++round) {
                const Flight flight(pzGr39(), each, any({20, 0, 20}));
                const Vec3 muzzleM = any(Vec3(500));
                const Vec3 targetM = muzzleM + any({4000, 400, 4000});
                const Vec3 targetMps = any({20, 2, 20});
                const Aim aim = aimAt(flight, muzzleM, targetM, targetMps).value();
                VERIFY_NEAR(flight.after(flight.launch({muzzleM, aim.direction}), aim.arrival.timeS).positionM,
                            targetM + targetMps * aim.arrival.timeS, 0.01);
            }
        }
    }

    void theLongestRangeIsReachedAndNoMore() {
        const Flight flight(pzGr39(), rules("physical"));
        const double longestM = elevationFor(flight, 1e5).error().longestM;
        QVERIFY(elevationFor(flight, longestM - 2));
        QVERIFY(!elevationFor(flight, longestM + 2));
    }

    void noShellThatCanBeWrittenFliesForEverOrGivesNaN() {
        for (int corner = 0; corner < 16; ++corner) {
            const auto end = [&](int bit, double low, double high) { return (corner >> bit & 1) != 0 ? high : low; };
            const Shell shell{.calibreMm = end(0, 1, 2000),
                              .massKg = end(1, 0.001, 20'000),
                              .muzzleMps = end(2, 1, 20'000),
                              .drag = DragModel::G1,
                              .formFactor = end(3, 0.01, 20),
                              .deMarreK = 100};
            for (const TrajectoryRequest& request : {TrajectoryRequest{90, 200, 1e4}, {30, 0, 1e4, 1e6}}) {
                for (const TrajectoryRow& row :
                     flyTrajectory(shell, rules("physical"), request).value_or(std::vector<TrajectoryRow>())) {
                    QVERIFY(std::isfinite(row.rangeM + row.timeS + row.speedMps + row.heightM + row.driftM +
                                          row.penetrationMm));
                }
            }
            const ShotResult shot =
                shoot(Mockup().add("A", sheet({0, 0, 1}, 55), 0.01, PlateKind::Spaced).add("B", sheet({}), 10'000),
                      {shell, rules("physical"), 1e6});
            QVERIFY(std::isfinite(shot.chance + shot.layers.at(0).penetrationMm + shot.layers[0].leftMm));
        }
    }
};

GLACIS_TEST(FlightTest);

} // namespace glacis::test

#include "FlightTest.moc"
