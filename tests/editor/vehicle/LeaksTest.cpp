#include "editor/import/ModelReader.h"
#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/armour/PresetEdits.h"
#include "editor/vehicle/leaks/FindLeaks.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/source/Reimport.h"
#include "sim/ballistics/ProtectionMap.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class LeaksTest : public QObject {
    Q_OBJECT

    static LeakReport leaksOf(const Vehicle& vehicle) {
        return findLeaks(vehicle, std::make_shared<TriangleIndex>(vehicle.model), MeshTopology(vehicle.mesh()));
    }

    static std::vector<Problem> leakProblems(const Vehicle& vehicle) {
        const LeakReport report = leaksOf(vehicle);
        std::vector<Problem> problems;
        checkLeaks({vehicle, measureParts(vehicle), measurePlates(vehicle), &report}, problems);
        return problems;
    }

    /// The solver's own count, from all round.
    static std::size_t leakingRays(const Vehicle& vehicle, const MainAngles& pose = {}) {
        const Target target = targetOf(vehicle, pose);
        std::size_t count = 0;
        for (int view = 0; view < 12; ++view) {
            count += makeProtectionMap(target, roundOf(ShellType::Ap, 75, 1e5, "simple"),
                                       coveringGrid(target, view * 61.0 + 3, view % 3 * 50 - 49.5, 400))
                         .leaks;
        }
        return count;
    }

    /// The faces run +X, -X, +Y, -Y, +Z, -Z.
    static Triangles without(Triangles box, std::size_t face) {
        box.erase(box.begin() + static_cast<std::ptrdiff_t>(face * 2),
                  box.begin() + static_cast<std::ptrdiff_t>(face * 2 + 2));
        return box;
    }
    static Triangles hull() { return cuboid({0, 1, 0}, {3, 2, 6}); }

    /// The hull's roof as four rectangles round a square hole, with their corners on each other's sides.
    static Triangles roofRound(const Vec2& at, double sideM) {
        Triangles triangles;
        const Vec2 low = at - sideM / 2;
        const Vec2 high = at + sideM / 2;
        for (const auto& [a, b] : {std::pair(Vec2(-1.5, -3), Vec2(low.x, 3)),
                                   {{high.x, -3}, {1.5, 3}},
                                   {{low.x, -3}, {high.x, low.y}},
                                   {{low.x, high.y}, {high.x, 3}}}) {
            triangles.insert(triangles.end(), {{{a.x, 2, a.y}, {a.x, 2, b.y}, {b.x, 2, b.y}},
                                               {{a.x, 2, a.y}, {b.x, 2, b.y}, {b.x, 2, a.y}}});
        }
        return triangles;
    }
    static Mockup holed(const Vec2& at, double sideM) {
        return Mockup().add("Walls", without(hull(), 2), 50).add("Roof", roofRound(at, sideM), 20);
    }

    /// It has that leak alone, and the solver agrees. Once it is fixed, neither finds any.
    static void verifyOneLeak(Vehicle vehicle, LeakKind kind, const Vec3& nearM, double areaM2, double slackM = 0.02) {
        const LeakReport report = leaksOf(vehicle);
        QCOMPARE(report.leaks.size(), 1U);
        const Leak& leak = report.leaks[0];
        QCOMPARE(leak.kind, kind);
        VERIFY_NEAR(leak.pointM, nearM, slackM);
        QVERIFY2(leak.areaM2 > areaM2 / 2, qPrintable(QString::number(leak.areaM2)));
        QVERIFY2(leak.areaM2 < areaM2 * 2, qPrintable(QString::number(leak.areaM2)));
        const MainAngles pose = mainAnglesOf(vehicle, leakProblems(vehicle).at(0).leak.value().pose);
        QVERIFY(leakingRays(vehicle, pose) > 0);
        VERIFY_OK(leakProblems(vehicle).at(0).fixes.at(0).apply(vehicle));
        QVERIFY(leaksOf(vehicle).leaks.empty());
        QCOMPARE(leakingRays(vehicle, pose), 0U);
    }

    static Vehicle withTurret(Mockup mockup, const Triangles& turret, const Vec3& pivotM) {
        Vehicle vehicle = mockup.add("Turret", turret, 80).vehicle();
        must(setPivot(
            vehicle,
            addPart(vehicle, "Turret", Role::Turret, trianglesOfNodes(*vehicle.model, {"Turret"}).value()).value(),
            pivotM));
        return vehicle;
    }

private Q_SLOTS:
    void closedArmourHasNone() {
        QVERIFY(leakProblems(Mockup()
                                 .add("Hull", hull(), 50)
                                 .add("Skirt", sheet({0, 1, 4}), 5, PlateKind::Spaced)
                                 .add("Barrel", cylinder({0, 1, 4}, axisZ, 0.1, 3))
                                 .vehicle())
                    .empty());
        QVERIFY(leakProblems(Mockup().add("Ball", sphere({}, 2, 30), 50).add("Ball", sphere({}, 2, 30), 50).vehicle())
                    .empty());
        for (const Sample sample : allOf<Sample>()) {
            QVERIFY(leakProblems(makeSample(sample)).empty());
        }
    }

    void openEdgesThatAreBuriedAreNoLeak() {
        for (const double footM : {1.9, 2.0}) {
            QVERIFY(leakProblems(
                        withTurret(holed({0, 0}, 1), without(cuboid({0, footM + 0.5, 0}, {2, 1, 2}), 3), {0, 2, 0}))
                        .empty());
        }
    }

    void aHoleOfAFewSquareCentimetres() {
        Random random(1);
        for (int round = 0; round < 5; ++round) {
            const Vec2 at{random.between(-1.4, 1.4), random.between(-2.9, 2.9)};
            verifyOneLeak(holed(at, 0.02).vehicle(), LeakKind::Hole, {at.x, 2, at.y}, 4e-4);
        }
    }

    void aPlateOverAHoleIsNotBlamed() {
        const LeakReport report = leaksOf(holed({0, 0}, 0.1).add("Cover", sheet({0, 2.3, 0}, 90, 0.25), 20).vehicle());
        QCOMPARE(report.leaks.size(), 1U);
        VERIFY_NEAR(report.leaks[0].pointM, Vec3(0, 2, 0), 0.08);
    }

    void aMissingFace() {
        verifyOneLeak(Mockup().add("Hull", without(hull(), 3), 50).vehicle(), LeakKind::Hole, {0, 0, 0}, 18);
    }

    void unmarkedTriangles() {
        verifyOneLeak(Mockup().add("Hull", without(hull(), 4), 50).add("Nose", {hull()[8], hull()[9]}).vehicle(),
                      LeakKind::Unmarked, {0, 1, 3}, 6, 0.3);
        verifyOneLeak(holed({0.5, 1}, 0.4).add("Hatch", sheet({0.5, 2, 1}, 90, 0.2)).vehicle(), LeakKind::Unmarked,
                      {0.5, 2, 1}, 0.16, 0.2);
        // Work that has only begun.
        verifyOneLeak(Mockup().add("Hull", without(hull(), 4)).add("Nose", {hull()[8], hull()[9]}, 50).vehicle(),
                      LeakKind::Unmarked, {0, 1, 0}, 50, 2);
    }

    void flippedFaces() {
        verifyOneLeak(
            Mockup().add("Hull", without(hull(), 4), 50).add("Nose", flipped({hull()[8], hull()[9]}), 50).vehicle(),
            LeakKind::Flipped, {0, 1, 3}, 6, 0.3);
        verifyOneLeak(Mockup().add("Hull", flipped(hull()), 50).vehicle(), LeakKind::Flipped, {0, 1, 0}, 72, 2);
    }

    void aGapThatOpensAsTheTurretTurns() {
        const Vehicle vehicle = withTurret(holed({0, -1.5}, 0.3), cuboid({0, 2.5, -0.5}, {1.6, 1, 3}), {0, 2, 0});
        QCOMPARE(leakingRays(vehicle), 0U);
        QVERIFY(leaksOf(vehicle).leaks.at(0).turned.angleDeg != 0);
        verifyOneLeak(vehicle, LeakKind::Hole, {0, 2, -1.5}, 0.09, 0.2);
    }

    void aTurretThatFloatsIsOneLeak() {
        // A slit of 3 cm, 8 m long.
        verifyOneLeak(withTurret(holed({0, 0}, 1), without(cuboid({0, 2.53, 0}, {2, 1, 2}), 3), {0, 2, 0}),
                      LeakKind::Hole, {0, 2, 0}, 0.24, 1.5);
    }

    void aFenderIsNoLeakButIsToldOf() {
        Vehicle vehicle = Mockup().add("Hull", hull(), 50).add("Hull", sheet({2, 1.5, 0}, 90, 0.5), 50).vehicle();
        const std::vector<Problem> problems = leakProblems(vehicle);
        QVERIFY(problems.size() == 1);
        QVERIFY(problems[0].kind == ProblemKind::BareBacks);
        QVERIFY(problems[0].severity == Severity::Warning);
        VERIFY_OK(problems[0].fixes.at(0).apply(vehicle));
        QCOMPARE(leakingRays(vehicle), 0U);
    }

    void anOpenEndedFittingIsToldOf() {
        Vehicle vehicle = Mockup()
                              .add("Hull", hull(), 50)
                              .add("Hull", without(cuboid({1.7, 1, 0}, {0.6, 0.2, 0.2}), 0), 50)
                              .vehicle();
        QVERIFY(leakingRays(vehicle) > 0);
        const std::vector<Problem> problems = leakProblems(vehicle);
        QVERIFY(problems.size() == 1);
        QVERIFY(problems[0].triangles->size() == 10);
        VERIFY_OK(problems[0].fixes.at(0).apply(vehicle));
        QCOMPARE(leakingRays(vehicle), 0U);
    }

    void aCapTakesThePlateThatFacesItsWay() {
        // The hole is a shaft's mouth, so its whole rim is of the shaft.
        Vehicle vehicle = holed({0, 0}, 0.4)
                              .add("Shaft", without(without(cuboid({0, 2.1, 0}, {0.4, 0.2, 0.4}), 3), 2), 140)
                              .vehicle();
        VERIFY_OK(leakProblems(vehicle).at(0).fixes.at(0).apply(vehicle));
        QCOMPARE(plateMetBy(vehicle, {{0, 9, 0.05}, -axisY}), "Roof");
    }

    void aSecondTurretIsTurnedToo() {
        Vehicle vehicle = holed({0, -2.5}, 0.3)
                              .add("Front", cuboid({0, 2.5, 2}, {1, 1, 1}), 80)
                              .add("Rear", cuboid({0, 2.5, -1.8}, {0.8, 1, 2.2}), 80)
                              .vehicle();
        for (const auto& [name, z] : {std::pair("Front", 2.0), {"Rear", -1.2}}) {
            must(setPivot(
                vehicle, addPart(vehicle, name, Role::Turret, trianglesOfNodes(*vehicle.model, {name}).value()).value(),
                {0, 2, z}));
        }
        QCOMPARE(leakingRays(vehicle), 0U);
        VERIFY_CONTAINS(leakProblems(vehicle).at(0).message.c_str(), "with \"Rear\" at");
    }

    void aHoleInADoubleWall() {
        const auto inner = [](Triangles triangles) {
            for (Triangle& t : triangles) {
                for (Vec3* corner : {&t.a, &t.b, &t.c}) {
                    corner->y = corner->y > 1 ? 1.95 : 0.05;
                    *corner = glm::clamp(*corner, {-1.45, 0, -2.95}, {1.45, 2, 2.95});
                }
            }
            return flipped(triangles);
        };
        QVERIFY(leakProblems(Mockup().add("Hull", hull(), 50).add("Hull", inner(hull()), 50).vehicle()).empty());
        verifyOneLeak(holed({0.5, 1}, 0.1).add("Lining", inner(hull()), 50).vehicle(), LeakKind::Hole, {0.5, 2, 1},
                      0.01, 0.08);

        // Through both walls, with its sides modelled. It has no open edge, and no shot meets a back.
        Vehicle lined =
            holed({0.5, 1}, 0.3)
                .add("Lining", inner(without(hull(), 2)), 50)
                .add("Lining", inner(roofRound({0.5, 1}, 0.3)), 50)
                .add("Lining", flipped(without(without(cuboid({0.5, 1.975, 1}, {0.3, 0.05, 0.3}), 3), 2)), 50)
                .vehicle();
        const LeakReport report = leaksOf(lined);
        QCOMPARE(report.leaks.size(), 1U);
        VERIFY_NEAR(report.leaks[0].pointM, Vec3(0.5, 1.975, 1), 0.1);
        VERIFY_NEAR(report.leaks[0].areaM2, 0.09, 0.02);
        VERIFY_OK(leakProblems(lined).at(0).fixes.at(0).apply(lined));
        QVERIFY(leakProblems(lined).empty());
        QCOMPARE(leakingRays(lined), 0U);
    }

    void aCapFollowsACurvedRim() {
        // The rim of a quarter of a pipe 2 m long, of radius 1 m. A flat cap across it would have 2.83 m².
        std::vector<Vec3> rim;
        for (const double side : {1, -1}) {
            for (int i = 0; i <= 8; ++i) {
                const double angle = glm::radians(side > 0 ? i * 11.25 : 90 - i * 11.25);
                rim.emplace_back(side, std::sin(angle), std::cos(angle));
            }
        }
        double areaM2 = 0;
        for (const Triangle& triangle : spanLoop(rim)) {
            VERIFY_NEAR(triangle.normal().x, 0.0, 1e-6);
            areaM2 += triangle.area();
        }
        VERIFY_NEAR(areaM2, 3.137, 0.001);
    }

    void aCapThatFacesInwardIsFlippedOrDeleted() {
        Vehicle vehicle = holed({0, 0}, 0.4).vehicle();
        VERIFY_OK(leakProblems(vehicle).at(0).fixes.at(0).apply(vehicle));
        const TriangleNumber count = vehicle.mesh().triangleCount();
        flipTriangles(vehicle, {count - 2, count - 1});
        QVERIFY(leakingRays(vehicle) > 0);
        const Problem problem = leakProblems(vehicle).at(0);
        VERIFY_CONTAINS(problem.message.c_str(), "faces inward");
        Vehicle bare = vehicle;
        VERIFY_OK(problem.fixes.at(1).apply(bare));
        QCOMPARE(bare.mesh().triangleCount(), count - 2);
        VERIFY_OK(problem.fixes.at(0).apply(vehicle));
        QCOMPARE(leakingRays(vehicle), 0U);
    }

    void theMapAndProblemsAgreeOnARealTankOnceItIsCapped() {
        REQUIRE_CORPUS();
        const Path kv = corpusFolder() / "models/kv1-goyko";
        Progress progress;
        Vehicle armoured =
            importVehicle(readModels({kv / "KV.obj", kv / "KV turret.obj", kv / "KV gun.obj"}, progress).value(), {})
                .value();
        must(applyArmourPreset(armoured, Catalogue<ArmourPreset>::load({"medium"}).value()));
        for (const Vec3& atM : {Vec3(0, 1.6, -2.5), Vec3(0, 1.3, 3), Vec3(0.9, 2.2, 0.5)}) {
            Vehicle vehicle = armoured;
            markTriangles(vehicle, targetOf(vehicle).posed().trianglesWithin(atM, 0.6), {});
            std::vector<Problem> problems = leakProblems(vehicle);
            for (int round = 0; round < 12 && !problems.empty(); ++round, problems = leakProblems(vehicle)) {
                const std::vector<QuickFix>& fixes = problems[0].fixes;
                const auto cap = std::ranges::find(fixes, "Cap it", &QuickFix::label);
                VERIFY_OK((cap != fixes.end() ? *cap : fixes.at(0)).apply(vehicle));
            }
            QVERIFY2(problems.empty(), problems.empty() ? "" : problems[0].message.c_str());
            // Of nearly two million rays. The finder looks along fewer.
            QVERIFY2(leakingRays(vehicle) < 100, qPrintable(QString::number(leakingRays(vehicle))));
        }
    }

    void capsAndFlipsSurviveSavingAndAReimport() {
        const Mockup faulty = Mockup()
                                  .add("Walls", without(without(hull(), 4), 2), 50)
                                  .add("Roof", roofRound({0, 0}, 0.3), 20)
                                  .add("Nose", flipped({hull()[8], hull()[9]}), 50);
        Vehicle vehicle = faulty.vehicle();
        for (int fix = 0; fix < 2; ++fix) {
            VERIFY_OK(leakProblems(vehicle).at(0).fixes.at(0).apply(vehicle));
        }
        const Scratch scratch;
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
        vehicle = loadVehicle(scratch / "v.gvehicle").value();
        VERIFY_OK(replaceSourceModel(vehicle, {cutFinerAndReversed(*faulty.vehicle().model)}));
        QCOMPARE(leakingRays(vehicle), 0U);
        QCOMPARE(plateMetBy(vehicle, {{0, 9, 0.05}, -axisY}), "Roof");
        QVERIFY(vehicle.source.warnings.empty());
        QVERIFY(!sessionOf(vehicle).firstHit({{0, 9, 0.05}, -axisY}).value().fromFront);
    }

    void realTanksGetAShortListWhoseFixesStopMostLeaks() {
        REQUIRE_CORPUS();
        const Path kv = corpusFolder() / "models/kv1-goyko";
        for (const std::vector<Path>& files : {std::vector{corpusFolder() / "models/tank-j/scene.gltf"},
                                               {kv / "KV.obj", kv / "KV turret.obj", kv / "KV gun.obj"}}) {
            Progress progress;
            Vehicle vehicle = importVehicle(readModels(files, progress).value(), {}).value();
            must(applyArmourPreset(vehicle, Catalogue<ArmourPreset>::load({"medium"}).value()));
            const std::size_t before = leakingRays(vehicle);
            QVERIFY(leaksOf(vehicle).leaks.size() <= LeakReport::mostListed);
            for (int fix = 0; fix < 20 && !leakProblems(vehicle).empty(); ++fix) {
                VERIFY_OK(leakProblems(vehicle)[0].fixes.at(0).apply(vehicle));
            }
            qInfo("%zu rays leaked, and then %zu", before, leakingRays(vehicle));
            QVERIFY(leakProblems(vehicle).empty());
            QVERIFY(leakingRays(vehicle) < before / 50);
        }
    }
};

GLACIS_TEST(LeaksTest);

} // namespace glacis::test

#include "LeaksTest.moc"
