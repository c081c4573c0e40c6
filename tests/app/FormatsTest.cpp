#include "sim/format/Catalogue.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Levels.h"

namespace glacis::test {

/// The files in tests/formats are never written again: every later version must read them as they are.
class FormatsTest : public QObject {
    Q_OBJECT

    const Path kept_ = sourceFolder() / "tests/formats/1";

    static std::vector<Path> filesIn(const std::string& folder) {
        const std::filesystem::directory_iterator entries(sourceFolder() / "resources" / folder);
        return {begin(entries), end(entries)};
    }

private Q_SLOTS:
    void theBuiltInFilesAndTheKeptOnesFitTheirSchemas() {
        for (const auto& [schema, folder] : {std::pair("shell", "shells"),
                                             {"rules", "rules"},
                                             {"material", "materials"},
                                             {"preset", "presets"},
                                             {"trial", "trials"}}) {
            QCOMPARE(faultsAgainst(schema, filesIn(folder)), "");
        }
        for (const auto& [schema, file] : {std::pair("shell", "shell.json"),
                                           {"rules", "rules.json"},
                                           {"material", "material.json"},
                                           {"preset", "preset.json"},
                                           {"trial", "duel.gtrial"},
                                           {"vehicle-export", "tank-game.json"},
                                           {"level-export", "field-game.json"}}) {
            QCOMPARE(faultsAgainst(schema, {kept_ / file}), "");
        }
    }

    void whatIsSavedFitsItsSchema() {
        const Scratch scratch;
        cliJson(scratch, "sample panzer-iv-h -o a.gvehicle");
        cliJson(scratch, "sample valley -o a.glevel");
        must(saveTrial(loadTrial(kept_ / "duel.gtrial").value(), scratch / "a.gtrial"));
        QCOMPARE(faultsAgainst("vehicle", {scratch / "a.gvehicle", kept_ / "tank.gvehicle"}), "");
        QCOMPARE(faultsAgainst("level", {scratch / "a.glevel", kept_ / "field.glevel"}), "");
        QCOMPARE(faultsAgainst("trial", {scratch / "a.gtrial"}), "");
        Json wrong = readJsonFile(scratch / "a.gvehicle").value();
        wrong["model"]["mesh"] = "../mesh.zst";
        VERIFY_CONTAINS(faultsAgainst("vehicle", {scratch.write("wrong.json", wrong.dump())}), "model/mesh");
    }

    void theKeptFilesOpenWhole() {
        const Vehicle tank = loadVehicle(kept_ / "tank.gvehicle").value();
        QVERIFY(!tank.unknownFields);
        QVERIFY(tank.suspension.size() == 10);
        QVERIFY(tank.shots.size() == 1);
        QCOMPARE(Catalogue<Material>::load(findByName(tank.plates, "Turret")->material)->factor, 0.8);
        QCOMPARE(Catalogue<Shell>::load(tank.specs.mainWeapon().shells.at(0))->calibreMm, 57);
        const Level field = loadLevel(kept_ / "field.glevel").value();
        VERIFY_OK(checkNothingIsLost(field));
        QVERIFY(!field.unknownFields);
        QVERIFY(field.roads.size() == 1);
        QVERIFY(field.markers.at(0).properties.at("score") == "10");
        QVERIFY(field.units.at(0).vehicle.file == kept_ / "tank.gvehicle");
        QCOMPARE(objectsIn(field.terrain).size(), 12U);
        QCOMPARE(Catalogue<Rules>::load(field.rules)->rollSpread, 0.1);
        QCOMPARE(Catalogue<ArmourPreset>::load({{}, kept_ / "preset.json"})->mantletMm, 60);
        const Scratch scratch;
        QVERIFY(cliJson(scratch, QString("run \"%1\"").arg((kept_ / "duel.gtrial").c_str())).at("failed").empty());
        QCOMPARE(cliJson(scratch, QString("import \"%1\" -o t.gvehicle").arg((kept_ / "tank-game.glb").c_str()))
                     .at("plates")
                     .size(),
                 tank.plates.size());
    }

    void saveAsTakesTheDataAndKeepsTheReferences() {
        const Scratch scratch;
        std::filesystem::copy(kept_, scratch / "old", std::filesystem::copy_options::recursive);
        std::filesystem::create_directories(scratch / "new/deep");
        must(saveLevel(loadLevel(scratch / "old/field.glevel").value(), scratch / "new/deep/f.glevel"));
        must(saveVehicle(loadVehicle(scratch / "old/tank.gvehicle").value(), scratch / "new/t.gvehicle"));
        std::filesystem::remove_all(scratch / "old/field.glevel.data");
        std::filesystem::remove_all(scratch / "old/tank.gvehicle.data");
        const Level moved = loadLevel(scratch / "new/deep/f.glevel").value();
        VERIFY_OK(checkNothingIsLost(moved));
        VERIFY_CONTAINS(contentOf(scratch / "new/deep/f.glevel").c_str(), "\"../../old/tank.gvehicle\"");
        VERIFY_OK(Catalogue<Shell>::load(loadVehicle(scratch / "new/t.gvehicle")->specs.mainWeapon().shells.at(0)));
    }

    void theKeptFilesOfVersion2OpenWhole() {
        const Level farm = loadLevel(sourceFolder() / "tests/formats/2/farm.glevel").value();
        VERIFY_OK(checkNothingIsLost(farm));
        QVERIFY(!farm.unknownFields);
        QCOMPARE(farm.buildings.at(0).roof, Roof::Hipped);
        QCOMPARE(farm.waters.at(1).levelM, -1);
        QCOMPARE(farm.fences.at(0).kind, FenceKind::Hedge);
        QCOMPARE(farm.surfaces.type(farm.plots.at(0).surface).name, "clay");
        QVERIFY(farm.surfaces.types.at(7).images.colour->starts_with("\x89PNG"));
        QCOMPARE(farm.surfaces.type(groundAt(farm.terrain, {2, 2})->mix.strongest()).name, "clay");
        QCOMPARE(farm.placedPrefabs.size(), 1U);
        QCOMPARE(loadPrefab(farm.prefabs.at(0).file).value()->buildings.at(0).heightM, 4);

        const Vehicle tank = loadVehicle(sourceFolder() / "tests/formats/2/tank.gvehicle").value();
        QVERIFY(!tank.unknownFields);
        QCOMPARE(tank.specs.weapons.at(1).rounds, 2000U);
        QCOMPARE(tank.specs.gearsKmh, (std::vector<double>{8, 20, 40}));
        QCOMPARE(tank.specs.torqueCurve.size(), 2U);
        QCOMPARE(tank.specs.stallRatio, 2);
        QCOMPARE(findByName(tank.plates, "Turret")->thicknessPoints.at(1).thicknessMm, 30);
        QCOMPARE(findByName(tank.boxes, "Gunner")->crewRole, CrewRole::Gunner);
    }
};

GLACIS_TEST(FormatsTest);

} // namespace glacis::test

#include "FormatsTest.moc"
