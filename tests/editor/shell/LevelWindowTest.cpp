#include "editor/export/HeightExport.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/editor/shell/User.h"
#include "tests/support/Levels.h"

namespace glacis::test {

class LevelWindowTest : public QObject {
    Q_OBJECT

    static LevelSession& sessionOf(User& user) { return *user.levels().session(); }
    static QPoint pixelAt(User& user, const Vec2& pointM) { return user.pixelOf(sessionOf(user).onGround(pointM)); }
    static void type(User& user, const QString& field, const QString& text) {
        user.click(user.centreOf(user.named(field)));
        user.enter(text);
    }

private Q_SLOTS:
    void fromAHeightmapToASavedBattlefield() {
        const Scratch scratch;
        Terrain survey = levelOf({4, 4}, [](const Vec2& at) { return 300 + at.x * 0.1; }).terrain;
        survey.cellM = 30;
        exportHeights(survey, planHeightExport(survey, HeightFormat::Asc).value(), scratch / "survey.asc").value();
        User user;
        user.drop(scratch / "survey.asc");
        user.clickButton("500 m");
        QVERIFY(user.sees("501 × 501 samples"));
        user.clickButton("Import");
        const auto level = [&]() -> const Level& { return sessionOf(user).level(); };
        QCOMPARE(level().terrain.chunks.size(), 64U);
        const QColor grass = user.colourAt(pixelAt(user, {250, 250}));
        QVERIFY(grass.green() > grass.red());
        QVERIFY(grass.green() > grass.blue() + 25);

        user.clickButton("Chunks");
        user.click(pixelAt(user, {220, -30}));
        QVERIFY(level().terrain.chunks.at({3, -1}));

        user.clickButton("Sculpt");
        type(user, "Radius", "30");
        type(user, "Strength", "100");
        user.drag(pixelAt(user, {100, 250}), pixelAt(user, {400, 250}));
        QVERIFY(sessionOf(user).onGround({250, 250}).y > sessionOf(user).onGround({250, 400}).y + 3);

        user.clickButton("Paint");
        for (const auto& [lowest, surface] : {std::pair("9000", Surface::Grass), {"any", Surface::Dirt}}) {
            type(user, "Above", lowest);
            user.drag(pixelAt(user, {400, 400}), pixelAt(user, {420, 400}));
            QCOMPARE(groundAt(sessionOf(user).ground(), {410, 400})->mix.strongest(), surface);
        }

        user.clickButton("Road");
        user.click(pixelAt(user, {60, 60}));
        user.click(pixelAt(user, {60, 420}));
        QCOMPARE(groundAt(sessionOf(user).ground(), level().roads.at(0).pointsM.at(1))->mix.strongest(), Surface::Road);

        user.clickButton("Sight");
        user.click(pixelAt(user, {250, 120}));
        const QColor seen = user.colourAt(pixelAt(user, {330, 150}));
        const QColor hidden = user.colourAt(pixelAt(user, {250, 370}));
        QVERIFY(seen.red() > seen.blue() + 60);
        QVERIFY(hidden.blue() > hidden.red());
        user.clickButton("Plain");

        user.clickButton("Fill an area");
        user.clickButton("Fill the level");
        QVERIFY(objectsIn(level().terrain).size() > 2000);
        user.clickButton("Unit");
        user.click(user.rowOf("palette", "T-34-85"));
        user.click(pixelAt(user, {200, 400}));
        QCOMPARE(level().units.at(0).vehicle.builtIn, "t-34-85");
        type(user, "Heading", "45");
        QCOMPARE(level().units.at(0).headingDeg, 45);
        user.clickButton("Undo");

        const auto made = std::tuple(level().terrain, level().roads, level().units);
        user.clickButton("Save");
        user.find<QFileDialog>([](const QFileDialog&) { return true; });
        user.enter((scratch / "field").c_str());
        user.press("ctrl+w");
        user.drop(scratch / "field.glevel");
        QVERIFY(std::tuple(level().terrain, level().roads, level().units) == made);
    }

    void anEditToAVehicleShowsInTheLevelAndAProblemIsFixed() {
        const Scratch scratch;
        must(saveVehicle(makeT34(), scratch / "t.gvehicle"));
        Level level = levelOf({4, 4});
        const Reference<Vehicle> tank{{}, scratch / "t.gvehicle"};
        level.units.push_back({.id = level.newId<Unit>(), .name = "Stray", .vehicle = tank, .atM = {-30, 30}});
        must(saveLevel(level, scratch / "l.glevel"));
        User user;
        user.drop(scratch / "l.glevel");
        user.clickFix(qt(user.levels().problems().at(0).fixes.at(0).label));
        QVERIFY(sessionOf(user).level().units.at(0).atM.x > 0);

        user.drop(tank.file);
        type(user, "Name", "Renamed");
        user.clickTab("Level");
        VERIFY_CONTAINS(qt(sessionOf(user).vehicleCache[tank]->name), "Renamed");
    }
};

GLACIS_TEST(LevelWindowTest);

} // namespace glacis::test

#include "LevelWindowTest.moc"
