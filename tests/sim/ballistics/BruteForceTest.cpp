#include "editor/import/ModelReader.h"
#include "editor/import/VehicleImport.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

/// Holds the solver against Möller–Trumbore on every triangle, with a turret turned by plain trigonometry.
class BruteForceTest : public QObject {
    Q_OBJECT

    struct Crossing {
        double distanceM;
        TriangleNumber triangle;
        double cosine; ///< Positive from the front.
    };

    static std::vector<Crossing> crossAll(const Triangles& triangles, const Ray& ray) {
        std::vector<Crossing> crossings;
        for (TriangleNumber i = 0; i < triangles.size(); ++i) {
            const Vec3 edge1 = triangles[i].b - triangles[i].a;
            const Vec3 edge2 = triangles[i].c - triangles[i].a;
            const Vec3 p = glm::cross(ray.direction, edge2);
            const double determinant = glm::dot(edge1, p);
            const Vec3 s = ray.origin - triangles[i].a;
            const Vec3 q = glm::cross(s, edge1);
            const double u = glm::dot(s, p) / determinant;
            const double v = glm::dot(ray.direction, q) / determinant;
            const double distanceM = glm::dot(edge2, q) / determinant;
            if (u >= 0 && v >= 0 && u + v <= 1 && distanceM >= 0) {
                crossings.push_back({distanceM, i, determinant / glm::length(glm::cross(edge1, edge2))});
            }
        }
        std::ranges::sort(crossings, {}, &Crossing::distanceM);
        return crossings;
    }

    static Triangles posedByHand(const Vehicle& vehicle, PartId turret, double turretDeg) {
        const Vec3 pivot = findById(vehicle.parts, turret)->pivotM;
        const double sine = std::sin(glm::radians(turretDeg));
        const double cosine = std::cos(glm::radians(turretDeg));
        const auto turn = [&](const Vec3& point) {
            const Vec3 d = point - pivot;
            return pivot + Vec3(d.x * cosine - d.z * sine, d.y, d.x * sine + d.z * cosine);
        };
        Triangles triangles;
        for (TriangleNumber i = 0; i < vehicle.mesh().triangleCount(); ++i) {
            const Triangle t = vehicle.mesh().triangle(i);
            triangles.push_back(vehicle.trianglePart[i] == turret ? Triangle{turn(t.a), turn(t.b), turn(t.c)} : t);
        }
        return triangles;
    }

    /// Makes all of the model 80 mm of main armour, and the top third of it a turret.
    static void compareOn(const Model& model) {
        Vehicle vehicle = makeVehicle({model}, importVehicle({model}, {}).value().source.settings);
        const Bounds bounds = vehicle.mesh().bounds();
        markTriangles(vehicle, trianglesInUse(vehicle), addBlankPlate(vehicle, 80));
        const auto isHigh = [&](TriangleNumber i) {
            return vehicle.mesh().triangle(i).centre().y > bounds.max.y * 0.66;
        };
        const PartId turret = addPart(vehicle, "Turret", Role::Turret, trianglesWhere(vehicle, isHigh)).value();
        const Triangles triangles = posedByHand(vehicle, turret, 50);
        const Target target = targetOf(vehicle, {50, 0});
        const ShotParameters parameters = roundOf(ShellType::Ap, 75, 130, "simple");

        Random random(11);
        int compared = 0;
        for (int i = 0; i < 600; ++i) {
            const Vec3 aim = glm::mix(bounds.min, bounds.max,
                                      Vec3(random.between(0.1, 0.9), random.between(0, 0.8), random.between(0.1, 0.9)));
            const Vec3 back = towardBearing(random.between(0, 360), random.between(-30, 80));
            const Ray ray{aim + back * 200.0, -back};
            const std::vector<Crossing> expected = crossAll(triangles, ray);
            std::vector<SurfaceHit> found;
            target.posed().findArmourHits(ray, 0, found);
            for (const Crossing& crossing : expected) {
                const auto match = std::ranges::find(found, crossing.triangle, &SurfaceHit::triangle);
                QVERIFY(match != found.end());
                VERIFY_NEAR(match->distanceM, crossing.distanceM, 1e-6);
                QCOMPARE(match->fromFront, crossing.cosine > 0);
            }
            // Within microns of an edge the solver finds the neighbour too, and rule 4 then makes one of the two.
            QVERIFY(found.size() <= expected.size() + 2);
            const ShotResult shot = resolveShot(target, parameters, ray);
            if (found.size() != expected.size() ||
                (expected.size() > 1 && expected[1].distanceM - expected[0].distanceM < 2e-4)) {
                continue;
            }
            QCOMPARE(shot.layers.size(), expected.empty() ? 0U : 1U);
            if (!expected.empty()) {
                ++compared;
                const double effectiveMm = 80 / std::abs(expected[0].cosine);
                VERIFY_NEAR(shot.layers[0].point, ray.at(expected[0].distanceM), 1e-6);
                VERIFY_NEAR(shot.layers[0].resistance.effectiveMm.value_or(0), effectiveMm, effectiveMm * 1e-6);
                QCOMPARE(shot.outcome, effectiveMm <= 130 ? Outcome::Penetration : Outcome::Stopped);
                QCOMPARE(shot.leak, expected[0].cosine < 0);
            }
        }
        QVERIFY2(compared > 150, qPrintable(QString::number(compared)));
    }

private Q_SLOTS:
    void onASample() { compareOn(*makePanzerIv().model); }

    void onRealModels_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"tank-j/scene.gltf", "kv1-goyko/KV.obj", "chaotic-rage-dae/tank.dae", "rltanks-fbx/Tank.fbx",
              "light-tank-zsky/apc.glb", "stylized-makcutka250/tank.glb", "quaternius-skinned/tank.glb"}) {
            QTest::newRow(file) << file;
        }
    }

    void onRealModels() {
        REQUIRE_CORPUS();
        QFETCH(QString, file);
        Progress progress;
        const Result<SourceModel> source = readModels({corpusFolder() / "models" / file.toStdString()}, progress);
        VERIFY_OK(source);
        compareOn(source->model);
    }
};

GLACIS_TEST(BruteForceTest);

} // namespace glacis::test

#include "BruteForceTest.moc"
