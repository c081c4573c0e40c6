#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// Hashes of what a fight depends on. They are the same for the same content, wherever it was loaded from.
class Hasher {
public:
    void addBytes(const void* bytes, std::size_t count);
    void addText(std::string_view text) { addBytes(text.data(), text.size()); }
    /// For a type with no padding.
    template <typename Value>
    void add(const Value& value) {
        addBytes(&value, sizeof value);
    }
    template <typename Value>
    void addAll(const std::vector<Value>& values) {
        addBytes(values.data(), values.size() * sizeof(Value));
    }

    /// Of a graded terrain.
    void addChunk(const Chunk& chunk);
    void addKind(const ObjectKind& kind);
    /// All of a level but its chunks that bears on where a vehicle can drive.
    void addGroundSettings(const Level& level);

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

} // namespace glacis
