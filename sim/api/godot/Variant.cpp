#include "sim/api/godot/Variant.h"

namespace glacis::godot {

std::array<float, 12> rowsOf(const GlacisTransform& transform) {
    std::array<float, 12> rows{};
    for (std::size_t column = 0; const GlacisVec3& v : {transform.x, transform.y, transform.z, transform.originM}) {
        rows[column] = static_cast<float>(v.x);
        rows[column + 4] = static_cast<float>(v.y);
        rows[column + 8] = static_cast<float>(v.z);
        ++column;
    }
    return rows;
}

Variant::Variant(const char* text) {
    const Owned own(Type::String, text != nullptr ? text : "");
    engine::toVariant(Type::String)(this, &own.value);
}

Variant::Variant(const GlacisVec3& v) {
    const std::array own{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    engine::toVariant(Type::Vector3)(this, own.data());
}

Variant::Variant(const GlacisTransform& transform) {
    const std::array<float, 12> r = rowsOf(transform);
    const std::array own{r[0], r[1], r[2], r[4], r[5], r[6], r[8], r[9], r[10], r[3], r[7], r[11]};
    engine::toVariant(Type::Transform3D)(this, own.data());
}

Variant Variant::empty(Type type) {
    Variant made;
    CallError error;
    engine::construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
    Variant made = empty(Type::Dictionary);
    for (const auto& [name, value] : entries) {
        const Variant key(name);
        bool isValid = false;
        engine::set(&made, &key, &value, &isValid);
    }
    return made;
}

Variant Variant::floats(std::size_t count, const std::function<void(float*)>& fill) {
    Variant made = empty(Type::PackedFloats);
    made.call("resize", {std::uint64_t{count}});
    if (count > 0) {
        Owned own(Type::PackedFloats);
        engine::fromVariant(Type::PackedFloats)(&own.value, &made);
        engine::destroy(&made);
        fill(engine::floatAt(&own.value, 0));
        engine::toVariant(Type::PackedFloats)(&made, &own.value);
    }
    return made;
}

template <typename Value>
Value Variant::as(Type wanted) const {
    Value value{};
    if (type() == wanted) {
        engine::fromVariant(wanted)(&value, this);
    }
    return value;
}

bool Variant::flag() const {
    return as<bool>(Type::Bool);
}

std::int64_t Variant::integer() const {
    constexpr double largest = 1e18;
    const auto real = as<double>(Type::Float);
    return real > -largest && real < largest ? as<std::int64_t>(Type::Int) + static_cast<std::int64_t>(real) : -1;
}

double Variant::number() const {
    return type() == Type::Float ? as<double>(Type::Float) : static_cast<double>(integer());
}

std::string Variant::text() const {
    Variant plain;
    CallError error;
    const void* self = this;
    // This also takes a StringName.
    engine::construct(Type::String, &plain, &self, 1, &error);
    Owned own(Type::String);
    own.value = plain.as<Opaque>(Type::String);
    std::string bytes(static_cast<std::size_t>(engine::stringBytes(&own.value, nullptr, 0)), '\0');
    engine::stringBytes(&own.value, bytes.data(), std::ssize(bytes));
    return bytes;
}

GlacisVec3 Variant::vector() const {
    const auto own = as<std::array<float, 3>>(Type::Vector3);
    return {own[0], own[1], own[2]};
}

std::string_view Variant::bytes() const {
    if (type() != Type::PackedBytes || size() == 0) {
        return {};
    }
    Owned own(Type::PackedBytes);
    own.value = as<Opaque>(Type::PackedBytes);
    return {static_cast<const char*>(engine::byteAt(&own.value, 0)), static_cast<std::size_t>(size())};
}

Variant Variant::operator[](const Variant& key) const {
    Variant value;
    bool isValid = false;
    engine::get(this, &key, &value, &isValid);
    return value;
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    const Owned name(Type::StringName, method);
    std::vector<const void*> pointers;
    for (const Variant& argument : arguments) {
        pointers.push_back(&argument);
    }
    Variant result;
    CallError error;
    engine::call(this, &name.value, pointers.data(), std::ssize(pointers), &result, &error);
    return result;
}

} // namespace glacis::godot
