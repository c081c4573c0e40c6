#include "editor/core/Image.h"
#include "editor/import/PreparedSource.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/ballistics/Solver.h"
#include "sim/core/Random.h"
#include "sim/format/VehicleFile.h"
#include "sim/model/Measures.h"
#include "tests/support/Cli.h"
#include "tests/support/Tanks.h"

#include <set>

namespace glacis::test {

class ExportTest : public QObject {
    Q_OBJECT

    static Json gltfOf(const Path& file) { return Json::parse(readGltfJson(file).value()); }
    static std::vector<Json> nodesTagged(const Json& gltf, const std::string& what) {
        std::vector<Json> nodes;
        std::ranges::copy_if(gltf.at("nodes"), std::back_inserter(nodes), [&](const Json& node) {
            return node.value(Json::json_pointer("/extras/glacis"), "") == what;
        });
        return nodes;
    }

    /// Exports t.gvehicle, imports that, and fires at both.
    static Vehicle roundTrip(const Scratch& scratch) {
        cliJson(scratch, "export t.gvehicle -o out.glb");
        QTest::qCompare(faultsInGltf(scratch / "out.glb") + faultsAgainst("vehicle-export", {scratch / "out.json"}),
                        QString(), "faults", "none", __FILE__, __LINE__);
        const Vehicle before = loadVehicle(scratch / "t.gvehicle").value();
        const Target old = targetOf(before, {35, 8});
        std::filesystem::remove(scratch / "glass.json");
        cliJson(scratch, "import out.glb -o back.gvehicle");
        Vehicle after = loadVehicle(scratch / "back.gvehicle").value();
        const Target fresh = targetOf(after, {35, 8});
        const ShotParameters parameters = loadShotParameters({}).value();
        const Bounds bounds = boundsInUse(before, measureParts(before));
        Random random(1);
        std::size_t hits = 0;
        std::size_t differing = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec3 way = towardBearing(random.between(0, 360), random.between(-50, 20));
            const Ray ray{glm::mix(bounds.min, bounds.max,
                                   Vec3(random.between(0, 1), random.between(0, 1), random.between(0, 1))) -
                              way * 30.0,
                          way};
            const ShotResult a = resolveShot(old, parameters, ray);
            const ShotResult b = resolveShot(fresh, parameters, ray);
            const auto alike = [](const Layer& x, const Layer& y) {
                return x.name == y.name && x.materialFactor == y.materialFactor &&
                       glm::distance(x.point, y.point) < 1e-3;
            };
            differing += a.outcome == b.outcome && std::abs(a.chance - b.chance) < 1e-3 &&
                                 std::ranges::equal(a.layers, b.layers, alike)
                             ? 0
                             : 1;
            hits += a.layers.empty() ? 0 : 1;
        }
        QTest::qVerify(hits > 500 && differing == 0, "the same shots",
                       qPrintable(QString("%1 hit, %2 differ").arg(hits).arg(differing)), __FILE__, __LINE__);
        return after;
    }

private Q_SLOTS:
    void aVehicleComesBackTheSame() {
        const Scratch scratch;
        Vehicle tank = makePanzerIv();
        tank.name = "Танк \"a\"";
        tank.plates[0].material = {{}, scratch.write("glass.json", R"({"factor": 0.4, "density_kg_m3": 2500})")};
        tank.plates[0].properties = {{"mm", "mine"}, {"user.x", ""}, {"sound", "<clang>"}};
        tank.parts[1].name = "front_wheel";
        tank.parts[1].properties = {{"crew", "3"}};
        tank.boxes[0].rotationDeg = {5, -20, 10};
        tank.specs.hitPoints = 777;
        tank.shots = {{tank.newId<SavedShot>(), headOn}};
        addCaps(tank, {{{{0, 3, 0}, {1, 3, 0}, {0, 3, 1}}, tank.root(), tank.plates[1].id}});
        must(saveVehicle(tank, scratch / "t.gvehicle"));
        const Vehicle back = roundTrip(scratch);
        QVERIFY(back.name == tank.name);
        QVERIFY(back.specs == tank.specs);
        QVERIFY(back.shots.at(0).ray == headOn);
        QVERIFY(back.mesh().triangleCount() == tank.mesh().triangleCount());
        QVERIFY(back.capNode);
        QVERIFY(back.mesh().pieces.back().count == 1);
        QVERIFY(std::ranges::equal(back.plates, tank.plates, [](const Plate& a, const Plate& b) {
            return a.name == b.name && a.kind == b.kind && a.properties == b.properties;
        }));
        QVERIFY(std::ranges::equal(back.parts, tank.parts, [](const Part& a, const Part& b) {
            return a.name == b.name && a.joint == b.joint && a.properties == b.properties &&
                   glm::distance(a.pivotM, b.pivotM) < 1e-9 &&
                   glm::distance(a.muzzleM.value_or(Vec3(0)), b.muzzleM.value_or(Vec3(0))) < 1e-9;
        }));
        VERIFY_NEAR(back.boxes.at(0).rotationDeg, Vec3(5, -20, 10), 1e-6);
        VERIFY_NEAR(back.suspension.back().positionM, tank.suspension.back().positionM, 1e-9);

        const Json gltf = gltfOf(scratch / "out.glb");
        QCOMPARE(nodesTagged(gltf, "suspension").size(), 16U);
        QCOMPARE(nodesTagged(gltf, "hitbox").size(), tank.boxes.size());
        QVERIFY(
            std::ranges::none_of(gltf.at("nodes"), [](const Json& node) { return node.at("name") == "front_wheel"; }));
        QVERIFY(std::ranges::any_of(nodesTagged(gltf, "plate"), [&](const Json& node) {
            const Json& extras = node.at("extras");
            return extras.value("sound", "") == "<clang>" && extras.at("mm") == tank.plates[0].thicknessMm &&
                   extras.at("material") == "glass" && extras.at("kind") == "main";
        }));
        QCOMPARE(cliJson(scratch, "import out.glb -o plain.gvehicle --as-is").at("plates").size(), 0U);
    }

    void anArmourMeshStaysUnseen() {
        const Scratch scratch;
        Vehicle tank = Mockup()
                           .add("Skin", cuboid({0, 1, 0}, {3, 2, 6}))
                           .add("Shell", cuboid({0, 1, 0}, {2.9, 1.9, 5.9}), 40)
                           .vehicle();
        tank.armourNodes = {tank.mesh().pieces.back().node};
        must(saveVehicle(tank, scratch / "t.gvehicle"));
        const Vehicle back = roundTrip(scratch);
        QVERIFY(!back.isOnArmourMesh(0));
        QVERIFY(back.isOnArmourMesh(12));
        QVERIFY(gltfOf(scratch / "out.glb").at("materials").back().at("alphaMode") == "MASK");
    }

    void realModelsKeepTheirShotsAndTextures() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        for (const char* model : {"tank-j/scene.gltf", "kv1-goyko/KV.obj"}) {
            cliJson(scratch, QString("import \"%1\" -o t.gvehicle").arg((corpusFolder() / "models" / model).c_str()));
            cliJson(scratch, "armour t.gvehicle --auto medium");
            QCOMPARE(roundTrip(scratch).model->textures.size(),
                     loadVehicle(scratch / "t.gvehicle")->model->textures.size());
        }
    }

    void aLevelHasAllThatWasPlaced() {
        const Scratch scratch;
        const Json info = cliJson(scratch, "sample valley -o v.glevel");
        cliJson(scratch, "export v.glevel -o out.glb");
        QCOMPARE(faultsInGltf(scratch / "out.glb") + faultsAgainst("level-export", {scratch / "out.json"}), "");
        const Json gltf = gltfOf(scratch / "out.glb");
        const Json json = readJsonFile(scratch / "out.json").value();
        for (const auto& [what, key] :
             {std::pair("terrain", "chunks"), {"unit", "units"}, {"road", "roads"}, {"marker", "markers"}}) {
            QCOMPARE(nodesTagged(gltf, what).size(), info.at(key).get<std::size_t>());
        }
        std::size_t instances = 0;
        for (const Json& kind : nodesTagged(gltf, "kind")) {
            std::set<Json> meshes;
            std::ranges::for_each(kind.at("children"), [&](const Json& child) {
                meshes.insert(gltf["nodes"].at(child.get<std::size_t>()).at("mesh"));
            });
            QCOMPARE(meshes.size(), 1U);
            instances += kind.at("children").size();
        }
        QCOMPARE(instances, info.at("trees").get<std::size_t>() + info.at("props").get<std::size_t>());

        // The maps agree with a point of the road.
        const Json& point = json["roads"][0]["points"].at(3);
        const Json& terrain = json["terrain"];
        const std::size_t pixel = point[2].get<std::size_t>() * 1281 + point[0].get<std::size_t>();
        QVERIFY(terrain["surfaces"].at(7)["name"] == "asphalt");
        QVERIFY(terrain["surfaces"][7]["channel"] == "g");
        QVERIFY(decodeImage(contentOf(scratch / terrain["surfaces"][7]["map"]))->pixels.at(pixel).g > 240);
        const double share = decodeImage(contentOf(scratch / terrain["heightmap"]))->pixels.at(pixel).r / 255.0;
        VERIFY_NEAR(
            std::lerp(terrain["height_range_m"][0].get<double>(), terrain["height_range_m"][1].get<double>(), share),
            point[1].get<double>(), 0.7);
    }

    void nothingOfTheUsersIsWrittenOver() {
        const Scratch scratch;
        scratch.write("shell.json", contentOf(sourceFolder() / "resources/shells/75mm-m61.json"));
        cliJson(scratch, "sample t-34-85 -o t.gvehicle");
        cliJson(scratch, "level new l.glevel --chunks 1x1");
        cliJson(scratch, "export l.glevel -o art.glb");
        cliJson(scratch, "import art.glb -o a.gvehicle --as-is");
        const auto before = scratch.contents();
        for (const auto& [line, cause] : {std::pair("export t.gvehicle -o shell.glb", "shell.json"),
                                          {"export a.gvehicle -o art.glb", "imported from"},
                                          {"export t.gvehicle -o t.gvehicle", ".glb"},
                                          {"export t.gvehicle -o no/t.glb", "no/t.glb"},
                                          {"export shell.json -o s.glb", "shell.json"}}) {
            const CliRun run = runCli(scratch, line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, cause);
            QVERIFY(scratch.contents() == before);
        }
    }

    void theValidatorCanFail() {
        const Scratch scratch;
        VERIFY_CONTAINS(
            faultsInGltf(scratch.write("bad.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 3}]})")),
            "/nodes/0/mesh");
    }
};

GLACIS_TEST(ExportTest);

} // namespace glacis::test

#include "ExportTest.moc"
