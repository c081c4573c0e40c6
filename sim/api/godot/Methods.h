#pragma once

#include "sim/api/godot/Variant.h"

namespace glacis::godot {

struct Arguments {
    std::span<const void* const> all;

    /// Nil for one that was not given.
    Variant operator[](std::size_t index) const {
        return index < all.size() ? *static_cast<const Variant*>(all[index]) : Variant();
    }
    /// Converts an argument to any kind of handle.
    template <typename Handle>
    Handle handle(std::size_t index) const {
        return {static_cast<std::uint64_t>((*this)[index].integer())};
    }
    std::int32_t index(std::size_t place) const { return static_cast<std::int32_t>((*this)[place].integer()); }
};

/// A static method of the class GlacisLibrary. A handle is an int there, a struct is a Dictionary, and a struct that
/// could not be had is null.
struct Method {
    const char* name;
    Variant (*run)(const Arguments&);
};

std::span<const Method> methods();

} // namespace glacis::godot
