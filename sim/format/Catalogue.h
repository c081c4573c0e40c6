#pragma once

#include "sim/model/ArmourPreset.h"
#include "sim/model/Material.h"
#include "sim/model/Reference.h"
#include "sim/model/Rules.h"

namespace glacis {

/// The shells, rule sets, materials or armour presets that there are: the built-in ones, and any JSON file.
template <typename Definition>
struct Catalogue {
    /// "rule set".
    static std::string_view noun();
    static const std::vector<Definition>& builtIns();
    /// The JSON of each built-in one, in the same order, for a designer to copy and change.
    static std::vector<std::string_view> builtInTexts();

    /// Fails if the definition is missing, and never puts a default in its place.
    static Result<Definition> load(const Reference<Definition>& reference);

    /// Takes a built-in name, whatever its case, spaces and punctuation, or else a file's path.
    static Result<Reference<Definition>> find(std::string_view nameOrPath);
};

/// The name that a definition gives itself, or where it is missing, its file's.
template <typename Definition>
std::string titleOf(const Reference<Definition>& reference) {
    return reference.file.empty()
               ? reference.builtIn
               : Catalogue<Definition>::load(reference).map(&Definition::name).value_or(reference.label());
}

/// Replaces a reference to a file with the definition itself. Fails, and changes nothing, if that is missing.
template <typename Definition>
Result<> embed(Reference<Definition>& reference) {
    GLACIS_TRY(Definition definition, Catalogue<Definition>::load(reference));
    if (!reference.file.empty()) {
        reference = {definition.name, {}, std::make_shared<const Definition>(definition)};
    }
    return {};
}

extern template struct Catalogue<Shell>;
extern template struct Catalogue<Rules>;
extern template struct Catalogue<Material>;
extern template struct Catalogue<ArmourPreset>;

} // namespace glacis
