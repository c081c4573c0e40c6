#pragma once

#include "glacis/glacis.h"
#include "sim/api/godot/Engine.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glacis::godot {

/// Godot's value of any type. Reading it as a type that it does not have gives that type's zero.
class Variant {
public:
    Variant() = default;
    Variant(bool value) { engine::toVariant(Type::Bool)(this, &value); }
    Variant(std::int64_t value) { engine::toVariant(Type::Int)(this, &value); }
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(std::uint64_t value) : Variant(static_cast<std::int64_t>(value)) {}
    Variant(double value) { engine::toVariant(Type::Float)(this, &value); }
    /// Null gives an empty string.
    Variant(const char* text);
    Variant(const GlacisVec3& v);
    Variant(const GlacisTransform& transform);
    Variant(const Variant& other) { engine::copy(this, &other); }
    Variant& operator=(const Variant&) = delete;
    ~Variant() { engine::destroy(this); }

    static Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries);
    static Variant floats(std::size_t count, const std::function<void(float*)>& fill);
    template <typename List, typename Convert>
    static Variant array(const List& entries, Convert convert) {
        const Variant made = empty(Type::Array);
        for (const auto& entry : entries) {
            made.call("append", {Variant(convert(entry))});
        }
        return made;
    }

    Type type() const { return engine::typeOf(this); }
    bool isNil() const { return type() == Type::Nil; }
    bool flag() const;
    std::int64_t integer() const;
    double number() const;
    std::string text() const;
    GlacisVec3 vector() const;
    /// Of a PackedByteArray. They last as long as it does.
    std::string_view bytes() const;
    /// Of an array or a dictionary.
    std::int64_t size() const { return call("size").integer(); }
    /// Nil if there is no such entry.
    Variant operator[](const Variant& key) const;
    /// Godot's arrays and dictionaries are shared, so this can change one.
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;

private:
    static Variant empty(Type type);
    template <typename Value>
    Value as(Type wanted) const;

    /// All zeros is nil.
    [[maybe_unused]] std::array<std::uint64_t, 3> storage_{};
};

/// The 12 numbers of a transform as a MultiMesh holds them: three rows, each of the axes and then the origin.
std::array<float, 12> rowsOf(const GlacisTransform& transform);

} // namespace glacis::godot
