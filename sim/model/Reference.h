#pragma once

#include "sim/core/Files.h"

#include <string>

namespace glacis {

/// Names a built-in shell, rule set or material, or the JSON file that defines one.
template <typename Definition>
struct Reference {
    std::string builtIn;
    Path file; ///< Absolute, and empty for a built-in one. A document stores it relative to itself.

    std::string label() const { return file.empty() ? builtIn : file.filename().string(); }
    bool operator==(const Reference&) const = default;
};

} // namespace glacis
