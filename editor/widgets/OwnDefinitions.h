#pragma once

#include "sim/model/Reference.h"

#include <QSettings>

namespace glacis {

/// Returns the store for all settings that persist between runs.
QSettings settingsStore();

/// The shells, rules, materials or presets that the user has saved or chosen, and whose files are still there.
template <typename Definition>
std::vector<Reference<Definition>> ownDefinitions();

template <typename Definition>
void rememberDefinition(const Reference<Definition>& reference);

} // namespace glacis
