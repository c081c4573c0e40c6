#pragma once

#include "editor/ui/panels/Form.h"

namespace glacis {

/// The user's own keys and values, each on a line, and a button that adds one.
void addPropertyRows(Form& form, const Binding<Properties>& binding);

} // namespace glacis
