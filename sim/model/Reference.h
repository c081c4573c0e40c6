#pragma once

#include "sim/platform/Files.h"

#include <memory>
#include <string>

namespace glacis {

/// Names a built-in shell, rule set or material, or the JSON file that defines one; or holds one that came in an
/// export.
template <typename Definition>
struct Reference {
    std::string builtIn;
    Path file; ///< Absolute, and empty for a built-in one. A document stores it relative to itself.
    std::shared_ptr<const Definition> embedded; ///< If set, `builtIn` is only its name.

    std::string label() const { return file.empty() ? builtIn : file.filename().string(); }
    bool operator==(const Reference& other) const {
        return builtIn == other.builtIn && file == other.file &&
               (embedded == other.embedded || (embedded && other.embedded && *embedded == *other.embedded));
    }
};

} // namespace glacis
