#include "editor/vehicle/VehicleInput.h"
#include "editor/vehicle/VehicleScene.h"
#include "editor/vehicle/armour/MarkTools.h"
#include "tests/bench/Rows.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>

namespace glacis::bench {
namespace {

/// Dabs with the default brush, from the press to the finished scene, each on fresh ground of a 1,002,000-triangle
/// ball 4 m across. The baseline makes the draw data afresh for every dab.
void paint(benchmark::State& state, bool keepsDrawData) {
    static VehicleSession session = test::sessionOf(test::Mockup().add("Ball", test::sphere({}, 2, 501)).vehicle());
    session.document.goToStep(0);
    session.view.shading = Shading::Armour;
    test::must(addActivePlate(session, 80));
    const ToolSettings tools{.tool = ToolKind::Brush};
    VehicleInput input(session, tools);
    VehicleDrawing drawing;
    const Scene before = vehicleScene(session, tools, {}, drawing);

    Random random(1);
    std::size_t changed = 0;
    for ([[maybe_unused]] auto dab : state) {
        const Pointer pointer{session.view.camera.viewportPx / 2.0 +
                              Vec2(random.between(-150, 150), random.between(-150, 150))};
        input.press(Button::Left, pointer);
        if (!keepsDrawData) {
            drawing = {};
        }
        const Scene scene = vehicleScene(session, tools, input.feedback(), drawing);

        state.PauseTiming();
        scene.models[0].tints.forEachDifference(before.models[0].tints, [&](std::size_t) { ++changed; });
        input.cancel();
        input.leave();
        vehicleScene(session, tools, {}, drawing);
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
