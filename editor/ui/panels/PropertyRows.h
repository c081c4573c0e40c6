#pragma once

#include "editor/ui/panels/Form.h"

namespace glacis {

/// The user's own keys and values, each on a line, and a button that adds one.
template <typename AnyDesk>
void addPropertyRows(FormOf<AnyDesk>& form, const BindingOf<typename AnyDesk::Bench::Value, Properties>& binding);

} // namespace glacis
