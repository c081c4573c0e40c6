#pragma once

#include "sim/format/DefinitionFormat.h"
#include "sim/format/JsonReader.h"
#include "sim/model/Part.h"
#include "sim/model/Reference.h"

// The fields that every kind of document spells alike.

namespace glacis {

/// Refuses a document of another kind, or of a newer format.
Result<> checkKindAndVersion(const JsonReader& root, std::string_view kind, int newestVersion);

/// How the document at `document` spells a path: relative to its own folder, with forward slashes.
std::string relativeToDocument(const Path& path, const Path& document);
Path readDocumentPath(const JsonReader& json, const Path& document);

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

Properties readProperties(const JsonReader& json);

} // namespace glacis
