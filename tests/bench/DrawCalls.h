#pragma once

#include <cstddef>

namespace glacis::bench {

/// How many draw calls have reached OpenGL in this program so far, under X11.
std::size_t drawCallCount();

} // namespace glacis::bench
