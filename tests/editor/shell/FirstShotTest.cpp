#include "editor/core/Image.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/Settings.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Fixtures.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace glacis::test {

/// From a model dropped on the window to a shot that is explained, undone, saved and found again.
class FirstShotTest : public QObject {
    Q_OBJECT

    static bool isGreen(const QColor& colour) {
        return colour.green() > colour.red() + 8 && colour.green() > colour.blue() + 4;
    }

    /// `turretFront` is any point on the line of sight to it.
    static void walkThrough(const Path& model, const QString& size, const Vec3& turretFront) {
        const Scratch scratch;
        setLastDocumentFolder(scratch / "");
        User user;
        user.drop(model);
        user.named("importDialog");
        QVERIFY(user.sees(size));
        user.click(user.centreOf(user.named("importDialog")->findChild<QDialogButtonBox*>()->buttons().at(0)));
        QVERIFY(user.vehicles().session() != nullptr);

        const QPoint spot = user.pixelOf(turretFront);
        const QColor painted = user.colourAt(spot);
        QVERIFY2(isGreen(painted), qPrintable(painted.name()));

        user.clickButton("Add plate");
        user.chooseFromMenu("100 mm");
        const QColor unmarked = user.colourAt(spot);
        QVERIFY2(unmarked.saturation() < 30, qPrintable(unmarked.name()));
        user.clickButton("Brush");
        user.drag(spot - QPoint(2, 6), spot + QPoint(2, 6));
        QVERIFY(user.sees("Plate 1: 100 mm rha, main"));
        user.clickButton("Fire");
        const QColor marked = user.colourAt(spot);
        QVERIFY2(isGreen(marked), qPrintable(marked.name()));
        QVERIFY2(marked.saturation() > 110, qPrintable(marked.name()));

        // The figures that the card must show, worked out here from the struck triangle.
        user.click(spot);
        const Ray ray = user.session().vehicle().shots.at(0).ray;
        const Triangle struck =
            user.session().vehicle().mesh().triangle(user.session().firstHit(ray).value_or(SurfaceHit{}).triangle);
        const double angleDeg = glm::degrees(std::acos(
            std::abs(glm::dot(glm::normalize(glm::cross(struck.b - struck.a, struck.c - struck.a)), ray.direction))));
        const double effectiveMm = 100 / std::cos(glm::radians(angleDeg - 5));
        QVERIFY(angleDeg > 5);
        QVERIFY(angleDeg < 70);
        const QString verdict = QString("%1 Plate 1: %2 mm effective against 130 mm")
                                    .arg(effectiveMm > 130 ? "Stopped by" : "Penetrated")
                                    .arg(qRound(effectiveMm));
        QVERIFY2(user.sees(verdict), qPrintable(verdict));
        QVERIFY(user.sees(QString::number(qRound(angleDeg * 10) / 10.0) + "°"));
        QVERIFY(user.sees("after 5° of normalisation"));
        QVERIFY(!isGreen(user.colourAt(spot)));

        user.clickButton("Undo");
        QVERIFY(!user.sees(verdict));
        user.press("ctrl+z");
        QVERIFY(user.colourAt(spot).saturation() < 30);
        user.press("ctrl+shift+z");
        user.clickButton("Redo");
        QVERIFY(user.sees(verdict));

        user.clickButton("Save");
        const auto* dialog = user.find<QFileDialog>([](const QFileDialog&) { return true; });
        user.click(user.centreOf(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)));
        const Path file = scratch / (user.session().vehicle().name + ".gvehicle");
        QVERIFY(isFile(file));
        QVERIFY(!user.window().isWindowModified());
        const Vehicle saved = user.session().vehicle();
        user.press("ctrl+w");
        QVERIFY(user.vehicles().session() == nullptr);

        user.click(user.rowOf("recentFiles", file.filename().c_str()));
        Vehicle reopened = user.session().vehicle();
        QVERIFY(reopened.mesh().positions == saved.mesh().positions);
        reopened.model = saved.model;
        QVERIFY(reopened == saved);
        QVERIFY(user.sees(verdict));
        QCOMPARE(user.pixelOf(turretFront), spot);
        user.clickButton("Textured");
        user.click(user.window().viewport().mapToGlobal(QPoint(20, 20)));
        user.press("Escape");
        QCOMPARE(user.colourAt(spot), painted);
    }

private Q_SLOTS:
    void everyNameThatIsTypedIsImported() {
        const Scratch scratch;
        for (const std::string name : {"KV", "KV turret", "KV gun"}) {
            scratch.write(name + ".obj", cubeObj(name));
        }
        User user;
        setLastFolder((scratch / "KV.obj").parent_path());
        user.press("ctrl+i");
        user.find<QFileDialog>([](QFileDialog&) { return true; });
        user.enter(R"("KV.obj" "KV turret.obj" "KV gun.obj")");
        User::waitUntil("all three files", [&] { return user.sees("3 files"); });
    }

    void onARealTank() {
        REQUIRE_CORPUS();
        walkThrough(corpusFolder() / "models/tank-j/scene.gltf", "12.06 m long, 4.43 m wide, 3.83 m high",
                    {0.85, 2.35, 1.9});
    }

    void onAModelMadeHere() {
        const Scratch scratch;
        scratch.write("paint.png", encodePng({1, 1, {Rgba(60, 130, 50, 255)}}));
        scratch.write("tank.mtl", "newmtl paint\nmap_Kd paint.png\n");
        std::string obj = "mtllib tank.mtl\nusemtl paint\nvt 0 0\n";
        const Vehicle tank = blockTank();
        for (TriangleNumber i = 0; i < tank.mesh().triangleCount(); ++i) {
            for (int corner = 0; corner < 3; ++corner) {
                const glm::vec3 centimetres = tank.mesh().positions[tank.mesh().triangles[i][corner]] * 100.0F;
                obj += fmt::format("v {} {} {}\n", centimetres.x, centimetres.y, centimetres.z);
            }
            obj += "f -3/1 -2/1 -1/1\n";
        }
        walkThrough(scratch.write("tank.obj", obj), "7.50 m long, 3.00 m wide, 2.00 m high", {0.6, 1.6, 1.5});
    }
};

GLACIS_TEST(FirstShotTest);

} // namespace glacis::test

#include "FirstShotTest.moc"
