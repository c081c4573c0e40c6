#include "sim/api/godot/Methods.h"

#include <new>

namespace glacis::godot {

namespace {

constexpr std::int32_t sceneLevel = 2;
constexpr const char* className = "GlacisLibrary";

void callMethod(void* method, void* /*instance*/, const void* const* arguments, std::int64_t count, void* result,
                CallError* error) {
    engine::destroy(result);
    new (result) Variant(static_cast<const Method*>(method)->run({{arguments, static_cast<std::size_t>(count)}}));
    error->error = 0;
}

void registerClass(void* library, std::int32_t level) {
    constexpr std::uint32_t staticWithAnyArguments = 1U | 16U | 32U;
    constexpr std::uint32_t nilMeansAnyType = 1U << 17U;
    if (level != sceneLevel) {
        return;
    }
    const Owned name(Type::StringName, className);
    const Owned parent(Type::StringName, "Object");
    const Owned noName(Type::StringName, "");
    const Owned noText(Type::String, "");
    const ClassInfo info;
    engine::addClass(library, &name.value, &parent.value, &info);
    const PropertyInfo result{Type::Nil, &noName.value, &noName.value, 0, &noText.value, nilMeansAnyType};
    for (const Method& method : methods()) {
        const Owned methodName(Type::StringName, method.name);
        const MethodInfo own{.name = &methodName.value,
                             .userData = &method,
                             .call = callMethod,
                             .flags = staticWithAnyArguments,
                             .result = &result};
        engine::addMethod(library, &name.value, &own);
    }
}

void unregisterClass(void* library, std::int32_t level) {
    if (level == sceneLevel) {
        const Owned name(Type::StringName, className);
        engine::removeClass(library, &name.value);
    }
}

} // namespace

extern "C" GLACIS_API bool glacisStartInGodot(FindFunction find, void* library, Initialisation* initialisation) {
    findFunction = find;
    *initialisation = {sceneLevel, library, registerClass, unregisterClass};
    return true;
}

} // namespace glacis::godot
