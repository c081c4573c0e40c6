#include "editor/export/GameExport.h"

#include "editor/import/ExportedVehicle.h"
#include "sim/format/Json.h"

namespace glacis {

Result<> checkExportName(const Path& file) {
    return extensionOf(file) == exportExtension
               ? Result<>()
               : fail("{}: an export's name must end in {}", file.string(), exportExtension);
}

Path besideExport(const Path& file, std::string_view ending) {
    return Path(file).replace_extension() += ending;
}

Json tagged(std::string_view what, Json extras) {
    extras["glacis"] = what;
    return extras;
}

Json withProperties(Json extras, const Properties& properties) {
    for (const auto& [key, value] : properties) {
        extras[keyInExtras(key)] = value;
    }
    return extras;
}

std::vector<Path> othersFilesIn(const GameExport& made) {
    // An earlier export of a level lists its pictures in its JSON.
    const Path list = besideExport(made.files.front().first, ".json");
    const Bytes listed = isOthersFile(list, OutputKind::Export) ? "" : readFile(list, limits::jsonBytes).value_or("");
    std::vector<Path> others;
    for (const auto& [file, bytes] : made.files) {
        const bool isListed =
            extensionOf(file) == ".png" && listed.find(Json(asUtf8(file.filename().string())).dump()) != Bytes::npos;
        if (isOthersFile(file, OutputKind::Export) && !isListed) {
            others.push_back(file);
        }
    }
    return others;
}

Result<> writeExport(const GameExport& made, Replace replace) {
    for (const Path& file : othersFilesIn(made)) {
        GLACIS_CHECK(checkReplaceable(file, OutputKind::Export, replace));
    }
    return writeFilesTogether(made.files);
}

} // namespace glacis
