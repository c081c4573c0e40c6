#include "editor/level/LevelInput.h"
#include "editor/level/LevelScene.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/render/qt3d/SceneWindow.h"
#include "sim/format/level/LevelFile.h"
#include "tests/bench/DrawCalls.h"
#include "tests/bench/Processes.h"
#include "tests/bench/Rows.h"
#include "tests/support/Cli.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <benchmark/benchmark.h>
#include <malloc.h>

namespace glacis::bench {
namespace {

constexpr int bigSideChunks = 64;
constexpr int smallSideChunks = 8;

/// Both sizes have the same hills and the same density of trees: 200,000 on the big one.
const Level& hillyLevel(int sideChunks) {
    static std::map<int, Level> made;
    if (!made.contains(sideChunks)) {
        Level level = newLevel({sideChunks, sideChunks}, 64, 1, {Relief::Hills, 1, 60, 400}).value();
        addBuiltInKinds(level);
        paintEverywhere(level.terrain, naturalPaint(level));
        const std::size_t trees = std::size_t{200'000} * sideChunks * sideChunks / bigSideChunks / bigSideChunks;
        const Scattering how{
            .kinds = {test::kindNamed(level, "pine"), test::kindNamed(level, "oak"), test::kindNamed(level, "birch")},
            .count = trees};
        test::must(scatter(level, level.terrain, {}, how, 1).value() == trees ? Result<>()
                                                                              : fail("The trees did not fit"));
        made.emplace(sideChunks, std::move(level));
    }
    return made.at(sideChunks);
}

const Path& bigLevelFile() {
    static const test::Scratch scratch;
    static const Path file = scratch / "big.glevel";
    if (!isFile(file)) {
        test::must(saveLevel(hillyLevel(bigSideChunks), file));
    }
    return file;
}

void dabGround(benchmark::State& state, int sideChunks) {
    LevelSession session({hillyLevel(sideChunks), "New"});
    session.view.camera = session.cameraOn(Vec2(256), 300);
    LevelToolSettings tools{.tool = LevelToolKind::Sculpt, .brush = {32}};
    LevelInput input(session, tools);
    LevelDrawing drawing;
    levelScene(session, tools, input.feedback(), drawing, Quality::Low);
    double turn = 0;
    const auto heapKb = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1024; };
    const double beforeKb = heapKb();
    for ([[maybe_unused]] auto round : state) {
        turn += 2.4;
        const Pointer pointer{session.view.camera.viewportPx / 2.0 + Vec2(std::cos(turn), std::sin(turn)) * 90.0};
        input.press(Button::Left, pointer);
        input.release(Button::Left, pointer);
        benchmark::DoNotOptimize(levelScene(session, tools, input.feedback(), drawing, Quality::Low));
    }
    state.counters["kb_a_step"] = benchmark::Counter(heapKb() - beforeKb, benchmark::Counter::kAvgIterations);
    if (std::cmp_not_equal(session.document.currentStep(), state.iterations())) {
        state.SkipWithError("A dab changed nothing");
    }
}

void openBigLevel(benchmark::State& state) {
    const Path& file = bigLevelFile();
    for ([[maybe_unused]] auto round : state) {
        const LevelSession session({loadLevel(file).value(), "Open", file});
        benchmark::DoNotOptimize(session.ground());
    }
}

void saveBigLevel(benchmark::State& state, bool isBaseline) {
    const test::Scratch scratch;
    SavedChunks saved;
    Level level = loadLevel(bigLevelFile(), saved).value();
    for (int dab = 0; dab < 20; ++dab) {
        sculpt(level.terrain, {Sculpting::Raise, {32}, {1000 + dab * 10, 0, 1000}});
    }
    for ([[maybe_unused]] auto round : state) {
        test::must(saveLevel(level, isBaseline ? scratch / "whole.glevel" : bigLevelFile(), saved));
    }
}

struct SideFigures {
    double drawCalls = 0;
    double peakMb = 0;
    double idlePercent = 0;
    double exportMb = 0;
};

/// The camera moves and turns for every frame, as it does in flight.
void drawBigLevel(benchmark::State& state, const std::shared_ptr<SideFigures>& figures, const Path& frameFile) {
    Level level = hillyLevel(bigSideChunks);
    // Twenty villages of a hundred houses, along the line of flight.
    GridRect::ofSize(20, 100).forEach([&](GridPoint p) {
        const Vec2 atM =
            Vec2(520 + p.x * 170, 3450 - p.x * 170 + p.x % 3 * 150) + Vec2(p.z % 10, dividedDown(p.z, 10)) * 22.0;
        addShape(level, Building{.pointsM = {atM, atM + Vec2(12, 0), atM + Vec2(12, 8), atM + Vec2(0, 8)}}).value();
    });
    LevelSession session({level, "New"});
    LevelDrawing drawing;
    SceneWindow window;
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitFor([&] { return window.isExposed(); })) {
        state.SkipWithError("The window did not come up");
        return;
    }
    const LevelPictures pictures{
        .minimap = std::make_shared<const Image>(drawLevelMap(session.level(), session.ground(), 296))};
    int frame = 0;
    const auto draw = [&] {
        Camera& camera = session.view.camera;
        camera = {.azimuthDeg = 40 + ++frame * 0.3, .elevationDeg = 10, .distanceM = 280};
        camera.target += session.onGround(Vec2(400 + frame * 2, 3700 - frame * 2)) + axisY * 50.0 - camera.eye();
        const std::size_t before = drawCallCount();
        window.present(levelScene(session, {}, {}, drawing, Quality::Low, pictures), Quality::Low);
        return static_cast<double>(drawCallCount() - before);
    };
    draw();
    for ([[maybe_unused]] auto round : state) {
        figures->drawCalls = std::max(figures->drawCalls, draw());
    }
    if (figures->drawCalls == 0) {
        state.SkipWithError("No draw call was counted");
    }
    window.capture().save(frameFile.c_str());
}

/// The program itself, with the big level open: its memory until it comes to rest, and then its share of a core.
void leaveWindowAlone(benchmark::State& state, const std::shared_ptr<SideFigures>& figures) {
    const test::Scratch scratch;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", (scratch / "settings").c_str());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(test::programPath("glacis").c_str(), {"--quality", "low", bigLevelFile().c_str()});
    const std::string id = std::to_string(process.processId());
    const auto shareOver = [&](int ms) {
        const double before = processorSeconds(id);
        const QDeadlineTimer deadline(ms);
        while (!deadline.hasExpired() && !process.waitForFinished(5)) {
            figures->peakMb = std::max(figures->peakMb, residentMb(id));
        }
        return (processorSeconds(id) - before) * 100'000 / ms;
    };
    for (int round = 0; round < 30 && shareOver(1500) > 10; ++round) {
    }
    for ([[maybe_unused]] auto round : state) {
        figures->idlePercent = std::max(figures->idlePercent, shareOver(3000));
    }
    if (process.state() != QProcess::Running) {
        state.SkipWithError("The window did not stay open");
    }
    process.kill();
    process.waitForFinished();
}

/// The whole of `glacis-cli export`. Its memory is sampled every 2 ms.
void exportBigLevel(benchmark::State& state, const std::shared_ptr<SideFigures>& figures) {
    const test::Scratch scratch;
    const Path& file = bigLevelFile();
    for ([[maybe_unused]] auto round : state) {
        QProcess process;
        process.start(test::programPath("glacis-cli").c_str(),
                      {"export", file.c_str(), "-o", (scratch / "big.glb").c_str()});
        while (!process.waitForFinished(2) && process.state() != QProcess::NotRunning) {
            figures->exportMb = std::max(figures->exportMb, residentMb(std::to_string(process.processId())));
        }
    }
    if (!isFile(scratch / "big.glb")) {
        state.SkipWithError("The export failed");
    }
}

/// The whole of `glacis-cli level features`, on a real village of 726 buildings with cells of 2 m.
void addVillage(benchmark::State& state) {
    const test::Scratch scratch;
    const Path village = test::corpusFolder() / "places/neudrossenfeld";
    const auto run = [&](const QStringList& arguments) {
        return test::runProgram(scratch / "", test::programPath("glacis-cli"), arguments).status == 0;
    };
    bool isDone = run({"level", "import", (village / "heights.tif").c_str(), "-o", "v.glevel", "--resample", "2"});
    for ([[maybe_unused]] auto round : state) {
        isDone = isDone && run({"level", "features", "v.glevel", (village / "map.osm").c_str()});
    }
    if (!isDone) {
        state.SkipWithError("The village could not be made. It needs the folder of real places");
    }
}

} // namespace

std::vector<Row> registerLevelBenchmarks(const Path& folder) {
    const auto figures = std::make_shared<SideFigures>();
    benchmark::RegisterBenchmark("dab", dabGround, bigSideChunks)->Iterations(60);
    benchmark::RegisterBenchmark("dab_small", dabGround, smallSideChunks)->Iterations(60);
    benchmark::RegisterBenchmark("level_open", openBigLevel)->Iterations(1);
    benchmark::RegisterBenchmark("level_save", saveBigLevel, false)->Iterations(1);
    benchmark::RegisterBenchmark("level_save_all", saveBigLevel, true)->Iterations(1);
    benchmark::RegisterBenchmark("level_frame", drawBigLevel, figures, folder / "level-frame.png")->Iterations(20);
    benchmark::RegisterBenchmark("idle", leaveWindowAlone, figures)->Iterations(1)->Repetitions(2);
    benchmark::RegisterBenchmark("export_level", exportBigLevel, figures)->Iterations(1)->Repetitions(1);
    benchmark::RegisterBenchmark("features", addVillage)->Iterations(1);
    const auto after = [figures](const char* name, double SideFigures::* figure) {
        return [=](const Medians& medians) { return medians.at(name) > 0 ? *figures.*figure : 0; };
    };
    return {
        timeRow("dab", 4),
        timeRow("dab_small"),
        {"dab_growth", "×", 1.5, [](const Medians& medians) { return medians.at("dab") / medians.at("dab_small"); }},
        {"level_open_s", "s", 1, [](const Medians& medians) { return medians.at("level_open") / 1000; }},
        {"level_mb", "MB", 1024, after("idle", &SideFigures::peakMb)},
        timeRow("level_save", 200),
        timeRow("level_save_all"),
        {"level_draw_calls", "", 300, after("level_frame", &SideFigures::drawCalls)},
        timeRow("level_frame", 100),
        {"export_level_s", "s", 6, [](const Medians& medians) { return medians.at("export_level") / 1000; }},
        {"export_level_mb", "MB", 800, after("export_level", &SideFigures::exportMb)},
        {"features_s", "s", 3, [](const Medians& medians) { return medians.at("features") / 1000; }},
        {"idle_cpu_percent", "%", 5, after("idle", &SideFigures::idlePercent)}};
}

} // namespace glacis::bench
