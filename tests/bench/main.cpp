#include "editor/import/ModelReader.h"
#include "editor/render/qt3d/SceneWindow.h"
#include "sim/format/Json.h"
#include "tests/bench/Rows.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

namespace glacis::bench {
namespace {

class MedianReporter : public benchmark::ConsoleReporter {
public:
    MedianReporter() : ConsoleReporter(OO_None) {}

    Medians medians;

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median" || (run.repetitions == 1 && !run.error_occurred)) {
                medians[run.run_name.function_name] = run.GetAdjustedRealTime();
                ConsoleReporter::ReportRuns({run});
            }
        }
    }
};

int runBenchmarks(const Path& output, const std::string& filter) {
    std::array<std::string, 3> options{"glacis-bench", "--benchmark_repetitions=7", "--benchmark_time_unit=ms"};
    std::array<char*, 3> arguments{options[0].data(), options[1].data(), options[2].data()};
    int count = arguments.size();
    benchmark::Initialize(&count, arguments.data());
    std::vector<Row> rows = registerPaintBenchmarks();
    std::ranges::move(registerImportBenchmarks(), std::back_inserter(rows));
    std::ranges::move(registerMapBenchmarks(), std::back_inserter(rows));
    std::ranges::move(registerLevelBenchmarks(output.parent_path()), std::back_inserter(rows));
    std::ranges::move(registerWorldBenchmarks(), std::back_inserter(rows));
    std::ranges::move(registerNetBenchmarks(), std::back_inserter(rows));
    std::ranges::move(registerPickBenchmarks(), std::back_inserter(rows));
    MedianReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter, filter);

    Json table = Json::array();
    fmt::print("\n{:<24} {:>10} {:<4} {:>8}\n", "Name", "Value", "", "Target");
    for (const Row& row : rows) {
        double value = 0;
        try {
            value = row.value(reporter.medians);
        } catch (const std::out_of_range&) {
            fmt::print("{:<24} {:>10}\n", row.name, "not run");
            continue;
        }
        const bool met =
            row.better == Better::Lower ? value <= row.target.value_or(value) : value >= row.target.value_or(value);
        fmt::print("{:<24} {:>10.2f} {:<4} {:>8}  {}\n", row.name, value, row.unit,
                   row.target ? fmt::format("{} {}", row.better == Better::Lower ? "<=" : ">=", *row.target) : "",
                   !row.target ? ""
                   : met       ? "met"
                               : "MISSED");
        if (row.target) {
            table.push_back(
                {{"name", row.name}, {"value", value}, {"unit", row.unit}, {"target", *row.target}, {"met", met}});
        }
    }
    if (const Result<> written = writeFileAtomically(output, formatJson(table)); !written) {
        fmt::print(stderr, "{}: {}\n", output.string(), written.error().message);
        return 2;
    }
    return 0;
}

} // namespace
} // namespace glacis::bench

int main(int argc, char** argv) {
    glacis::serveModelReaderIfAsked(argc, argv);
    if (argc < 2 || argc > 3) {
        fmt::print(stderr, "Usage: glacis-bench OUT.json [REGEX]\n");
        return 2;
    }
    glacis::prepareRendering();
    const QGuiApplication application(argc, argv);
    return glacis::bench::runBenchmarks(argv[1], argc == 3 ? argv[2] : ".");
}
