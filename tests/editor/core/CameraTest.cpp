#include "editor/core/ViewCube.h"
#include "editor/vehicle/VehicleInput.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pickingAndDrawingAgree() {
        for (const bool orthographic : {false, true}) {
            const Camera camera{.orthographic = orthographic};
            const Vec3 point(1, 2, -0.5);
            const Vec2 pixel = camera.project(point).value();
            const Ray ray = camera.rayThrough(pixel);
            VERIFY_NEAR(ray.at(glm::distance(ray.origin, point)), point, 1e-8);
            const glm::dvec4 clip = camera.viewProjection({Vec3(-3), Vec3(3)}) * glm::dvec4(point, 1);
            VERIFY_NEAR((Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * camera.viewportPx, pixel, 1e-6);
            QVERIFY(std::abs(clip.z) < clip.w);
        }
    }

    void zoomAndPanKeepThePointUnderThePointer() {
        Camera camera;
        const Vec3 point(1, 2, -0.5);
        const Vec2 pixel = camera.project(point).value();
        zoomByNotches(camera, 3, point);
        QVERIFY(camera.distanceM < Camera{}.distanceM);
        VERIFY_NEAR(camera.project(point).value(), pixel, 1e-6);
        camera.pan({40, -25}, point);
        VERIFY_NEAR(camera.project(point).value(), pixel + Vec2(40, -25), 1e-6);
    }

    void framingFillsTheView() {
        for (const bool orthographic : {false, true}) {
            Camera camera{.orthographic = orthographic};
            const std::array<Vec3, 8> corners = Bounds{{100, 0, -3}, {103, 2, 5}}.corners();
            camera.frame(corners);
            Vec2 reach(0);
            for (const Vec3& corner : corners) {
                reach = glm::max(reach, glm::abs(camera.project(corner).value() / camera.viewportPx * 2.0 - 1.0));
            }
            QVERIFY(std::max(reach.x, reach.y) > 0.7);
            QVERIFY(std::max(reach.x, reach.y) < 0.95);
        }
    }

    void theViewCubeNamesTheVehiclesSides() {
        Camera camera;
        camera.lookFrom(axisX);
        const std::vector<ViewCubeFace> faces = viewCubeFaces(camera);
        QCOMPARE(faces.size(), 1U);
        QCOMPARE(faces[0].name, "LEFT");
        QCOMPARE(viewCubeSideAt(camera, faces[0].centrePx), axisX);
        // Seen from its left, a vehicle faces the left of the screen.
        QCOMPARE(viewCubeSideAt(camera, faces[0].centrePx - Vec2(22, 0)), axisX + axisZ);
        QVERIFY(!viewCubeSideAt(camera, camera.viewportPx / 2.0));
    }
};

GLACIS_TEST(CameraTest);

} // namespace glacis::test

#include "CameraTest.moc"
