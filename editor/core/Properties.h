#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Sets or renames a custom property. An empty `oldKey` adds one, and an empty `key` removes it.
inline Result<> setProperty(Properties& properties, const std::string& oldKey, const std::string& key,
                            const std::string& value) {
    if (key != oldKey && properties.contains(key)) {
        return fail("There is already a property named \"{}\"", key);
    }
    properties.erase(oldKey);
    if (!key.empty()) {
        properties[key] = value;
    }
    return {};
}

} // namespace glacis
