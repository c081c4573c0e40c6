#pragma once

#include "sim/core/Result.h"
#include "sim/core/Text.h"
#include "sim/model/Id.h"

namespace glacis {

/// The name itself if it is free, or else with the first number that makes it so.
template <typename Thing>
std::string freeName(const std::vector<Thing>& things, const std::string& name) {
    std::string candidate = name;
    for (int number = 2; findByName(things, candidate) != nullptr; ++number) {
        candidate = fmt::format("{} {}", name, number);
    }
    return candidate;
}

/// The command line finds things by name, so a name must be there and be the only one of its kind.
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

/// Adds a thing that has no id, and replaces the one with its id otherwise.
template <typename Thing, typename Document>
Id<Thing> putThing(Document& document, std::vector<Thing>& things, Thing thing) {
    if (Thing* existing = findById(things, thing.id)) {
        *existing = std::move(thing);
        return existing->id;
    }
    thing.id = document.template newId<Thing>();
    return things.emplace_back(std::move(thing)).id;
}

/// Adds it with a new id, and a name that is free.
template <typename Thing, typename Document>
Id<Thing> addNamed(Document& document, std::vector<Thing>& things, Thing thing, const std::string& fallbackName) {
    thing.id = {};
    thing.name = freeName(things, thing.name.empty() ? fallbackName : thing.name);
    return putThing(document, things, std::move(thing));
}

} // namespace glacis
