#pragma once

#include "sim/format/JsonReader.h"
#include "sim/model/Armour.h"
#include "sim/model/Reference.h"

// The fields that every kind of document spells alike.

namespace glacis {

/// Refuses a document of another kind, or of a newer format.
Result<> checkKindAndVersion(const JsonReader& root, std::string_view kind, int newestVersion);

/// How the document at `document` spells a path: relative to its own folder, with forward slashes.
std::string relativeToDocument(const Path& path, const Path& document);
Path readDocumentPath(const JsonReader& json, const Path& document);

/// These two are defined for a Shell, Rules, Material and Vehicle.
template <typename Definition>
Json writeReference(const Reference<Definition>& reference, const Path& document);
template <typename Definition>
Reference<Definition> readReference(const JsonReader& json, const Path& document);

Properties readProperties(const JsonReader& json);

/// A flat list of nine numbers for each triangle, or null for no mesh.
Json writeModuleMesh(const ModuleMesh& mesh);
ModuleMesh readModuleMesh(const JsonReader& json);

} // namespace glacis
