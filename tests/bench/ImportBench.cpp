#include "editor/import/ModelReader.h"
#include "sim/format/VehicleFile.h"
#include "tests/bench/Processes.h"
#include "tests/bench/Rows.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <benchmark/benchmark.h>

namespace glacis::bench {
namespace {

/// tank-j with no images, since the baseline reads none.
Path writeTankGeometry(const test::Scratch& scratch) {
    const Path folder = test::corpusFolder() / "models/tank-j";
    Json gltf = Json::parse(test::contentOf(folder / "scene.gltf"));
    for (Json& material : gltf["materials"]) {
        material = {{"name", material["name"]}};
    }
    gltf.erase("images");
    gltf.erase("textures");
    const std::string buffer = gltf["buffers"][0]["uri"];
    scratch.write(buffer, test::contentOf(folder / buffer));
    return scratch.write("scene.gltf", gltf.dump());
}

void importTank(benchmark::State& state, bool isBaseline) {
    const test::Scratch scratch;
    const Path file = writeTankGeometry(scratch);
    for ([[maybe_unused]] auto round : state) {
        Progress progress;
        const bool worked =
            isBaseline ? Assimp::Importer().ReadFile(file.string(), aiProcess_Triangulate) != nullptr
                       : importVehicle(readModels({file}, progress).value(), {}).value().suspension.size() == 10;
        if (!worked) {
            state.SkipWithError("The tank was not imported");
        }
    }
}

/// A turret, a gun, wheels and tracks, with every triangle cut into 256 and 120 bolts on the roof: 1,000,000 or more.
Path writeMillion(const test::Scratch& scratch) {
    test::Mockup mockup = test::wholeTank();
    for (int bolt = 0; bolt < 120; ++bolt) {
        mockup.add("Mesh",
                   test::cylinder({bolt % 2 == 0 ? 1.2 : -1.2, 1.61, bolt * 0.045 - 2.7}, axisY, 0.02, 0.02, 6));
    }
    Model model = *mockup.vehicle().model;
    while (model.mesh.triangles.size() < 1'000'000) {
        model = test::cutFinerAndReversed(model);
    }
    // As an exporter writes it, with shared corners.
    std::map<std::array<float, 3>, unsigned> numbers;
    std::vector<glm::vec3> positions;
    for (glm::uvec3& triangle : model.mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const glm::vec3 at = model.mesh.positions[triangle[corner]];
            const auto [entry, isNew] = numbers.try_emplace({at.x, at.y, at.z}, positions.size());
            if (isNew) {
                positions.push_back(at);
            }
            triangle[corner] = entry->second;
        }
    }
    model.mesh.positions = std::move(positions);
    return scratch.write("million.obj", test::objOf(model));
}

/// The whole of `glacis-cli import`. Its memory, with that of the reader that it starts, is sampled every 2 ms.
void importMillion(benchmark::State& state, const std::shared_ptr<double>& peakMb) {
    static const test::Scratch scratch;
    static const Path file = writeMillion(scratch);
    for ([[maybe_unused]] auto round : state) {
        QProcess process;
        process.start(test::programPath("glacis-cli").c_str(),
                      {"import", file.c_str(), "-o", (scratch / "v.gvehicle").c_str()});
        while (!process.waitForFinished(2) && process.state() != QProcess::NotRunning) {
            *peakMb = std::max(*peakMb, residentMb(std::to_string(process.processId())));
        }
    }
    const Result<Vehicle> vehicle = loadVehicle(scratch / "v.gvehicle");
    if (!vehicle || mainGun(*vehicle) == nullptr || vehicle->suspension.size() != 10) {
        state.SkipWithError("The model was not rigged");
        return;
    }
    state.counters["triangles"] = static_cast<double>(vehicle->mesh().triangles.size());
    std::filesystem::remove_all(scratch / "v.gvehicle.data");
}

} // namespace

std::vector<Row> registerImportBenchmarks() {
    const auto peakMb = std::make_shared<double>(0);
    benchmark::RegisterBenchmark("import_1m", importMillion, peakMb)->Iterations(1);
    std::vector<Row> rows{
        {"import_1m_s", "s", 5, [](const Medians& medians) { return medians.at("import_1m") / 1000; }},
        {"import_1m_mb", "MB", 1024,
         [peakMb](const Medians& medians) { return medians.at("import_1m") > 0 ? *peakMb : 0; }}};
    if (!isFile(test::corpusFolder() / "models/tank-j/scene.gltf")) {
        fmt::print("import_vs_assimp is left out, since the folder of real models is absent\n");
        return rows;
    }
    benchmark::RegisterBenchmark("import", importTank, false)->Iterations(5);
    benchmark::RegisterBenchmark("assimp", importTank, true)->Iterations(20);
    rows.push_back({"import_vs_assimp", "×", 15,
                    [](const Medians& medians) { return medians.at("import") / medians.at("assimp"); }});
    for (const char* name : {"import", "assimp"}) {
        rows.push_back(timeRow(name));
    }
    return rows;
}

} // namespace glacis::bench
