#include "editor/vehicle/samples/Samples.h"
#include "sim/ballistics/Solver.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Tanks.h"

namespace glacis::test {

class InteriorCliTest : public QObject {
    Q_OBJECT

    static long problemsOf(const Scratch& scratch, const std::string& id) {
        const Json problems = Json::parse(runCli(scratch, "check t.gvehicle --json").out.toStdString()).at("problems");
        return std::ranges::count_if(problems, [&](const Json& problem) { return problem.at("id") == id; });
    }
    static void refuses(const Scratch& scratch, const QString& line, const QString& field) {
        const auto before = scratch.contents();
        const CliRun run = runCli(scratch, line);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, field);
        QVERIFY(scratch.contents() == before);
    }

private Q_SLOTS:
    void aRealTankGetsAnInteriorThatNoShotReachesUnopposed() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        cliJson(scratch,
                QString("import \"%1\" -o t.gvehicle").arg((corpusFolder() / "models/tank-j/scene.gltf").c_str()));
        cliJson(scratch, "armour t.gvehicle --auto medium");
        cliJson(scratch, "interior t.gvehicle --auto");
        const Vehicle vehicle = loadVehicle(scratch / "t.gvehicle").value();
        QCOMPARE(std::ranges::count(vehicle.boxes, BoxKind::Module, &Box::kind), 11);
        QCOMPARE(problemsOf(scratch, "module-outside"), 0);
        const Target target = targetOf(vehicle);
        const ShotParameters parameters = roundOf(ShellType::Apfsds, 2000, 5000, "simple");
        Solver solver(target, parameters);
        Random random(3);
        int reached = 0;
        int unopposed = 0;
        for (int i = 0; i < 4000; ++i) {
            const Target::PlacedBox& placed = target.boxes()[random.next() % target.boxes().size()];
            const Vec3 goalM =
                placed.placement.point(target.box(placed).ownBounds().corners()[random.next() % 8] * 0.95);
            const Vec3 back = towardBearing(random.between(0, 360), random.between(0, 60));
            const ShotResult shot = solver.resolve({goalM + back * 20.0, -back});
            const auto module = std::ranges::find(shot.layers, LayerKind::Module, &Layer::kind);
            reached += module != shot.layers.end() ? 1 : 0;
            unopposed += module < std::ranges::find(shot.layers, LayerKind::Main, &Layer::kind) ? 1 : 0;
        }
        QVERIFY(reached > 1000);
        QVERIFY2(unopposed < 20, qPrintable(QString::number(unopposed)));
        cliJson(scratch, "interior t.gvehicle --auto");
        QVERIFY(loadVehicle(scratch / "t.gvehicle")->boxes == vehicle.boxes);
    }

    void aModuleThatPokesOutAndHeavyArmourAreReported() {
        const Scratch scratch;
        cliJson(scratch, "sample t-34-85 -o t.gvehicle");
        QCOMPARE(problemsOf(scratch, "module-outside") + problemsOf(scratch, "heavy-armour"), 0);
        cliJson(scratch, "hitbox t.gvehicle --name Ammunition --centre 0.3,0.58,0.55");
        QCOMPARE(problemsOf(scratch, "module-outside"), 1);
        cliJson(scratch, "set t.gvehicle --plate Floor thickness_mm=400");
        QCOMPARE(problemsOf(scratch, "heavy-armour"), 1);
    }

    void shotsMapsAndRunsHaveTheirFields() {
        const Scratch scratch;
        cliJson(scratch, "sample t-34-85 -o t.gvehicle");
        const QString shoot = "shoot t.gvehicle --shell \"75 mm PzGr 39\" --from -20,2,0.9 --toward 0,2,0.9 --rules ";
        const Json shot = cliJson(scratch, shoot + "realistic");
        QCOMPARE(shot.at("burst").size(), 3U);
        QCOMPARE(shot.at("fragments").at(0).at("to").size(), 3U);
        QCOMPARE(std::ranges::count(shot.at("damaged"), "Loader"), 1);
        QVERIFY(shot.at("kill") != "none");
        QVERIFY(!cliJson(scratch, shoot + "physical").contains("kill"));

        const Json map =
            cliJson(scratch, "map t.gvehicle --shell \"88 mm PzGr 39\" --by kill --size 64 --azimuth 90 -o m.png");
        int hits = 0;
        for (const char* kill : {"none", "mobility", "firepower", "catastrophic"}) {
            QVERIFY2(map.at("kills").at(kill) > 0, kill);
            hits += map.at("kills").at(kill).get<int>();
        }
        QCOMPARE(hits + map.at("outcomes").at("miss").get<int>(), 64 * 64);
        refuses(scratch, "map t.gvehicle --shell \"88 mm PzGr 39\" --by kill --rules arcade -o n.png", "realistic");

        cliJson(scratch,
                "weapon t.gvehicle --name Coax --part Gun --shells \"7.62 mm bullet\" --reload 0.2 --rounds 2");
        COMPARE_JSON(cliJson(scratch, "info t.gvehicle").at("weapons").at(1).at("name"), "Coax");
        scratch.write(
            "t.gtrial",
            R"({"kind": "trial", "format_version": 1, "level": "firing-range", "level_units": false, "duration_s": 6,
        "units": [{"name": "A", "vehicle": "t.gvehicle", "at": [192, 2200], "orders": [{"aim": "B", "weapon": "Coax"},
            {"t": 3, "fire": "7.62 mm bullet", "weapon": "Coax"}, {"t": 3, "fire": "7.62 mm bullet", "weapon": "Coax"},
            {"t": 3, "fire": "7.62 mm bullet", "weapon": "Coax"}]}, {"name": "B", "vehicle": "t.gvehicle", "at": [192, 2150]}]})");
        const Json shots = cliJson(scratch, "run t.gtrial").at("shots");
        QCOMPARE(shots.size(), 2U);
        COMPARE_JSON(shots[1].at("hits"), Json::array({"B"}));
        VERIFY_NEAR(shots[1].at("t").get<double>(), 3.2, 0.02);
    }

    void allOfItSurvivesSavingAndAnExport() {
        const Scratch scratch;
        scratch.write("cube.obj", cubeObj());
        scratch.write(
            "own.json",
            R"({"factor": 0.7, "chemical_factor": 1.6, "density_kg_m3": 3000, "reactive": {"kinetic_mm": 5, "chemical_mm": 90}})");
        cliJson(scratch, "sample modern-mbt -o t.gvehicle");
        cliJson(scratch, "hitbox t.gvehicle --name Engine --mesh cube.obj");
        cliJson(scratch, "armour t.gvehicle --plate Glacis --material own.json --point 0,1.6,3,40 --point 0,1.7,2,80");
        cliJson(scratch, "weapon t.gvehicle --name \"Coaxial machine gun\" --part Gun --rounds 77");
        cliJson(scratch, "export t.gvehicle -o game.glb");
        QCOMPARE(faultsInGltf(scratch / "game.glb"), "");
        QCOMPARE(faultsAgainst("vehicle-export", {scratch / "game.json"}), "");
        QCOMPARE(faultsAgainst("vehicle", {scratch / "t.gvehicle"}), "");
        cliJson(scratch, "import game.glb -o back.gvehicle");
        for (const char* file : {"t.gvehicle", "back.gvehicle"}) {
            const Vehicle vehicle = loadVehicle(scratch / file).value();
            QCOMPARE(findByName(vehicle.boxes, "Engine")->mesh.triangles().size(), 12U);
            QCOMPARE(findByName(vehicle.boxes, "Barrel")->shape, BoxShape::Capsule);
            QCOMPARE(findByName(vehicle.boxes, "Loader")->crewRole, CrewRole::Loader);
            QCOMPARE(vehicle.specs.gearsKmh, (std::vector<double>{15, 31, 45, 68}));
            QCOMPARE(vehicle.specs.torqueCurve.at(1).rpm, 1600);
            QCOMPARE(vehicle.specs.weapons.at(1).rounds, 77U);
            const Plate& glacis = *findByName(vehicle.plates, "Glacis");
            QCOMPARE(glacis.thicknessPoints.at(1).thicknessMm, 80);
            QVERIFY(glacis.properties.empty());
            QCOMPARE(targetOf(vehicle).entry(glacis.id).chemicalFactor, 1.6);
            QCOMPARE(targetOf(vehicle).entry(glacis.id).reactive.value().chemicalMm, 90);
        }
    }

    void badInputIsRefusedByItsField() {
        const Scratch scratch;
        cliJson(scratch, "sample modern-mbt -o t.gvehicle");
        scratch.write(
            "s.json",
            R"({"type": "he", "calibre_mm": 75, "mass_kg": 6, "muzzle_mps": 500, "penetration_mm": [[0, 9]], "filler_kg": -1})");
        refuses(scratch, "shoot t.gvehicle --shell s.json --from 0,1,9 --toward 0,1,0", "filler_kg");
        refuses(scratch, "hitbox t.gvehicle --name Driver --crew-role cook", "--crew-role");
        refuses(scratch, "hitbox t.gvehicle --name Engine --crew-role driver", "--crew-role");
        refuses(scratch, "weapon t.gvehicle --name X --part Gone --shells \"105 mm HEAT\"", "--part");
        refuses(scratch, "set t.gvehicle gears_kmh=10,30,20", "gears_kmh");
        const Json good = readJsonFile(scratch / "t.gvehicle").value();
        for (const auto& [pointer, value] :
             std::initializer_list<std::pair<const char*, Json>>{{"/specs/other_weapons/0/gun", 9999},
                                                                 {"/specs/gears_kmh", {30, 10}},
                                                                 {"/boxes/3/crew_role", "cook"}}) {
            Json bad = good;
            bad[Json::json_pointer(pointer)] = value;
            scratch.write("t.gvehicle", bad.dump());
            refuses(scratch, "info t.gvehicle", QString(pointer).section('/', -1));
        }
    }
};

GLACIS_TEST(InteriorCliTest);

} // namespace glacis::test

#include "InteriorCliTest.moc"
