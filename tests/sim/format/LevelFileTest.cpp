#include "editor/level/LevelProblem.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/terrain/PaintEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/format/level/LevelFile.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

#include <QProcess>

namespace glacis::test {

class LevelFileTest : public QObject {
    Q_OBJECT

    static Level wholeLevel(const Scratch& scratch) {
        Level level = levelOf({3, 3}, [](const Vec2& at) { return std::sin(at.x / 9) + at.y * 0.01; });
        level.name = "<b>Höhe</b> \"7\"";
        level.waterM = -0.5;
        paintSurface(level.terrain, {Surface::Sand}, {6, 1}, {16, 16});
        scatter(level, level.terrain, {}, {{kindNamed(level, "oak")}}, 1).value();
        addRoad(level, {.pointsM = {{1, 1}, {20, 30}}});
        addUnit(level, {.vehicle = {{}, scratch / "tanks/gone.gvehicle"},
                        .atM = {10, 10},
                        .waypointsM = {{3, 4}},
                        .properties = {{"a", "b"}}})
            .value();
        addMarker(level, {.kind = MarkerKind::Objective, .shape = ZoneShape::Rectangle, .atM = {12, 30}});
        keepStamp(level, {{0, 0}, {1, 0}}).value();
        return level;
    }

    static void raiseAt(Level& level, const Vec2& atM) {
        sculpt(level.terrain, {Sculpting::Raise, {4}, atHeight(atM, 0)});
    }

    static Path blobOfChunk(const Scratch& scratch, std::size_t index) {
        return scratch / "l.glevel.data" /
               Json::parse(contentOf(scratch / "l.glevel"))["chunks"][index]["blob"].get<std::string>();
    }

private Q_SLOTS:
    void everythingComesBack() {
        const Scratch scratch;
        const Level level = wholeLevel(scratch);
        must(saveLevel(level, scratch / "l.glevel"));
        const auto first = scratch.contents();
        const Level read = loadLevel(scratch / "l.glevel").value();
        QVERIFY(read.terrain == level.terrain);
        QVERIFY(read.roads == level.roads);
        QVERIFY(read.units == level.units);
        QVERIFY(read.markers == level.markers);
        QVERIFY(read.stamps == level.stamps);
        QVERIFY(read.waterM == level.waterM);
        QVERIFY(read.name == level.name);
        must(saveLevel(read, scratch / "l.glevel"));
        QVERIFY(scratch.contents() == first);
    }

    void aSaveWritesOnlyTheChunkThatChanged() {
        const Scratch scratch;
        Level level = wholeLevel(scratch);
        SavedChunks saved;
        must(saveLevel(level, scratch / "l.glevel", saved));
        const auto longAgo = std::filesystem::file_time_type::clock::now() - std::chrono::hours(5);
        for (const auto& entry : std::filesystem::directory_iterator(scratch / "l.glevel.data")) {
            std::filesystem::last_write_time(entry, longAgo);
        }
        raiseAt(level, {24, 24});
        must(saveLevel(level, scratch / "l.glevel", saved));
        QCOMPARE(std::ranges::count_if(std::filesystem::directory_iterator(scratch / "l.glevel.data"),
                                       [&](const auto& entry) { return entry.last_write_time() != longAgo; }),
                 1);
    }

    void aSaveAfterUndoOrALostFolderIsWhole() {
        const Scratch scratch;
        const Level before = wholeLevel(scratch);
        Level after = before;
        raiseAt(after, {24, 24});
        SavedChunks saved;
        for (const Level& level : {before, after, before}) {
            must(saveLevel(level, scratch / "l.glevel", saved));
            QVERIFY(loadLevel(scratch / "l.glevel")->terrain == level.terrain);
        }
        std::filesystem::remove_all(scratch / "l.glevel.data");
        must(saveLevel(before, scratch / "l.glevel", saved));
        QVERIFY(loadLevel(scratch / "l.glevel")->terrain == before.terrain);
    }

    void editsToNeighbouringChunksMergeInGit() {
        const Scratch scratch;
        const auto git = [&](const QString& line) {
            return QProcess::execute("git",
                                     QStringList{"-C", (scratch / "").c_str(), "-c", "user.name=Test", "-c",
                                                 "user.email=test@example.invalid", "-c", "commit.gpgsign=false"} +
                                         line.split(' '));
        };
        const auto commit = [&](const Level& level) {
            must(saveLevel(level, scratch / "l.glevel"));
            return git("add -A") + git("commit -q -m edit");
        };
        const Level base = wholeLevel(scratch);
        Level ours = base;
        Level theirs = base;
        Level both = base;
        raiseAt(ours, {8, 24});
        raiseAt(theirs, {24, 24});
        raiseAt(both, {8, 24});
        raiseAt(both, {24, 24});
        QCOMPARE(git("init -q -b ours"), 0);
        QCOMPARE(commit(base), 0);
        QCOMPARE(git("branch theirs"), 0);
        QCOMPARE(commit(ours), 0);
        QCOMPARE(git("checkout -q theirs"), 0);
        QCOMPARE(commit(theirs), 0);
        QCOMPARE(git("merge -q --no-edit ours"), 0);
        QVERIFY(loadLevel(scratch / "l.glevel")->terrain == both.terrain);
    }

    void whatIsMissingIsAProblemAndSurvivesASave() {
        const Scratch scratch;
        const Level level = wholeLevel(scratch);
        must(saveLevel(level, scratch / "l.glevel"));
        const Path blob = blobOfChunk(scratch, 4);
        std::filesystem::rename(blob, scratch / "aside");
        Level read = loadLevel(scratch / "l.glevel").value();
        QVERIFY(read.terrain.chunks.at({1, 1})->lost);
        VehicleCache vehicleCache;
        vehicleCache.loadFor(read);
        const std::vector<LevelProblem> problems = findLevelProblems({read, read.terrain, vehicleCache});
        for (const LevelFault fault : {LevelFault::MissingData, LevelFault::MissingVehicle}) {
            QCOMPARE(std::ranges::count(problems, fault, &LevelProblem::fault), 1);
        }
        read.name = "Edited";
        must(saveLevel(read, scratch / "l.glevel"));
        std::filesystem::rename(scratch / "aside", blob);
        const Level mended = loadLevel(scratch / "l.glevel").value();
        QVERIFY(mended.terrain == level.terrain);
        QVERIFY(mended.units == level.units);
    }

    void aDamagedBlobIsAPlaceholder() {
        const Scratch scratch;
        must(saveLevel(wholeLevel(scratch), scratch / "l.glevel"));
        std::filesystem::resize_file(blobOfChunk(scratch, 8), 20);
        QVERIFY(loadLevel(scratch / "l.glevel")->terrain.chunks.at({2, 2})->lost);
    }

    void aWrongFileIsRefusedWithItsCause() {
        const Scratch scratch;
        must(saveLevel(wholeLevel(scratch), scratch / "l.glevel"));
        const Json good = Json::parse(contentOf(scratch / "l.glevel"));
        for (const auto& [pointer, value, cause] :
             std::vector<std::tuple<std::string, Json, QString>>{{"/format_version", 99, "newer"},
                                                                 {"/tiles", 100'000, "tiles"},
                                                                 {"/cell_m", -1, "cell_m"},
                                                                 {"/chunks/0/at/0", 1e12, "at"},
                                                                 {"/chunks/0/blob", "../../x", "blob"},
                                                                 {"/units/0/role", "boss", "role"}}) {
            Json bad = good;
            bad[Json::json_pointer(pointer)] = value;
            const QString failure = failureOf(loadLevel(scratch.write("l.glevel", bad.dump())));
            VERIFY_CONTAINS(failure, "l.glevel");
            VERIFY_CONTAINS(failure, cause);
        }
    }
};

GLACIS_TEST(LevelFileTest);

} // namespace glacis::test

#include "LevelFileTest.moc"
