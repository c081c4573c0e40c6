#pragma once

#include "editor/core/Properties.h"
#include "editor/workspace/Form.h"

namespace glacis {

/// Takes the old key, the new key and the value, as `setProperty` does.
using PropertyChange = std::function<void(const std::string&, const std::string&, const std::string&)>;

/// Returns the widget, and the function that gives it the properties to show.
std::pair<QWidget*, std::function<void(const Properties&)>> makePropertyRows(PropertyChange change);

/// Adds a line for each custom property, and a button that adds another.
template <typename AnyWorkspace>
void addPropertyRows(FormOf<AnyWorkspace>& form,
                     const BindingOf<typename AnyWorkspace::Session::Value, Properties>& binding) {
    using Session = typename AnyWorkspace::Session;
    const auto rows =
        makePropertyRows([&form, binding](const std::string& oldKey, const std::string& key, const std::string& value) {
            form.edit(binding.stepName, [&](typename Session::Value& subject) -> Result<> {
                Properties properties = binding.get(subject);
                GLACIS_CHECK(oldKey.empty() && key.empty() ? Result<>() : setProperty(properties, oldKey, key, value));
                return binding.set(subject, properties);
            });
        });
    form.addControl({}, rows.first,
                    [rows, binding](const Session& session) { rows.second(binding.get(session.document.value())); });
}

} // namespace glacis
