#include "app/cli/LevelCommands.h"
#include "editor/import/KindImport.h"
#include "editor/import/ModelReader.h"
#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/samples/Scenery.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "sim/platform/FileLock.h"

namespace glacis::cli {
namespace {

/// One of the level's kinds, a built-in one, or a model.
Result<ImportedKind> treeNamed(const Level& level, const std::string& name, std::optional<double> heightM) {
    std::vector<std::string_view> names;
    for (const std::vector<ObjectKind>* kinds : {&level.kinds, &builtInKinds()}) {
        names.clear();
        for (const ObjectKind& kind : *kinds) {
            if (equalsIgnoringCase(kind.name, trimmed(name)) && !isFile(name)) {
                ImportedKind found{kind};
                resizeKind(found.kind, heightM.value_or(kind.shape->boundsM.size().y));
                return found;
            }
            if (kind.isTree()) {
                names.push_back(kind.name);
            }
        }
    }
    if (!isModelFile(name) && !isFile(name)) {
        return fail("{}: there is no such file, and no tree of that name. The built-in ones are {}", name,
                    fmt::join(names, ", "));
    }
    Progress progress;
    GLACIS_TRY(SourceModel source, readModels({name}, progress));
    return importKind(std::move(source), ObjectClass::Tree, heightM);
}

Result<Report> runScatter(const Arguments& arguments) {
    const Path file = arguments.text(levelArgument.name);
    GLACIS_TRY(const std::optional<double> spacingM, arguments.number("--spacing", Scattering::spacingRangeM));
    GLACIS_TRY(const std::optional<double> heightM, arguments.number("--height", {0.01, 1000}));
    GLACIS_TRY(const std::optional<double> slopeDeg, arguments.number("--max-slope", {0, 90}));
    GLACIS_TRY(const std::optional<std::uint64_t> count, arguments.wholeNumber("--count"));
    GLACIS_TRY(const std::optional<std::uint64_t> seed, arguments.wholeNumber("--seed"));
    GLACIS_TRY(const auto lock, FileLock::take(file));
    SavedChunks saved;
    GLACIS_TRY(Level level, loadLevel(file, saved));
    GLACIS_TRY(
        ImportedKind tree,
        treeNamed(level, arguments.has("--tree") ? arguments.text("--tree") : builtInKinds().front().name, heightM));
    const Scattering how{.kinds = {addKind(level, tree.kind)},
                         .spacingM = *spacingM,
                         .maxSlopeDeg = slopeDeg.value_or(Scattering{}.maxSlopeDeg),
                         .count = count};
    GLACIS_TRY(const std::size_t planted,
               withContext(file.string(), scatter(level, groundOf(level), {}, how, seed.value_or(0))));
    if (planted < count.value_or(1)) {
        tree.warnings.push_back(fmt::format("There was room for {} at that spacing and slope",
                                            planted > 0 ? "only " + counted(planted, "tree") : "no tree"));
    }
    GLACIS_CHECK(saveLevel(level, file, saved));
    Report report = describeLevel(level, tree.warnings);
    report.text = fmt::format("Planted {}\n", counted(planted, nameOf(tree.kind.objectClass)));
    report.json["planted"] = planted;
    return report;
}

} // namespace

Command levelScatterCommand() {
    return {"level scatter",
            "Plant trees at random over a level, clear of water, roads and props",
            "level scatter valley.glevel --spacing 8 --tree oak --count 5000",
            {levelArgument,
             {"--spacing", "M", "The least distance to any other tree", Need::Required},
             {"--tree", "NAME|MODEL", "A built-in tree, one of the level's, or a model file (default: pine)"},
             {"--height", "M", "Scale the tree to this height"},
             {"--count", "N", "Plant this many, in place of as many as fit"},
             {"--max-slope", "DEG", "The steepest ground to plant on (default: 35)"},
             {"--seed", "N", "For the places, sizes and turns (default: 0)"}},
            runScatter};
}

} // namespace glacis::cli
