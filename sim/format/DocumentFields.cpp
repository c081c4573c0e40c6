#include "sim/format/DocumentFields.h"

#include <algorithm>

namespace glacis {

Result<> checkKindAndVersion(const JsonReader& root, std::string_view kind, int newestVersion) {
    if (!root["kind"].isText() || !equalsIgnoringCase(root["kind"].text(), kind)) {
        return fail(R"(it is not a Glacis {0}: its "kind" is not "{0}")", kind);
    }
    if (const double version = root["format_version"].number({1, 1e9}); version > newestVersion) {
        return fail("its format_version is {}, and this Glacis reads up to {}. Open it in a newer Glacis", version,
                    newestVersion);
    }
    return {};
}

std::string relativeToDocument(const Path& path, const Path& document) {
    return path.lexically_proximate(resolvedPath(document).parent_path()).generic_string();
}

Path readDocumentPath(const JsonReader& json, const Path& document) {
    std::string text = json.text();
    std::ranges::replace(text, '\\', '/');
    return (resolvedPath(document).parent_path() / text).lexically_normal();
}

Properties readProperties(const JsonReader& json) {
    Properties properties;
    for (const std::string& key : json.keys()) {
        properties[key] = json[key].text();
    }
    return properties;
}

} // namespace glacis
