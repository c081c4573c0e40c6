#include "editor/export/GameExport.h"

#include "editor/import/ExportedVehicle.h"
#include "sim/format/DefinitionFormat.h"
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

Json withProperties(Json extras, const Properties& properties) {
    for (const auto& [key, value] : properties) {
        extras[keyInExtras(key)] = value;
    }
    return extras;
}

Result<> writeExport(const GameExport& made) {
    for (const auto& [file, bytes] : made.files) {
        const Result<Json> old = extensionOf(file) == ".json" ? readJsonFile(file) : fail("It is no JSON file");
        if (old && (readDefinition<Shell>(*old) || readDefinition<Rules>(*old) || readDefinition<Material>(*old))) {
            return fail(
                "{}: it holds a shell, rules or a material, and the export would replace it. Choose another name",
                file.string());
        }
        if (std::error_code error; std::filesystem::is_directory(file, error)) {
            return fail("{}: cannot be written: it is a folder", file.string());
        }
    }
    for (const auto& [file, bytes] : made.files) {
        GLACIS_CHECK(concerning(file.string(), writeFileAtomically(file, bytes)));
    }
    return {};
}

} // namespace glacis
