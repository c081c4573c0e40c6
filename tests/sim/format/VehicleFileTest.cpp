#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace glacis::test {

class VehicleFileTest : public QObject {
    Q_OBJECT

    static Vehicle armoured() {
        Vehicle vehicle = blockTank();
        markTriangles(vehicle, {0, 1, 2}, addBlankPlate(vehicle, 80));
        markTriangles(vehicle, {5}, addBlankPlate(vehicle, 20));
        return vehicle;
    }

    static Path savedWith(const Scratch& scratch, const std::function<void(Json&)>& change) {
        const Path file = scratch / "v.gvehicle";
        must(saveVehicle(armoured(), file));
        Json json = Json::parse(contentOf(file));
        change(json);
        return scratch.write("v.gvehicle", json.dump());
    }

private Q_SLOTS:
    void everythingComesBack() {
        const Scratch scratch;
        Vehicle vehicle = makeT34();
        vehicle.name = "<b>Т-34</b> \"a,b\"\n";
        vehicle.source = {.files = {scratch / "art/tank.glb"},
                          .armourFiles = {scratch / "art/armour.obj"},
                          .textureFolder = scratch / "maps",
                          .inputs = {{scratch / "art/tank.glb", "00ff"}},
                          .settings = {Axis::PlusZ, Axis::MinusX, 0.0254, {1, 2, 3}, {4, 5, 6}, 7, true},
                          .warnings = {{WarningKind::Rig, "A warning", {{0, 1, 2}, {3, 4, 5}}}}};
        vehicle.armourNodes = {1};
        vehicle.specs.hitPoints = 77;
        vehicle.specs.centreOfMassM = Vec3(0, 1, 0.5);
        vehicle.specs.mainWeapon().shells.push_back({.file = scratch / "he.json"});
        vehicle.parts[1].properties = {{"key", "value"}, {"Key", "other"}};
        vehicle.plates[0].material = {.file = scratch / "steel.json"};
        vehicle.boxes[0].rotationDeg = {1, 2, 3};
        setPose(vehicle, poseOf(vehicle, {12.5, 3}));
        putShot(vehicle,
                {.ray = rayAlong({1, 2, 30}, {0.1, 0.2, -3}).value(), .firing = {.rules = {"simple"}, .rangeM = 750}});
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));

        Result<Vehicle> loaded = loadVehicle(scratch / "v.gvehicle");
        VERIFY_OK(loaded);
        QVERIFY(loaded->mesh().positions == vehicle.mesh().positions);
        QVERIFY(loaded->mesh().triangles == vehicle.mesh().triangles);
        QVERIFY(loaded->mesh().uvs == vehicle.mesh().uvs);
        QVERIFY(loaded->mesh().normals == vehicle.mesh().normals);
        QVERIFY(*loaded->model->textures.at(0).image == *vehicle.model->textures.at(0).image);
        const auto before = scratch.contents();
        VERIFY_OK(saveVehicle(*loaded, scratch / "v.gvehicle"));
        QVERIFY(scratch.contents() == before);
        loaded->model = vehicle.model;
        QVERIFY(*loaded == vehicle);
    }

    void aFolderCanBeMoved() {
        const Scratch scratch;
        Vehicle vehicle = armoured();
        vehicle.plates[0].material = {.file = scratch.write("a/data/steel.json", "{}")};
        VERIFY_OK(saveVehicle(vehicle, scratch / "a/v.gvehicle"));
        std::filesystem::rename(scratch / "a", scratch / "b");
        QCOMPARE(loadVehicle(scratch / "b/v.gvehicle").value().plates[0].material.file, scratch / "b/data/steel.json");
    }

    void anUnchangedFileKeepsItsOwnLayout() {
        const Scratch scratch;
        const Path file = savedWith(scratch, [](Json&) {});
        scratch.write("v.gvehicle", "\xEF\xBB\xBF" + contentOf(file) + "\r\n");
        const auto before = scratch.contents();
        VERIFY_OK(saveVehicle(loadVehicle(file).value(), file));
        QVERIFY(scratch.contents() == before);
    }

    void unknownFieldsSurviveEdits() {
        const Scratch scratch;
        const Path file = savedWith(scratch, [](Json& json) {
            json["studio"] = {{"owner", "art"}};
            json["plates"][0]["gone"] = 1;
            json["plates"][1]["sound"] = "clang";
            json["parts"][0]["joint"]["motor"] = nullptr;
            json["model"]["nodes"][2]["lod"] = {1, 2};
        });
        Vehicle vehicle = loadVehicle(file).value();
        removePlate(vehicle, vehicle.plates[0].id);
        addBlankPlate(vehicle, 5);
        VERIFY_OK(saveVehicle(vehicle, file));
        const Json json = Json::parse(contentOf(file));
        QVERIFY(json["studio"]["owner"] == "art");
        QVERIFY(json["plates"][0]["sound"] == "clang");
        QVERIFY(json["model"]["nodes"][2]["lod"].size() == 2);
        QVERIFY(json["parts"][0]["joint"].contains("motor"));
        QVERIFY(json.dump().find("gone") == std::string::npos);
        QVERIFY(!json["plates"][1].contains("sound"));
    }

    void savingRemovesUnusedBlobsAndNothingElse() {
        const Scratch scratch;
        Vehicle vehicle = armoured();
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
        const Path notes = scratch.write("v.gvehicle.data/notes.zst", "mine");
        const auto before = scratch.contents();
        markTriangles(vehicle, {9}, vehicle.plates[0].id);
        VERIFY_OK(saveVehicle(vehicle, scratch / "v.gvehicle"));
        QCOMPARE(scratch.contents().size(), before.size());
        QVERIFY(scratch.contents() != before);
        QVERIFY(isFile(notes));
    }

    void aFailedSaveChangesNothing() {
        const Scratch scratch;
        VERIFY_OK(saveVehicle(armoured(), scratch / "v.gvehicle"));
        const auto before = scratch.contents();
        Vehicle edited = armoured();
        markTriangles(edited, {9}, edited.plates[0].id);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        // The first limit stops the new blob, and the second only the JSON.
        for (const rlim_t bytes : {8, 600}) {
            for (const char* name : {"v.gvehicle", "new.gvehicle"}) {
                const rlimit tight{bytes, usual.rlim_max};
                setrlimit(RLIMIT_FSIZE, &tight);
                const Result<> saved = saveVehicle(edited, scratch / name);
                setrlimit(RLIMIT_FSIZE, &usual);
                VERIFY_CONTAINS(failureOf(saved), QString(name) + ": cannot be written");
                QVERIFY(scratch.contents() == before);
            }
        }
        VERIFY_CONTAINS(failureOf(saveVehicle(edited, scratch / "nowhere/v.gvehicle")), "no such file or directory");
    }

    void aKillDuringASaveLeavesAWholeFile() {
        const Scratch scratch;
        const Path file = scratch / "v.gvehicle";
        const std::array vehicles{armoured(), Mockup().add("Ball", sphere({}, 1, 20), 50).vehicle()};
        must(saveVehicle(vehicles[0], file));
        Random random(9);
        for (int round = 0; round < 40; ++round) {
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0) {
                for (std::size_t turn = 0; turn < 10'000; ++turn) {
                    saveVehicle(vehicles[turn % 2], file);
                }
                std::_Exit(0);
            }
            QTest::qSleep(static_cast<int>(random.between(1, 25)));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            const Result<Vehicle> loaded = loadVehicle(file);
            VERIFY_OK(loaded);
            QVERIFY(std::ranges::count(vehicles, loaded->trianglePlate, &Vehicle::trianglePlate) == 1);
        }
    }

    void aDamagedBlobIsNamedAndASaveMendsIt() {
        const Scratch scratch;
        std::string blob;
        std::string other;
        const Path file = savedWith(scratch, [&](Json& json) {
            blob = "v.gvehicle.data/" + json["triangle_plates"].get<std::string>();
            other = "v.gvehicle.data/" + json["triangle_parts"].get<std::string>();
        });
        scratch.write(blob, contentOf(scratch / other));
        VERIFY_CONTAINS(failureOf(loadVehicle(file)), QString::fromStdString(blob) + ": it is damaged");
        VERIFY_OK(saveVehicle(armoured(), file));
        VERIFY_OK(loadVehicle(file));
        std::filesystem::remove(scratch / blob);
        VERIFY_CONTAINS(failureOf(loadVehicle(file)), QString::fromStdString(blob) + ": there is no such file");
    }

    void badFieldsAreRefusedByName() {
        for (const auto& [pointer, value, error] : std::vector<std::tuple<std::string, Json, QString>>{
                 {"/format_version", 3, "format_version is 3"},
                 {"/kind", "level", "not a Glacis vehicle"},
                 {"/model/mesh", "../../etc/passwd", "must be the name of a blob"},
                 {"/plates/0/thickness_mm", -3, "plates[0].thickness_mm"},
                 {"/plates/0/kind", "thick", "one of main, spaced"},
                 {"/plates/1/id", 2, "differ from the other ids"},
                 {"/plates", Json::array(), "not in the file"},
                 {"/parts/0/parent", 1, "must start with a hull"},
                 {"/model/nodes", Json::array(), "model.mesh"},
                 {"/pose", "left", "must be an object"}}) {
            const Scratch scratch;
            const QString message = failureOf(
                loadVehicle(savedWith(scratch, [&](Json& json) { json[Json::json_pointer(pointer)] = value; })));
            VERIFY_CONTAINS(message, "v.gvehicle: ");
            VERIFY_CONTAINS(message, error);
        }
    }

    void badTextIsRefusedWithItsCause() {
        for (const auto& [text, error] : std::map<std::string, QString>{{"", "empty"},
                                                                        {"{\"kind\": \"veh", "cut short"},
                                                                        {std::string(100'000, '['), "limit of 64"},
                                                                        {"{\n<<<<<<< HEAD\n", "merge conflict"},
                                                                        {"[1]", "not a Glacis vehicle"}}) {
            VERIFY_CONTAINS(failureOf(loadVehicle(Scratch().write("v.gvehicle", text))), error);
        }
    }
};

GLACIS_TEST(VehicleFileTest);

} // namespace glacis::test

#include "VehicleFileTest.moc"
