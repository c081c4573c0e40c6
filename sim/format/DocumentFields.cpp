#include "sim/format/DocumentFields.h"

#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"
#include "sim/model/Vehicle.h"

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

/// A shell, a rule set or a material.
template <typename Definition>
concept Embeddable = requires(const Definition& definition) { definitionJson(definition); };

template <typename Definition>
Json writeReference(const Reference<Definition>& reference, const Path& document) {
    if constexpr (Embeddable<Definition>) {
        if (reference.embedded) {
            return {{"definition", definitionJson(*reference.embedded)}};
        }
    }
    return reference.file.empty() ? Json(reference.builtIn)
                                  : Json{{"file", relativeToDocument(reference.file, document)}};
}

template <typename Definition>
Reference<Definition> readReference(const JsonReader& json, const Path& document) {
    if (json.present() && !json.isText()) {
        if constexpr (Embeddable<Definition>) {
            if (const JsonReader held = json["definition"]; held.present()) {
                const Result<Definition> definition = readDefinition<Definition>(held.raw());
                if (!definition) {
                    held.reject("cannot be used: " + definition.error().message);
                    return {};
                }
                return {definition->name, {}, std::make_shared<const Definition>(*definition)};
            }
        }
        return {.file = readDocumentPath(json["file"], document)};
    }
    // A file's name that was typed in by hand.
    const std::string extension = extensionOf(json.text());
    return extension == ".json" || extension == ".gvehicle"
               ? Reference<Definition>{.file = readDocumentPath(json, document)}
               : Reference<Definition>{.builtIn = json.text()};
}

template Json writeReference(const Reference<Shell>&, const Path&);
template Reference<Shell> readReference(const JsonReader&, const Path&);
template Json writeReference(const Reference<Rules>&, const Path&);
template Reference<Rules> readReference(const JsonReader&, const Path&);
template Json writeReference(const Reference<Material>&, const Path&);
template Reference<Material> readReference(const JsonReader&, const Path&);
template Json writeReference(const Reference<Vehicle>&, const Path&);
template Reference<Vehicle> readReference(const JsonReader&, const Path&);

Properties readProperties(const JsonReader& json) {
    Properties properties;
    for (const std::string& key : json.keys()) {
        properties[key] = json.exactly(key).text();
    }
    return properties;
}

Json writeModuleMesh(const ModuleMesh& mesh) {
    Json numbers;
    for (const Triangle& t : mesh.triangles()) {
        for (const double number : {t.a.x, t.a.y, t.a.z, t.b.x, t.b.y, t.b.z, t.c.x, t.c.y, t.c.z}) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

ModuleMesh readModuleMesh(const JsonReader& json) {
    const std::vector<JsonReader> numbers = json.items();
    if (numbers.size() % 9 != 0 || numbers.size() / 9 > limits::moduleTriangles) {
        json.reject(fmt::format("must hold nine numbers for each of at most {} triangles", limits::moduleTriangles));
        return {};
    }
    const auto corner = [&](std::size_t first) {
        constexpr Range cube{-0.5, 0.5};
        return Vec3{numbers[first].number(cube), numbers[first + 1].number(cube), numbers[first + 2].number(cube)};
    };
    std::vector<Triangle> triangles;
    for (std::size_t first = 0; first < numbers.size(); first += 9) {
        triangles.push_back({corner(first), corner(first + 3), corner(first + 6)});
    }
    return {std::make_shared<const std::vector<Triangle>>(std::move(triangles))};
}

} // namespace glacis
