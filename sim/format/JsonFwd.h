#pragma once

#include <nlohmann/json_fwd.hpp>

// Headers include this, and only source files include Json.h, which is slow to compile.

namespace glacis {

/// Keeps its keys in the order in which they were written.
using Json = nlohmann::ordered_json;

} // namespace glacis
