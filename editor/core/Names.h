#pragma once

#include "sim/core/Result.h"
#include "sim/core/Text.h"
#include "sim/model/Id.h"

#include <unordered_set>

namespace glacis {

/// Returns `name` if it is unused, or else `name` with the first number that makes it unique.
template <typename Thing>
std::string freeName(const std::vector<Thing>& things, const std::string& name) {
    std::unordered_set<std::string_view> taken;
    for (const Thing& thing : things) {
        if (thing.name.starts_with(name)) {
            taken.insert(thing.name);
        }
    }
    std::string candidate = name;
    for (int number = 2; taken.contains(candidate); ++number) {
        candidate = fmt::format("{} {}", name, number);
    }
    return candidate;
}

/// Checks that a name is non-empty and unique among `things`, since the command line finds things by name.
template <typename Thing>
Result<> checkName(const std::vector<Thing>& things, Id<Thing> id, std::string_view name, std::string_view noun) {
    if (trimmed(name).empty()) {
        return fail("A {} needs a name", noun);
    }
    if (const Thing* other = findByName(things, name); other != nullptr && other->id != id) {
        return fail("There is already a {} named \"{}\"", noun, name);
    }
    return {};
}

/// Adds `thing` if it has no id. Otherwise replaces the element with the same id.
template <typename Thing, typename Document>
Id<Thing> putThing(Document& document, std::vector<Thing>& things, Thing thing) {
    if (Thing* existing = findById(things, thing.id)) {
        *existing = std::move(thing);
        return existing->id;
    }
    thing.id = document.template newId<Thing>();
    return things.emplace_back(std::move(thing)).id;
}

/// Adds `thing` with a new id and a unique name.
template <typename Thing, typename Document>
Id<Thing> addNamed(Document& document, std::vector<Thing>& things, Thing thing, const std::string& fallbackName) {
    thing.id = {};
    thing.name = freeName(things, thing.name.empty() ? fallbackName : thing.name);
    return putThing(document, things, std::move(thing));
}

} // namespace glacis
