#include "editor/widgets/OwnDefinitions.h"

#include "editor/widgets/Labels.h"
#include "sim/format/Catalogue.h"

namespace glacis {
namespace {

template <typename Definition>
QString libraryKey() {
    return "library/" + qt(Catalogue<Definition>::noun()).replace(' ', '-');
}

} // namespace

QSettings settingsStore() {
    return {QSettings::IniFormat, QSettings::UserScope, "Glacis", "glacis"};
}

template <typename Definition>
std::vector<Reference<Definition>> ownDefinitions() {
    std::vector<Reference<Definition>> references;
    for (const QString& file : settingsStore().value(libraryKey<Definition>()).toStringList()) {
        if (isFile(pathOf(file))) {
            references.push_back({.file = pathOf(file)});
        }
    }
    return references;
}

template <typename Definition>
void rememberDefinition(const Reference<Definition>& reference) {
    QStringList files = settingsStore().value(libraryKey<Definition>()).toStringList();
    if (!reference.file.empty() && !files.contains(pathText(reference.file))) {
        settingsStore().setValue(libraryKey<Definition>(), files << pathText(reference.file));
    }
}

template std::vector<Reference<Shell>> ownDefinitions();
template std::vector<Reference<Rules>> ownDefinitions();
template std::vector<Reference<Material>> ownDefinitions();
template std::vector<Reference<ArmourPreset>> ownDefinitions();
template void rememberDefinition(const Reference<Shell>&);
template void rememberDefinition(const Reference<Rules>&);
template void rememberDefinition(const Reference<Material>&);
template void rememberDefinition(const Reference<ArmourPreset>&);

} // namespace glacis
