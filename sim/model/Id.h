#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace glacis {

/// Things in a document refer to each other by id, so a rename breaks nothing. Zero means none.
template <typename Thing>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

template <typename List, typename Thing>
auto* findById(List& things, Id<Thing> id) {
    const auto found = std::ranges::find(things, id, &Thing::id);
    return found == things.end() ? nullptr : &*found;
}

template <typename List>
auto* findByName(List& things, std::string_view name) {
    const auto found = std::ranges::find_if(things, [&](const auto& thing) { return thing.name == name; });
    return found == things.end() ? nullptr : &*found;
}

template <typename Thing>
void eraseById(std::vector<Thing>& things, Id<Thing> id) {
    std::erase_if(things, [&](const Thing& thing) { return thing.id == id; });
}

} // namespace glacis
