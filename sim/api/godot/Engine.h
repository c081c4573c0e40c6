#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace glacis::godot {

// The little that the add-on uses of Godot's extension interface, as Godot 4.4 lays it out. Declaring it here lets the
// add-on be built where there is no Godot.

/// Room for a String, a StringName or a packed array.
using Opaque = std::array<void*, 2>;
using FindFunction = void (*(*)(const char* name))();

enum class Type : std::int32_t { // NOLINT(performance-enum-size): Godot's size.
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector3 = 9,
    Transform3D = 18,
    StringName = 21,
    Dictionary = 27,
    Array = 28,
    PackedBytes = 29,
    PackedFloats = 32
};

struct CallError {
    std::int32_t error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Initialisation {
    std::int32_t lowestLevel;
    void* userData;
    void (*start)(void* userData, std::int32_t level);
    void (*stop)(void* userData, std::int32_t level);
};

struct ClassInfo {
    bool isVirtual = false;
    bool isAbstract = true;
    bool isExposed = true;
    bool isRuntime = false;
    std::array<void*, 19> unused{}; ///< An icon, callbacks and user data.
};

struct PropertyInfo {
    Type type = Type::Nil;
    const Opaque* name = nullptr;
    const Opaque* className = nullptr;
    std::uint32_t hint = 0;
    const Opaque* hintText = nullptr;
    std::uint32_t usage = 0;
};

struct MethodInfo {
    const Opaque* name = nullptr;
    const void* userData = nullptr;
    void (*call)(void* userData, void* instance, const void* const* arguments, std::int64_t count, void* result,
                 CallError* error) = nullptr;
    void* typedCall = nullptr;
    std::uint32_t flags = 0;
    bool hasResult = true;
    const PropertyInfo* result = nullptr;
    std::int32_t resultMetadata = 0;
    std::uint32_t argumentCount = 0;
    void* arguments = nullptr;
    void* argumentMetadata = nullptr;
    std::uint32_t defaultCount = 0;
    void* defaults = nullptr;
};

/// Set once, as the add-on is loaded.
inline FindFunction findFunction = nullptr;

/// One of the engine's functions, which is looked up when it is first called.
template <typename Signature>
class Function {
public:
    explicit constexpr Function(const char* name) : name_(name) {}

    auto operator()(auto... arguments) {
        found_ = found_ != nullptr ? found_.load() : reinterpret_cast<Signature*>(findFunction(name_));
        return found_.load()(arguments...);
    }

private:
    const char* name_;
    std::atomic<Signature*> found_ = nullptr;
};

namespace engine {

using Convert = void (*)(void* to, const void* from);
using Destroy = void (*)(void* value);

inline Function<Convert(Type)> toVariant("get_variant_from_type_constructor");
inline Function<Convert(Type)> fromVariant("get_variant_to_type_constructor");
inline Function<Destroy(Type)> destructor("variant_get_ptr_destructor");
inline Function<Type(const void*)> typeOf("variant_get_type");
inline Function<void(void*, const void*)> copy("variant_new_copy");
inline Function<void(void*)> destroy("variant_destroy");
inline Function<void(Type, void*, const void* const*, std::int32_t, CallError*)> construct("variant_construct");
inline Function<void(const void*, const Opaque*, const void* const*, std::int64_t, void*, CallError*)>
    call("variant_call");
inline Function<void(void*, const void*, const void*, bool*)> set("variant_set");
inline Function<void(const void*, const void*, void*, bool*)> get("variant_get");
inline Function<void(Opaque*, const char*)> newString("string_new_with_utf8_chars");
inline Function<void(Opaque*, const char*)> newName("string_name_new_with_utf8_chars");
inline Function<std::int64_t(const Opaque*, char*, std::int64_t)> stringBytes("string_to_utf8_chars");
inline Function<const void*(const Opaque*, std::int64_t)> byteAt("packed_byte_array_operator_index_const");
inline Function<float*(Opaque*, std::int64_t)> floatAt("packed_float32_array_operator_index");
inline Function<void(void*, const Opaque*, const Opaque*, const ClassInfo*)>
    addClass("classdb_register_extension_class4");
inline Function<void(void*, const Opaque*, const MethodInfo*)> addMethod("classdb_register_extension_class_method");
inline Function<void(void*, const Opaque*)> removeClass("classdb_unregister_extension_class");

} // namespace engine

/// Owns a value of one of the types that need an `Opaque`.
class Owned {
public:
    explicit Owned(Type type) : type_(type) {}
    /// For a String or a StringName.
    Owned(Type type, const char* text) : type_(type) {
        (type == Type::String ? engine::newString : engine::newName)(&value, text);
    }
    ~Owned() { engine::destructor(type_)(&value); }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;

    Opaque value{};

private:
    Type type_;
};

} // namespace glacis::godot
