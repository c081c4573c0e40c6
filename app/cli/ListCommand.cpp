#include "app/cli/Command.h"
#include "editor/level/samples/Scenery.h"

namespace glacis::cli {
namespace {

enum class Listing : std::uint8_t { Shells, Rules, Materials, Presets, Trees };
constexpr std::array<std::string_view, 5> spellings(Listing) {
    return {"shells", "rules", "materials", "presets", "trees"};
}

Result<Report> runList(const Arguments& arguments) {
    GLACIS_TRY(const Listing listing, parseEnum<Listing>(arguments.text("WHAT")));
    std::vector<std::string_view> texts;
    if (listing == Listing::Shells) {
        texts = Catalogue<Shell>::builtInTexts();
    } else if (listing == Listing::Rules) {
        texts = Catalogue<Rules>::builtInTexts();
    } else if (listing == Listing::Materials) {
        texts = Catalogue<Material>::builtInTexts();
    } else if (listing == Listing::Presets) {
        texts = Catalogue<ArmourPreset>::builtInTexts();
    }
    Report report;
    Json& entries = report.json[std::string(nameOf(listing))] = Json::array();
    for (const std::string_view text : texts) {
        GLACIS_TRY(entries.emplace_back(), parseJson(text));
        report.text += entries.back()["name"].get<std::string>() + '\n';
    }
    for (const ObjectKind& kind : listing == Listing::Trees ? makeTrees() : std::vector<ObjectKind>()) {
        entries.push_back(
            {{"name", kind.name}, {"height_m", tidied(kind.shape->boundsM.max).y}, {"mass_kg", kind.massKg}});
        report.text += kind.name + '\n';
    }
    return report;
}

} // namespace

Command listCommand() {
    return {"list",
            "Print the built-in names, one a line. With --json, each whole definition, to copy and change",
            "list shells",
            {{"WHAT", "", "shells, rules, materials, presets or trees", Need::Required}},
            runList};
}

} // namespace glacis::cli
