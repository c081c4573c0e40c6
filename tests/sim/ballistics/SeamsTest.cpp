#include "editor/vehicle/rig/PartEdits.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

/// Rays aimed exactly at the edges and corners of closed meshes, whose triangles are dealt among plates and parts.
class SeamsTest : public QObject {
    Q_OBJECT

    static Vec3 anyDirection(Random& random) {
        return towardBearing(random.between(0, 360), glm::degrees(std::asin(random.between(-1, 1))));
    }

    /// Counts the rays that do not meet exactly one layer, from the front.
    static int countFaults(const Triangles& solid, const Vec3& centre, PlateKind kind, const MainAngles& pose,
                           int rays) {
        std::array<Triangles, 3> dealt;
        for (std::size_t i = 0; i < solid.size(); ++i) {
            dealt[i % 3].push_back(solid[i]);
        }
        // Leaving a spaced plate by another one is paid for, so a spaced solid is one plate.
        const bool onePlate = kind == PlateKind::Spaced;
        Vehicle vehicle = Mockup()
                              .add("A", dealt[0], 30, kind)
                              .add(onePlate ? "A" : "B", dealt[1], 45, kind)
                              .add(onePlate ? "A" : "C", dealt[2], 80, kind)
                              .vehicle();
        TriangleList all(solid.size());
        std::iota(all.begin(), all.end(), 0);
        const PartId turret = addPart(vehicle, "Turret", Role::Turret, all).value();
        all.resize(all.size() / 2);
        must(hangPart(vehicle, addPart(vehicle, "Bustle", Role::Hull, all).value(), turret));

        const Target target = targetOf(vehicle, pose);
        const Vec3 inside = target.posed().transformOf(turret).point(centre);
        // Under arcade, many of them ricochet off the edge, and must not meet it again.
        const std::array rounds{roundOf(ShellType::Ap, 75, 1e6, "simple"), roundOf(ShellType::Ap, 75, 1e6, "arcade"),
                                roundOf(ShellType::Ap, 75, 1e6, "physical")};
        Random random(7);
        int faults = 0;
        for (int i = 0; i < rays; ++i) {
            const Triangle triangle =
                target.posed().triangle(static_cast<TriangleNumber>(random.next() % solid.size()));
            const std::array corners{triangle.a, triangle.b, triangle.c, triangle.a};
            const std::size_t side = random.next() % 3;
            const Vec3 aim = glm::mix(corners[side], corners[side + 1], i % 2 == 0 ? 0 : random.between(0, 1));
            // On toward a point well inside, so that the ray truly enters there. Some come from 5 km away.
            const Vec3 direction = glm::normalize(inside + anyDirection(random) * 0.45 - aim);
            const ShotResult shot =
                resolveShot(target, rounds[random.next() % rounds.size()],
                            {aim - direction * (i % 5 == 0 ? 5000 : random.between(0.1, 20)), direction});
            const bool right = shot.layers.size() == 1 && !shot.layers[0].fromBehind &&
                               glm::distance(shot.layers[0].point, aim) < 2e-4;
            faults += right ? 0 : 1;
        }
        return faults;
    }

private Q_SLOTS:
    void noneOfAMillionGetsInUnopposedOrPaysTwice() {
        const Vec3 centre(0.3, 1.7, -0.9);
        for (const Triangles& solid : {cuboid(centre, {3.1, 1.3, 6.7}), sphere(centre, 1.3, 24)}) {
            for (const PlateKind kind : allOf<PlateKind>()) {
                QCOMPARE(countFaults(solid, centre, kind, {}, 125'000), 0);
                QCOMPARE(countFaults(solid, centre, kind, {37.3, 0}, 125'000), 0);
            }
        }
    }

    void norFarFromTheOrigin() {
        const Vec3 centre(120, -40, 75);
        QCOMPARE(countFaults(cuboid(centre, {3.1, 1.3, 6.7}), centre, PlateKind::Main, {}, 20'000), 0);
    }

    void aRayAlongAnEdgeOrAFaceMeetsOnePlate() {
        const Target cube = targetOf(Mockup().add("A", cuboid({}, Vec3(2)), 50).vehicle());
        for (const Vec2& at : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(-1, 1), Vec2(0.5, 0.5)}) {
            const ShotResult shot = resolveShot(cube, roundOf(ShellType::Ap, 75, 60), {{at, 9}, -axisZ});
            QCOMPARE(shot.layers.size(), 1U);
            QCOMPARE(shot.outcome, Outcome::Penetration);
            QVERIFY(!shot.leak);
        }
    }

    void aRayThatGrazesAnEdgeIsNoLeak() {
        const Target cube = targetOf(Mockup().add("A", cuboid({}, Vec3(2)), 50).vehicle());
        const ShotParameters parameters = roundOf(ShellType::Ap, 75, 60, "simple");
        Random random(5);
        for (int i = 0; i < 20'000; ++i) {
            // Down across the roof's far edge, within a micrometre of it.
            const Vec3 direction = glm::normalize(Vec3(0.3, -random.between(0.03, 3), -1));
            const Vec3 aim(random.between(-0.5, 0.5), 1 + random.between(-1e-6, 1e-6), -1);
            QVERIFY(!resolveShot(cube, parameters, {aim - direction * 9.0, direction}).leak);
        }
    }

    void aCornerOnAnotherTrianglesEdgeLeavesNoCrack() {
        const Vec3 from(-1.1, -0.7, 0.3);
        const Vec3 to(1.3, 0.9, -0.2);
        const Vec3 middle = glm::mix(from, to, 1.0 / 3);
        const Target target =
            targetOf(Mockup()
                         .add("A", {{from, to, {-1, 2, 0}}, {from, {1, -2, 0}, middle}, {middle, {1, -2, 0}, to}}, 50)
                         .vehicle());
        const ShotParameters parameters = roundOf(ShellType::Ap, 75, 60, "simple");
        Random random(3);
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 aim = glm::mix(from, to, random.between(0.01, 0.99)) + axisY * random.between(-1e-7, 1e-7);
            QCOMPARE(resolveShot(target, parameters, {aim + axisZ * 9.0, -axisZ}).layers.size(), 1U);
        }
    }
};

GLACIS_TEST(SeamsTest);

} // namespace glacis::test

#include "SeamsTest.moc"
