#include "editor/import/ModelReader.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis::test {

class RigTest : public QObject {
    Q_OBJECT

    /// The axes and the wheels are from the list that comes with the models. Where it has none, and for the turret and
    /// the gun, they are model-labelled from pictures.
    struct Listed {
        std::vector<std::string> files;
        Axis up = Axis::PlusY;
        std::optional<Axis> forward;
        std::size_t wheelsASide = 0;
        bool hasTurret = true;
        bool hasTracks = true;
    };

    static std::vector<Listed> listedModels() {
        return {{{"tank-j/scene.gltf"}, Axis::PlusY, Axis::PlusZ, 5},
                {{"kv1-goyko/KV.obj", "kv1-goyko/KV turret.obj", "kv1-goyko/KV gun.obj"}, Axis::PlusY, Axis::MinusX, 6},
                {{"quaternius-skinned/tank.glb"}, Axis::PlusY, Axis::MinusX, 6},
                {{"chaotic-rage-dae/tank.dae"}, Axis::PlusY, Axis::MinusZ, 6, true, false},
                {{"m113-tobalation-blend/m113_lowPoly.blend"}, Axis::PlusZ, Axis::MinusY, 5, false},
                {{"rltanks-fbx/Tank.fbx"}, Axis::PlusY, std::nullopt, 5, true, false},
                {{"light-tank-zsky/apc.glb"}, Axis::PlusY, Axis::PlusZ, 5},
                {{"light-tank-zsky-quantized/apc.glb"}, Axis::PlusY, Axis::PlusZ, 5},
                {{"love-und-panzer-iqe/models/tank.iqe"}, Axis::PlusZ, Axis::PlusY, 6},
                {{"stylized-makcutka250/tank.glb"}, Axis::PlusY, Axis::PlusZ, 3},
                {{"abrams-freeciv-blend/abrams-tank.blend"}, Axis::PlusZ, Axis::MinusY, 8}};
    }

    static SourceModel read(const std::vector<std::string>& names) {
        std::vector<Path> files;
        std::ranges::transform(names, std::back_inserter(files),
                               [](const std::string& name) { return corpusFolder() / "models" / name; });
        Progress progress;
        return readModels(files, progress).value();
    }

    static void verifyAsListed(const Vehicle& vehicle, const Listed& listed, const Mat3& turn) {
        const Mat3 rotation = vehicle.source.settings.rotation() * turn;
        VERIFY_NEAR(rotation * directionOf(listed.up), axisY, 0.01);
        if (listed.forward) {
            VERIFY_NEAR(rotation * directionOf(*listed.forward), axisZ, 0.01);
        }
        const Bounds body = chassisBounds(vehicle, measureParts(vehicle));
        QVERIFY(body.size().z > 3);
        QVERIFY(body.size().z < 11);
        QVERIFY(std::abs(body.min.y) < 0.02);
        QCOMPARE(mainTurret(vehicle) != nullptr, listed.hasTurret);
        QVERIFY(!listed.hasTurret || !listed.forward || mainGun(vehicle)->parent == mainTurret(vehicle)->id);
        // The upper hull is not taken for the turret.
        QVERIFY(!listed.hasTurret ||
                measureParts(vehicle)[mainTurret(vehicle)->id].boundsM.size().x < body.size().x * 0.99);
        QCOMPARE(trianglesWith(vehicle, Role::Track) > 0, listed.hasTracks);
        QCOMPARE(vehicle.boxes.size(), 2U);
        QCOMPARE(vehicle.suspension.size(), listed.wheelsASide * 2);
    }

    static bool wheelsArePaired(const Vehicle& vehicle) {
        const auto countOn = [&](double side) {
            return std::ranges::count_if(vehicle.parts, [=](const Part& part) {
                return part.role == Role::Wheel && part.pivotM.x * side > 0.2;
            });
        };
        return countOn(1) == countOn(-1);
    }

    static bool doubts(const Vehicle& vehicle, const std::string& text) {
        return std::ranges::any_of(vehicle.source.warnings, [&](const ImportWarning& warning) {
            return warning.message.find(text) != std::string::npos;
        });
    }

    /// One of the 24 turns that keep the axes.
    static Mat3 randomTurn(Random& random) {
        const Mat3 turn =
            rotationOfAngles(glm::floor(Vec3{random.between(0, 4), random.between(0, 4), random.between(0, 4)}) * 90.0);
        return {glm::round(turn[0]), glm::round(turn[1]), glm::round(turn[2])};
    }

    static void verifyWholeTank(const Vehicle& vehicle) {
        QCOMPARE(trianglesWith(vehicle, Role::Turret), 64U);
        QCOMPARE(trianglesWith(vehicle, Role::Gun), 64U);
        QCOMPARE(trianglesWith(vehicle, Role::Track), 128U);
        VERIFY_NEAR(mainTurret(vehicle)->pivotM, Vec3(0, 1.6, 0.4), 0.02);
        VERIFY_NEAR(mainGun(vehicle)->pivotM, Vec3(0, 2, 1.3), 0.25);
        VERIFY_NEAR(mainGun(vehicle)->muzzleM.value_or(Vec3(0)), Vec3(0, 2, 4.5), 0.01);
        QCOMPARE(vehicle.suspension.size(), 10U);
        for (const SuspensionPoint& point : vehicle.suspension) {
            VERIFY_NEAR(point.positionM,
                        Vec3(point.isLeft() ? 1.55 : -1.55, 0.4, std::clamp(std::round(point.positionM.z), -2.0, 2.0)),
                        0.01);
            VERIFY_NEAR(point.radiusM, 0.35, 0.01);
        }
        const Box& left = *findByName(vehicle.boxes, "Left track");
        VERIFY_NEAR(left.centreM, Vec3(1.55, 0.635, 0), 0.01);
        VERIFY_NEAR(left.sizeM, Vec3(0.5, 1.27, 6.1), 0.01);
    }

private Q_SLOTS:
    void realModelsAreRiggedHoweverTheyAreSaved() {
        REQUIRE_CORPUS();
        Random random(3);
        for (const Listed& listed : listedModels()) {
            qInfo("%s", listed.files[0].c_str());
            const SourceModel source = read(listed.files);
            const Vehicle asItIs = importVehicle(source, {}).value();
            verifyAsListed(asItIs, listed, Mat3(1));
            // The IQE tank was modelled with no end wheels on its right.
            QVERIFY(wheelsArePaired(asItIs) || listed.files[0].ends_with(".iqe"));
            const Mat3 turn = randomTurn(random);
            const Mat4 matrix(turn * std::pow(10, random.between(-2, 3)));
            verifyAsListed(importVehicle({mergedAndStripped(movedBy(source.model, matrix))}, {}).value(), listed, turn);
        }
    }

    void listedPartsAreFoundToTheTriangle() {
        REQUIRE_CORPUS();
        for (const auto& [index, turret, gun, scale] :
             {std::tuple(0U, 9'468U, 1'390U, 0.01), {1U, 2'587U, 588U, 1.0}}) {
            const Vehicle vehicle = importVehicle(read(listedModels()[index].files), {}).value();
            QCOMPARE(trianglesWith(vehicle, Role::Turret), turret);
            QCOMPARE(trianglesWith(vehicle, Role::Gun), gun);
            QCOMPARE(vehicle.source.settings.scale, scale);
        }
        // Half of this one is its outline shell.
        QCOMPARE(trianglesWith(importVehicle(read({"stylized-makcutka250/tank.glb"}), {}).value(), Role::Ignored),
                 4'704U / 2);
    }

    void aRealPackIsTakenApart() {
        REQUIRE_CORPUS();
        const ModelAnalysis survey(read({"vehicle-pack-vetech82/scene.gltf"}));
        std::size_t triangles = 0;
        for (std::uint32_t pick = 1; pick <= survey.entries().size(); ++pick) {
            const Vehicle vehicle = survey.import({.pick = pick}).value();
            QCOMPARE(vehicle.source.settings.up, Axis::PlusY);
            QCOMPARE(vehicle.source.settings.forward, Axis::PlusZ);
            triangles += vehicle.mesh().triangles.size();
        }
        QVERIFY(survey.entries().size() >= 11);
        QCOMPARE(triangles, 44'031U);
    }

    void aKnownTankIsFoundInAnyTurnAndUnit() {
        Random random(1);
        for (int round = 0; round < 24 && !QTest::currentTestFailed(); ++round) {
            Mat4 matrix(randomTurn(random) * std::array{1.0, 100.0, 1000.0}[round % 3]);
            matrix[3] = glm::dvec4(random.between(-9, 9), random.between(-9, 9), random.between(-9, 9), 1);
            verifyWholeTank(
                importVehicle({mergedAndStripped(movedBy(*wholeTank().vehicle().model, matrix))}, {}).value());
        }
    }

    void aTankSavedAskewIsStraightened() {
        const Vehicle vehicle =
            importVehicle({movedBy(*wholeTank().vehicle().model, Mat4(rotationOfAngles({12, 33, -7})))}, {}).value();
        verifyWholeTank(vehicle);
        QVERIFY(doubts(vehicle, "askew"));
    }

    void aGroundPlaneAStrayAndAnOutlineAreIgnored() {
        Mockup mockup = wholeTank();
        mockup.add("Mesh", sheet({0, 0, 0}, 90, 30))
            .add("Mesh", cuboid({9, 3, 4}, Vec3(0.4)))
            .add("Mesh", flipped(cuboid({0, 1.1, 0}, {2.64, 1.04, 6.04})));
        const Vehicle vehicle = rigged(mockup);
        verifyWholeTank(vehicle);
        QCOMPARE(trianglesWith(vehicle, Role::Ignored), 2U + 12 + 12);
    }

    void aTurnedTurretKeepsItsAngle() {
        // 30° to the vehicle's right, which is -X.
        const Vec3 aim(-0.5, 0, std::sqrt(0.75));
        const Vehicle vehicle = rigged(chassis()
                                           .add("Mesh", cylinder({0, 2, 0.4}, axisY, 1, 0.8))
                                           .add("Mesh", cylinder(Vec3(0, 2, 0.4) + aim * 2.5, aim, 0.08, 3.2)));
        VERIFY_NEAR(mainTurret(vehicle)->joint.restDeg, 30.0, 0.5);
        VERIFY_NEAR(poseParts(vehicle, Pose{})[mainGun(vehicle)->id].point(mainGun(vehicle)->muzzleM.value_or(Vec3(0))),
                    Vec3(0, 2, 4.5), 0.05);
    }

    void aGunInTheHullNeedsNoTurret() {
        const Vehicle vehicle = rigged(chassis().add("Mesh", cylinder({0.3, 1.3, -4.2}, axisZ, 0.08, 2.6)));
        QCOMPARE(vehicle.source.settings.forward, Axis::MinusZ);
        QVERIFY(mainTurret(vehicle) == nullptr);
        QVERIFY(mainGun(vehicle)->parent == vehicle.root());
        VERIFY_NEAR(mainGun(vehicle)->muzzleM.value_or(Vec3(0)), Vec3(-0.3, 1.3, 5.5), 0.01);
    }

    void withNoGunForwardIsSaidToBeAGuess() {
        const Vehicle vehicle = rigged(chassis());
        QVERIFY(mainTurret(vehicle) == nullptr);
        QVERIFY(mainGun(vehicle) == nullptr);
        QVERIFY(vehicle.suspension.size() == 10);
        QVERIFY(doubts(vehicle, "Forward is a guess"));
        QVERIFY(!doubts(rigged(wholeTank()), "guess"));
    }

    void aSecondTurretHasItsOwnGun() {
        Mockup mockup = wholeTank();
        mockup.add("Mesh", cylinder({0, 1.85, -2}, axisY, 0.6, 0.5))
            .add("Mesh", cylinder({0, 1.85, -3.2}, axisZ, 0.05, 1.4));
        const Vehicle vehicle = rigged(mockup);
        QCOMPARE(vehicle.source.settings.forward, Axis::PlusZ);
        QCOMPARE(std::ranges::count(vehicle.parts, Role::Turret, &Part::role), 2);
        VERIFY_NEAR(mainTurret(vehicle)->pivotM, Vec3(0, 1.6, 0.4), 0.02);
        for (const Part& part : vehicle.parts) {
            if (part.role == Role::Gun && &part != mainGun(vehicle)) {
                VERIFY_NEAR(findById(vehicle.parts, part.parent)->pivotM, Vec3(0, 1.6, -2), 0.02);
            }
        }
        QCOMPARE(trianglesWith(vehicle, Role::Gun), 128U);
    }

    void smallTurretsBesideTheBarrelAreTheirOwn() {
        Mockup mockup = chassis()
                            .add("Mesh", cylinder({0, 2, -0.8}, axisY, 1, 0.8))
                            .add("Mesh", cylinder({0, 2, 1.7}, axisZ, 0.08, 3.2));
        for (const double x : {0.65, -0.65}) {
            mockup.add("Mesh", cylinder({x, 1.825, 1.3}, axisY, 0.42, 0.45))
                .add("Mesh", cylinder({x, 1.85, 2.1}, axisZ, 0.04, 1));
        }
        const Vehicle vehicle = rigged(mockup);
        QCOMPARE(trianglesWith(vehicle, Role::Turret), 3U * 64);
        QCOMPARE(std::ranges::count(vehicle.parts, Role::Gun, &Part::role), 3);
    }

    void withNoWheelsItGetsFiveASideAndSaysSo() {
        const Vehicle vehicle = importVehicle({*blockTank().model}, {}).value();
        QCOMPARE(std::ranges::count_if(vehicle.suspension, &SuspensionPoint::isLeft), 5);
        QCOMPARE(vehicle.suspension.size(), 10U);
        QVERIFY(doubts(vehicle, "five"));
    }

    void aPackIsRefusedUntilOneIsPicked() {
        Model pack = *wholeTank().vehicle().model;
        appendModel(pack, movedBy(*chassis().vehicle().model, glm::translate(Mat4(1), Vec3(7, 0, 0))));
        const ModelAnalysis survey({pack});
        VERIFY_CONTAINS(failureOf(survey.import({})), "a pack of 2 vehicles");
        VERIFY_CONTAINS(failureOf(survey.import({.pick = 3})), "\n  2. ");
        verifyWholeTank(survey.import({.pick = 1}).value());
        QCOMPARE(survey.import({.pick = 2}).value().mesh().triangles.size(),
                 chassis().vehicle().mesh().triangles.size());
        QCOMPARE(survey.import({.pick = 0}).value().mesh().triangles.size(), pack.mesh.triangles.size());
    }

    void whatTheUserSaysStands() {
        const Vehicle vehicle = rigged(wholeTank(), {.forward = Axis::MinusZ, .hullLengthM = 9});
        VERIFY_NEAR(vehicle.source.settings.scale, 1.5, 1e-6);
        VERIFY_NEAR(vehicle.mesh().bounds().min.z, -6.75, 1e-4);
        QVERIFY(rigged(wholeTank(), {.asIs = true}).parts.size() == 1);
        VERIFY_CONTAINS(failureOf(importVehicle({*blockTank().model}, {Axis::PlusZ, Axis::MinusZ})), "different axes");
    }

    void anySoupOfTrianglesGivesASoundVehicle() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Triangles soup(static_cast<std::size_t>(random.between(1, 40)));
            const Vec3 reach(random.between(0, 5), round % 4 == 0 ? 0 : 2, round % 7 == 0 ? 0 : 6);
            const auto point = [&] {
                return glm::round(Vec3(random.between(0, 4), random.between(0, 4), random.between(0, 4))) * reach;
            };
            std::ranges::generate(soup, [&] { return Triangle{point(), point(), point()}; });
            const Vehicle vehicle = rigged(Mockup().add("Soup", soup), {.pick = 0});
            const Scratch scratch;
            VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
            VERIFY_OK(loadVehicle(scratch / "v.gvehicle"));
        }
    }

    void aShortFatGunIsFoundAndAFenderIsNot() {
        Mockup cartoon = Mockup()
                             .add("Mesh", cuboid({0, 1, 0}, {1.6, 1.1, 3.2}))
                             .add("Mesh", cuboid({0, 2, 0}, {1.6, 1, 1.5}))
                             .add("Mesh", cylinder({0, 2, 1.05}, axisZ, 0.32, 0.7));
        for (const double side : {-1, 1}) {
            cartoon.add("Mesh", cuboid({side * 1.1, 0.45, 0}, {0.5, 0.9, 3.2}))
                .add("Mesh", cuboid({side * 1.1, 1.2, 0}, {0.62, 0.66, 3.4}));
        }
        const Vehicle vehicle = rigged(cartoon);
        QCOMPARE(trianglesWith(vehicle, Role::Gun), cylinder({}, axisZ, 1, 1).size());
        QCOMPARE(trianglesWith(vehicle, Role::Turret), 12U);
        VERIFY_NEAR(mainGun(vehicle)->muzzleM.value(), Vec3(0, 2, 1.4), 0.1);
    }
};

GLACIS_TEST(RigTest);

} // namespace glacis::test

#include "RigTest.moc"
