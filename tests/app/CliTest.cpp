#include "editor/core/Image.h"
#include "tests/support/Cli.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

#include <QProcess>

namespace glacis::test {

class CliTest : public QObject {
    Q_OBJECT

    using Run = CliRun;

    std::unique_ptr<Scratch> scratch_;

    Run run(const QString& line) const { return runCli(*scratch_, line); }
    Json json(const QString& line) const { return cliJson(*scratch_, line); }

    static QString keysOf(const Json& object) {
        QStringList keys;
        for (const auto& item : object.items()) {
            keys.append(item.key().c_str());
        }
        return keys.join(' ');
    }

private Q_SLOTS:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->write("tank.obj", cubeObj("Body") + "o Head\nv -1 1 1\nv 1 1 1\nv 0 3 1\nf -3 -2 -1\n");
        scratch_->write(
            "s.json",
            R"({"type": "ap", "calibre_mm": 100, "mass_kg": 15, "muzzle_mps": 900, "penetration_mm": [[100, 130], [500, 118]], "damage": 110})");
        json("import tank.obj -o v.gvehicle --as-is");
    }

    void infoDescribesWhatTheEditsMade() {
        json("part v.gvehicle --name Top --role turret --node H*d --pivot=-0.5,1,0");
        json("armour v.gvehicle --plate Box --mm 20 --all");
        json("armour v.gvehicle --plate Face --mm 5 --spaced --material wood --part turret");
        json("armour v.gvehicle --plate Face --mm 7,5 --main --material cast --triangles 0-1");
        json("hitbox v.gvehicle --name T --kind track --centre -2,0,0 --size 1,1,4 --mm 20");
        std::filesystem::remove(*scratch_ / "tank.obj");
        const Json ordered = json("info v.gvehicle");
        const nlohmann::json info = nlohmann::json::parse(ordered.dump());
        QCOMPARE(keysOf(ordered),
                 "kind format_version name triangles size_m source specs weapons parts plates hitboxes "
                 "suspension unmatched_triangles shots warnings");
        QVERIFY(info["triangles"] == 13);
        QVERIFY(info["size_m"] == nlohmann::json({2, 4, 2}));
        QVERIFY(
            info["source"] ==
            nlohmann::json::parse(
                R"({"files": ["tank.obj"], "up": "+y", "forward": "+z", "scale": 1, "straighten_deg": [0, 0, 0], "pick": null})"));
        QVERIFY(
            info["parts"][1] ==
            nlohmann::json::parse(
                R"({"name": "Top", "role": "turret", "parent": "Hull", "triangles": 1, "min": [-1, 1, 1], "max": [1, 3, 1], "pivot": [-0.5, 1, 0],
                    "muzzle": null, "joint": {"kind": "yaw", "min_deg": -180, "max_deg": 180, "rest_deg": 0}, "properties": {}})"));
        QVERIFY(info["plates"][0]["triangles"] == 10);
        QVERIFY(info["hitboxes"][0]["size"] == nlohmann::json({1, 1, 4}));
        QVERIFY(
            info["plates"][1] ==
            nlohmann::json::parse(
                R"({"name": "Face", "kind": "main", "mm": 7.5, "material": "cast", "triangles": 3, "area_m2": 6, "mass_kg": 353.25, "properties": {},
                    "thickness_points": []})"));
    }

    void aModelBecomesAVehicleThatPassesTheCheck() {
        const Model centimetres = movedBy(*wholeTank().vehicle().model, Mat4(rotationAbout(axisX, 90) * 100.0));
        scratch_->write("t.obj", objOf(centimetres));
        json("import t.obj -o t.gvehicle");
        const Run bare = run("check t.gvehicle --json");
        const Json problem = Json::parse(bare.out.toStdString())["problems"].at(0);
        QVERIFY(bare.status == 1);
        QVERIFY(problem["id"] == "no-armour");
        QVERIFY(problem["severity"] == "error");
        QCOMPARE(keysOf(problem), "id severity message point");
        json("armour t.gvehicle --auto heavy");
        QVERIFY(json("check t.gvehicle")["problems"].empty());

        json("set t.gvehicle mass_kg=41000 Top_Speed_Kmh=37,5 shells=s.json gun_max_deg=25");
        json("suspension t.gvehicle --clear");
        json("suspension t.gvehicle --add 1.5,0.4,2 --radius 0.3 --mirror");
        scratch_->write("t.obj", objOf(cutFinerAndReversed(centimetres)));
        json("reimport t.gvehicle");
        const Json info = json("info t.gvehicle");
        QVERIFY(info["source"]["up"] == "+z");
        QVERIFY(info["source"]["forward"] == "-y");
        QVERIFY(info["source"]["scale"] == 0.01);
        QVERIFY(info["specs"]["mass_kg"] == 41000);
        QVERIFY(info["specs"]["top_speed_kmh"] == 37.5);
        QVERIFY(info["suspension"].size() == 2);
        QVERIFY(info["suspension"][1]["side"] == "right");
        QVERIFY(info["suspension"][1]["position"] == Json({-1.5, 0.4, 2}));
        QVERIFY(info["plates"][0]["name"] == "Hull front");
        QVERIFY(info["plates"][0]["triangles"] == 8);
        QVERIFY(info["plates"][0]["mm"] == 140);
    }

    void shootExplainsAShot() {
        json("armour v.gvehicle --plate Glacis --mm 100 --node Body");
        const Json shot = json("shoot v.gvehicle --shell s.json --from -8.660254,0,6 --toward 0,0,1");
        QCOMPARE(keysOf(shot), "outcome leak chance damage roll layers");
        const Json& layer = shot["layers"].at(0);
        QCOMPARE(keysOf(layer),
                 "name kind point angle_deg nominal_mm effective_mm penetration_mm result left_mm ricochet_chance");
        QVERIFY(shot["outcome"] == "stopped");
        QVERIFY(shot["chance"] == 0);
        QVERIFY(shot["damage"] == 0);
        QVERIFY(layer["penetration_mm"] == 130);
        VERIFY_NEAR(layer["effective_mm"].get<double>(), 174.34, 0.005);
        QVERIFY(json("shoot v.gvehicle --shell s.json --from -8,0,2 --toward 0,0,1")["layers"][0]["effective_mm"]
                    .is_null());
        VERIFY_NEAR(
            json("shoot v.gvehicle --shell s.json --rules simple --range=300 --from 0,0,9 --toward 0,0,8")["damage"]
                .get<double>(),
            100.1, 1e-9);
        VERIFY_CONTAINS(run("shoot v.gvehicle --shell \"75 mm PzGr 39\" --from 0,0,9 --toward 0,0,0").out,
                        "Penetrated Glacis: 100 mm effective against 130 mm");
    }

    void shootTakesRaysAPoseAndASeed() {
        json("part v.gvehicle --name Top --role turret --node Head --pivot 0,0,0");
        json("armour v.gvehicle --plate Face --mm 100 --part turret");
        scratch_->write("rays.csv", "x,y,z,dx,dy,dz\n0,2,9,0,0,-5\n-9,2,0,1,0,0\n-9,2,0,1,0,0\n");
        const auto before = scratch_->contents();
        const QString line = "shoot v.gvehicle --shell s.json --rays rays.csv --turret 90";
        const Json shots = json(line)["shots"];
        QVERIFY(shots.size() == 3);
        QVERIFY(shots[0]["outcome"] == "miss");
        QVERIFY(shots[0]["layers"].empty());
        QVERIFY(shots[1]["leak"] == false);
        QVERIFY(json(QString(line).replace("90", "-90"))["shots"][1]["leak"] == true);

        const Json rolled = json(line + " --seed 4")["shots"];
        QVERIFY(rolled == json(line + " --seed 4")["shots"]);
        QVERIFY(rolled != json(line + " --seed 5")["shots"]);
        QVERIFY(rolled[1] != rolled[2]);
        QVERIFY(rolled[1]["chance"] == shots[1]["chance"]);
        QVERIFY(scratch_->contents() == before);
        json(line + " --keep");
        QVERIFY(json("info v.gvehicle")["shots"] == 3);
    }

    void aMapsRaysGiveTheSameOutcomesWhenShot() {
        json("sample t-34-85 -o t.gvehicle");
        const QString firing = " t.gvehicle --shell 75mm-pzgr39 --rules physical --range 700 --turret 20";
        const Json map = json("map" + firing + " --azimuth 30 --elevation 10 --size 96 -o m.png");
        QCOMPARE(keysOf(map) + "; " + keysOf(map["view"]), "size view outcomes leaks; first step_x step_y direction");
        const auto vector = [&](const char* key) {
            return Vec3(map["view"][key][0].get<double>(), map["view"][key][1].get<double>(),
                        map["view"][key][2].get<double>());
        };
        VERIFY_NEAR(vector("direction"), Vec3(0.4924, -0.1736, -0.8529), 1e-3);
        std::string rays = "x,y,z,dx,dy,dz\n";
        for (int row = 0; row < 96; ++row) {
            for (int column = 0; column < 96; ++column) {
                const Vec3 from = vector("first") + vector("step_x") * (column * 1.0) + vector("step_y") * (row * 1.0);
                rays += fmt::format("{},{},{},{},{},{}\n", from.x, from.y, from.z, vector("direction").x,
                                    vector("direction").y, vector("direction").z);
            }
        }
        scratch_->write("rays.csv", rays);
        const Json shots = json("shoot" + firing + " --rays rays.csv")["shots"];
        for (const auto& outcome : map["outcomes"].items()) {
            QVERIFY(outcome.value() > 0);
            QVERIFY(outcome.value() ==
                    std::ranges::count_if(shots, [&](const Json& shot) { return shot["outcome"] == outcome.key(); }));
        }
        const Image picture = decodeImage(contentOf(*scratch_ / "m.png")).value();
        for (std::size_t i = 0; i < shots.size(); ++i) {
            QCOMPARE(picture.pixels[i / 96 * picture.width + i % 96] == picture.pixels[0],
                     shots[i]["outcome"] == "miss");
        }
    }

    void aTrajectoryEndsWhereItWasAskedTo() {
        const QStringList lines =
            run("trajectory --shell s.json --rules arcade --to 250").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.at(0), "range_m,time_s,speed_mps,height_m,drift_m,penetration_mm");
        QCOMPARE(lines.at(4), "250,0.277778,900,0,0,125.5");
        QCOMPARE(lines.size(), 5);
        const Json flight =
            json("trajectory --shell 75mm-pzgr39 --elevation 0 --max-range 1000 --step 500 --crosswind=-5");
        QVERIFY(flight["elevation_deg"] == 0);
        QVERIFY(flight["rows"].size() == 3);
        QVERIFY(flight["rows"][2]["drift_m"] > 0);
        QVERIFY(flight["rows"][2]["speed_mps"] < 700);
    }

    void checkFindsAHole() {
        json("armour v.gvehicle --plate Box --mm 20 --triangles 2-11");
        const Run result = run("check v.gvehicle --json");
        const Json leak = Json::parse(result.out.toStdString())["problems"].at(0);
        QVERIFY(result.status == 1);
        QVERIFY(leak["id"] == "leak");
        QVERIFY(leak["severity"] == "error");
        QVERIFY(leak["point"][2] == 1);
    }

    void everyListedNameIsAccepted() {
        QCOMPARE(run("list rules").out, "arcade\nphysical\nrealistic\nsimple\n");
        QCOMPARE(json("list materials")["materials"].size(), 10U);
        for (const QString& name : run("list shells").out.split('\n', Qt::SkipEmptyParts)) {
            json("shoot v.gvehicle --from 0,0,9 --toward 0,0,0 --shell \"" + name + "\"");
        }
    }

    void aRefusalNamesItsCauseAndChangesNothing() {
        const auto before = scratch_->contents();
        for (const auto& [line, cause] : std::map<QString, QString>{
                 {"import gone.obj -o v.gvehicle", "gone.obj: there is no such file"},
                 {"import tank.obj -o tank.obj", "another kind of file"},
                 {"import tank.obj -o n.gvehicle --up -z --forward +z", "different axes"},
                 {"import tank.obj -o n.gvehicle --scale 0", "--scale"},
                 {"import tank.obj -o n.gvehicle --scale 1 --hull-length 6", "only one of"},
                 {"import tank.obj -o no/n.gvehicle", "no/n.gvehicle: cannot be written"},
                 {"info tank.obj", "tank.obj: it is not valid JSON"},
                 {"part v.gvehicle --name A --role gun --node Nope", "The nodes are Body, Head"},
                 {"part v.gvehicle --name A --role mast --node Head", "hull, turret, gun"},
                 {"part v.gvehicle --name A --role gun --node Head --parent A", "is itself"},
                 {"armour v.gvehicle --plate A --mm 10", "give one of"},
                 {"armour v.gvehicle --plate A --mm -1 --all", "--mm"},
                 {"armour v.gvehicle --plate A --mm nan --all", "--mm"},
                 {"armour v.gvehicle --plate A --mm 1 --part gun", "matches no triangle"},
                 {"armour v.gvehicle --plate A --mm 1 --triangles 13", "from 0 to 12"},
                 {"armour v.gvehicle --plate A --mm 1 --all --material tin", "tin"},
                 {"hitbox v.gvehicle --name A --kind track --centre 0,0,0 --size 1,0,1 --mm 1", "size"},
                 {"shoot v.gvehicle --shell s.json --from 0,0,1 --toward 0,0,1", "same point"},
                 {"shoot v.gvehicle --shell s.json --from 0,1 --toward 0,0,1", "--from"},
                 {"shoot v.gvehicle --shell s.json --from 0,0,9 --toward 0,0,0 --range 1,000", "could mean 1 or 1000"},
                 {"shoot v.gvehicle --shell gone.json --rays r.csv", "gone.json"},
                 {"import tank.obj -o n.gvehicle --pick 2", "no vehicle 2"},
                 {"reimport v.gvehicle gone.obj", "gone.obj: there is no such file"},
                 {"armour v.gvehicle --auto superb", "light, medium, heavy"},
                 {"suspension v.gvehicle --add 1,0,0", "--radius"},
                 {"suspension v.gvehicle --add 1,0,0 --radius 0", "--radius"},
                 {"set v.gvehicle mass_kg=5000 colour=red", "no field \"colour\""},
                 {"set v.gvehicle mass_kg=-1", "mass_kg"},
                 {"set v.gvehicle shells=gone.json", "gone.json"},
                 {"map v.gvehicle --shell s.json --size 0 -o m.png", "--size"},
                 {"map v.gvehicle --shell s.json -o v.gvehicle", ".png"},
                 {"map v.gvehicle --shell s.json --size 8 -o no/m.png", "no/m.png"},
                 {"trajectory --shell s.json --to 90000", "longest range is 82597 m"},
                 {"trajectory --shell s.json --rules simple --elevation 1", "--max-range"},
                 {"trajectory --shell s.json --elevation 1 --step 0", "--step"},
                 {"trajectory --shell s.json", "--elevation, --to"},
                 {"list tanks", "shells, rules"},
                 {"polish v.gvehicle", "polish"}}) {
            const Run result = run(line);
            QVERIFY2(result.status == 2, qPrintable(line));
            QVERIFY2(result.out.isEmpty(), qPrintable(line));
            VERIFY_CONTAINS(result.err, cause);
            QVERIFY2(scratch_->contents() == before, qPrintable(line));
        }
    }

    void everyCommandHasHelpWithAnExample() {
        for (const QString& command :
             QStringList{"import", "sample", "info", "part", "armour", "hitbox", "list", "shoot", "reimport",
                         "suspension", "set", "check", "map", "trajectory"}) {
            const Run help = run(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_CONTAINS(help.out, "Example:\n  glacis-cli " + command);
        }
    }

    void setChangesOnePlate() {
        scratch_->write("cube.obj", cubeObj());
        json("import cube.obj -o c.gvehicle");
        json("armour c.gvehicle --plate Box --mm 20 --all");
        json("set c.gvehicle --plate Box thickness_mm=35");
        QVERIFY(json("info c.gvehicle")["plates"][0]["mm"] == 35);
        VERIFY_CONTAINS(run("set c.gvehicle --plate Box colour=red").err, "there is no field");
    }
};

GLACIS_TEST(CliTest);

} // namespace glacis::test

#include "CliTest.moc"
