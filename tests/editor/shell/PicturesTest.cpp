#include "tests/editor/shell/User.h"

namespace glacis::test {

/// Holds each workspace's viewport to a small picture in `pictures/`. After a change that is meant to show, run these
/// with GLACIS_NEW_PICTURES=1, and look at the pictures that they write.
class PicturesTest : public QObject {
    Q_OBJECT

    static void verifyLooksLike(User& user, const char* name) {
        user.moveTo({1, 1});
        const Viewport& viewport = user.window().viewport();
        const QImage seen = user.screen()
                                .copy(QRect(viewport.mapToGlobal(QPoint()), viewport.size()))
                                .scaled(192, 128, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QString file = pathText(sourceFolder() / "tests/editor/shell/pictures" / name) + ".png";
        if (qEnvironmentVariableIsSet("GLACIS_NEW_PICTURES")) {
            QVERIFY(seen.save(file));
        }
        const QImage reference(file);
        QCOMPARE(reference.size(), seen.size());
        int unlike = 0;
        for (int i = 0; i < seen.width() * seen.height(); ++i) {
            const QColor own = seen.pixelColor(i % seen.width(), i / seen.width());
            const QColor other = reference.pixelColor(i % seen.width(), i / seen.width());
            unlike += std::max({std::abs(own.red() - other.red()), std::abs(own.green() - other.green()),
                                std::abs(own.blue() - other.blue())}) > 20
                          ? 1
                          : 0;
        }
        // Renderers differ a little at edges, and a missing turret or label is more than this.
        QVERIFY2(unlike < seen.width() * seen.height() / 200,
                 qPrintable(QString("%1: %2 pixels differ").arg(name).arg(unlike)));
    }

private Q_SLOTS:
    void theVehicleWorkspace() {
        User user;
        user.clickButton("T-34-85");
        verifyLooksLike(user, "vehicle-textured");
        user.clickButton("Armour");
        verifyLooksLike(user, "vehicle-armour");
        user.clickButton("Protection");
        verifyLooksLike(user, "vehicle-protection");
    }

    void theLevelWorkspace() {
        User user;
        user.levels().openSample(SampleLevel::Valley);
        user.settle();
        verifyLooksLike(user, "level-plain");
        user.clickButton("Climb");
        verifyLooksLike(user, "level-climb");
    }

    void thePlayWorkspace() {
        User user;
        user.play().replaySample("duel");
        User::waitUntil("the run", [&] { return user.play().session() != nullptr; });
        user.play().current()->prepareScreenshot();
        user.play().invalidate();
        verifyLooksLike(user, "play-duel");
    }
};

GLACIS_TEST(PicturesTest);

} // namespace glacis::test

#include "PicturesTest.moc"
