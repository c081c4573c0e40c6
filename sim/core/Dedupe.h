#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace glacis {

/// For each item, the index of the first one with the same bytes. Items must have no padding.
template <typename Item>
std::vector<std::uint32_t> firstIdentical(const std::vector<Item>& items) {
    // Open addressing: a node-based map is several times slower on millions of vertices.
    constexpr std::uint32_t vacant = ~0U;
    const auto bytesOf = [&](std::uint32_t i) {
        return std::string_view(reinterpret_cast<const char*>(&items[i]), sizeof(Item));
    };
    std::vector<std::uint32_t> slots(std::bit_ceil(items.size() * 2 + 1), vacant);
    const std::size_t mask = slots.size() - 1;
    std::vector<std::uint32_t> first(items.size());
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        std::size_t slot = std::hash<std::string_view>{}(bytesOf(i))&mask;
        while (slots[slot] != vacant && bytesOf(slots[slot]) != bytesOf(i)) {
            slot = (slot + 1) & mask;
        }
        if (slots[slot] == vacant) {
            slots[slot] = i;
        }
        first[i] = slots[slot];
    }
    return first;
}

} // namespace glacis
