#include "sim/format/Catalogue.h"

#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"

#include <span>

namespace glacis {
namespace {

#include "BuiltInJson.inc"

struct BuiltIns {
    std::string_view noun;
    std::span<const std::string_view> texts;
};

template <typename Definition>
constexpr BuiltIns builtInsOf{};
template <>
constexpr BuiltIns builtInsOf<Shell>{"shell", shellsJson};
template <>
constexpr BuiltIns builtInsOf<Rules>{"rule set", rulesJson};
template <>
constexpr BuiltIns builtInsOf<Material>{"material", materialsJson};
template <>
constexpr BuiltIns builtInsOf<ArmourPreset>{"armour preset", presetsJson};

std::string withoutPunctuation(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, [](char c) { return std::string_view(" -_./").find(c) != std::string_view::npos; });
    return key;
}

template <typename Definition>
const Definition* builtInNamed(std::string_view name) {
    const std::string key = withoutPunctuation(name);
    for (const Definition& definition : Catalogue<Definition>::builtIns()) {
        if (withoutPunctuation(definition.name) == key) {
            return &definition;
        }
    }
    return nullptr;
}

template <typename Definition>
std::string builtInNames() {
    std::vector<std::string_view> names;
    for (const Definition& definition : Catalogue<Definition>::builtIns()) {
        names.push_back(definition.name);
    }
    return fmt::to_string(fmt::join(names, ", "));
}

} // namespace

template <typename Definition>
const std::vector<Definition>& Catalogue<Definition>::builtIns() {
    static const std::vector<Definition> all = [] {
        std::vector<Definition> read;
        for (const std::string_view text : builtInsOf<Definition>.texts) {
            read.push_back(parseJson(text).and_then(readDefinition<Definition>).value());
        }
        return read;
    }();
    return all;
}

template <typename Definition>
std::string_view Catalogue<Definition>::noun() {
    return builtInsOf<Definition>.noun;
}

template <typename Definition>
std::vector<std::string_view> Catalogue<Definition>::builtInTexts() {
    return {builtInsOf<Definition>.texts.begin(), builtInsOf<Definition>.texts.end()};
}

template <typename Definition>
Result<Definition> Catalogue<Definition>::load(const Reference<Definition>& reference) {
    if (reference.embedded) {
        return *reference.embedded;
    }
    if (reference.file.empty()) {
        if (const auto* found = builtInNamed<Definition>(reference.builtIn)) {
            return *found;
        }
        return fail("There is no built-in {} named \"{}\"", builtInsOf<Definition>.noun, reference.builtIn);
    }
    GLACIS_TRY(Definition definition,
               withContext(reference.file.string(), readJsonFile(reference.file).and_then(readDefinition<Definition>)));
    if (definition.name.empty()) {
        definition.name = asUtf8(reference.file.stem().string());
    }
    return definition;
}

template <typename Definition>
Result<Reference<Definition>> Catalogue<Definition>::find(std::string_view nameOrPath) {
    const auto* builtIn = builtInNamed<Definition>(nameOrPath);
    if (isFile(nameOrPath) && (builtIn == nullptr || builtIn->name != nameOrPath)) {
        Reference<Definition> reference{.file = resolvedPath(nameOrPath)};
        GLACIS_CHECK(load(reference));
        return reference;
    }
    if (builtIn == nullptr) {
        return fail("{}: there is no such file, and no built-in {} of that name. The built-in ones are {}", nameOrPath,
                    builtInsOf<Definition>.noun, builtInNames<Definition>());
    }
    return Reference<Definition>{.builtIn = builtIn->name};
}

template struct Catalogue<Shell>;
template struct Catalogue<Rules>;
template struct Catalogue<Material>;
template struct Catalogue<ArmourPreset>;

} // namespace glacis
