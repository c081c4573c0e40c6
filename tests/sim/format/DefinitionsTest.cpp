#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class DefinitionsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view example =
        R"({ "name": "Mine", "type": "apcbc", "calibre_mm": 75, "mass_kg": 6.8, "muzzle_mps": 750,
        "drag": "G1", "form_factor": 0.81, "de_marre_k": 1934, "penetration_mm": [[100, 130], [500, 118]], "damage": 110 })";

    static Result<Shell> shellFrom(std::string_view text) {
        return Catalogue<Shell>::load({.file = Scratch().write("s.json", text)});
    }

private Q_SLOTS:
    void builtInsAreFoundHoweverTheyAreTyped() {
        for (const char* name : {"75 mm PzGr 39", "75mm-pzgr39", "75_MM_PZGR_39"}) {
            QCOMPARE(Catalogue<Shell>::find(name).value().builtIn, "75 mm PzGr 39");
        }
        for (const Shell& shell : Catalogue<Shell>::builtIns()) {
            QCOMPARE(Catalogue<Shell>::find(shell.name).value().builtIn, shell.name);
        }
        VERIFY_CONTAINS(failureOf(Catalogue<Rules>::find("arcad")), "arcade, physical, realistic, simple");
        VERIFY_CONTAINS(failureOf(Catalogue<Material>::load({.file = "/nowhere/steel.json"})),
                        "steel.json: there is no such file");
    }

    void aShellFileReadsTheSameHoweverItIsSaved() {
        const QString text = QString::fromUtf8(example.data());
        for (const Bytes& bytes :
             {text.toStdString(), "\xEF\xBB\xBF" + text.toUpper().replace('\n', "\r\n\t").toStdString()}) {
            const Result<Shell> shell = shellFrom(bytes);
            VERIFY_OK(shell);
            QCOMPARE(shell->type, ShellType::Apcbc);
            QCOMPARE(shell->damage, 110.0);
            QCOMPARE(tablePenetrationMm(*shell, 300), 124.0);
        }
    }

    void aBadShellIsRefusedWithTheField() {
        for (const auto& [from, to, error] : std::vector<std::array<QString, 3>>{
                 {"\"calibre_mm\": 75", "\"calibre_mm\": -75",
                  "\"calibre_mm\" must be a number from 1 to 2000, not -75"},
                 {"calibre_mm", "caliber_mm", "\"caliber_mm\" is not a known field"},
                 {"\"type\": \"apcbc\",", "", "\"type\" is missing"},
                 {"apcbc", "sabot", "one of ap, apcbc, apcr, apfsds, heat, he"},
                 {"[500, 118]", "[50, 118]", "longer range"},
                 {"\"de_marre_k\": 1934, \"penetration_mm\": [[100, 130], [500, 118]],", "",
                  "or else give \"de_marre_k\""},
                 {"6.8", "6800", "\"mass_kg\" must be at most 4219 for a calibre of 75 mm"},
                 {"\"drag\"", "\"rod\": {\"length_mm\": 25, \"diameter_mm\": 600}, \"drag\"",
                  "at most the rod's length"},
                 {"750", "1e30", "\"muzzle_mps\" must be a number from 1 to 20000"},
                 {"\"drag\"", "\"rod\": {\"length_mm\": 600}, \"drag\"", "\"rod.diameter_mm\" is missing"},
                 {"110", "\"lots\"", "\"damage\" must be a number"}}) {
            const QString message =
                failureOf(shellFrom(QString::fromUtf8(example.data()).replace(from, to).toStdString()));
            VERIFY_CONTAINS(message, "s.json: ");
            VERIFY_CONTAINS(message, error);
        }
    }

    void rulesCanBeCopiedAndChanged() {
        Json json = Json::parse(contentOf(sourceFolder() / "resources/rules/arcade.json"));
        json["shells"]["ap"]["ricochet_deg"] = 55;
        const Result<Rules> rules = Catalogue<Rules>::load({.file = Scratch().write("r.json", json.dump())});
        VERIFY_OK(rules);
        QVERIFY(rules->forShell(ShellType::Ap).ricochet == RicochetAngles(55, 55, 55));
        QVERIFY(rules->forShell(ShellType::Apcr).ricochet == RicochetAngles(70, 70, 70));
    }

    void badRulesAreRefusedWithTheField() {
        for (const auto& [pointer, value, error] : std::vector<std::tuple<std::string, Json, QString>>{
                 {"/flight", "curved", "one of straight, gravity, drag"},
                 {"/roll_spread", nullptr, "\"roll_spread\" is missing"},
                 {"/shells", nullptr, "\"shells\" is missing"},
                 {"/gravity_mps2", -9.8, "from 0.1 to 100"},
                 {"/de_marre/speed_exponant", 1, "not a known field"},
                 {"/slope_factors/3/0", 2, "greater angle"},
                 {"/shells/ap/ricochet_deg", {60, 50, 70}, "\"shells.ap.ricochet_deg\" must be three angles"}}) {
            Json json = Json::parse(contentOf(sourceFolder() / "resources/rules/physical.json"));
            json[Json::json_pointer(pointer)] = value;
            VERIFY_CONTAINS(failureOf(readDefinition<Rules>(json)), error);
        }
    }

    void whatIsWrittenReadsBackTheSame() {
        const auto verifyAll = []<typename Definition>(const std::vector<Definition>& all) {
            for (const Definition& definition : all) {
                QVERIFY(readDefinition<Definition>(Json::parse(formatJson(definitionJson(definition)))).value() ==
                        definition);
            }
        };
        verifyAll(Catalogue<Shell>::builtIns());
        verifyAll(Catalogue<Rules>::builtIns());
        verifyAll(Catalogue<Material>::builtIns());
    }

    void ourJsonIsUtf8WithNoKeyTwice() {
        VERIFY_CONTAINS(failureOf(parseJson("{\n \"name\": \"Башня \xFC\"}")), "line 2, column 17 has the byte 0xFC");
        VERIFY_CONTAINS(failureOf(parseJson(asUtf16("{}", false, true))), "not UTF-8");
        VERIFY_CONTAINS(failureOf(parseJson(asUtf16("{}", false, false))), "not UTF-8");
        VERIFY_CONTAINS(failureOf(parseJson(R"({"a": [{"b": 1}, {"b": 2, "mm": 1, "mm": 2}]})")),
                        "\"mm\" is given twice");
        VERIFY_OK(parseJson(R"({"a": {"a": 1}, "b": [{"a": 1}, {"a": 2}]})"));
        VERIFY_CONTAINS(failureOf(shellFrom(R"({"Damage": 1,)" + std::string(example.substr(example.find('{') + 1)))),
                        "\"damage\" twice");
    }
};

GLACIS_TEST(DefinitionsTest);

} // namespace glacis::test

#include "DefinitionsTest.moc"
