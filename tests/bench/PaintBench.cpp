#include "editor/scene/WorkbenchScene.h"
#include "editor/tools/MarkTools.h"
#include "editor/tools/VehicleInput.h"
#include "tests/bench/Rows.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>

namespace glacis::bench {
namespace {

/// Dabs with the default brush, from the press to the finished scene, each on fresh ground of a 1,002,000-triangle
/// ball 4 m across. The baseline makes the draw data afresh for every dab.
void paint(benchmark::State& state, bool keepsDrawData) {
    static Workbench bench = test::benchOf(test::Mockup().add("Ball", test::sphere({}, 2, 501)).vehicle());
    bench.document.goToStep(0);
    bench.view.shading = Shading::Armour;
    test::must(addActivePlate(bench, 80));
    const ToolSettings tools{.tool = ToolKind::Brush};
    VehicleInput input(bench, tools);
    VehicleDrawing drawing;
    const Scene before = workbenchScene(bench, tools, {}, drawing);

    Random random(1);
    std::size_t changed = 0;
    for ([[maybe_unused]] auto dab : state) {
        const Pointer pointer{bench.view.camera.viewportPx / 2.0 +
                              Vec2(random.between(-150, 150), random.between(-150, 150))};
        input.press(Button::Left, pointer);
        if (!keepsDrawData) {
            drawing = {};
        }
        const Scene scene = workbenchScene(bench, tools, input.feedback(), drawing);

        state.PauseTiming();
        scene.models[0].tints.forEachDifference(before.models[0].tints, [&](std::size_t) { ++changed; });
        input.cancel();
        input.leave();
        workbenchScene(bench, tools, {}, drawing);
        state.ResumeTiming();
    }
    state.counters["triangles"] = benchmark::Counter(static_cast<double>(changed), benchmark::Counter::kAvgIterations);
    if (changed == 0) {
        state.SkipWithError("The dabs changed nothing");
    }
}

} // namespace

std::vector<Row> registerPaintBenchmarks() {
    benchmark::RegisterBenchmark("paint", paint, true)->Iterations(100);
    benchmark::RegisterBenchmark("paint_afresh", paint, false)->Iterations(10);
    return {{"paint_ms", "ms", 8, [](const Medians& medians) { return medians.at("paint"); }}, timeRow("paint_afresh")};
}

} // namespace glacis::bench
