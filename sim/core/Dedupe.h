#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace glacis {

/// Hashes an item of a few machine words. It can be inlined, which `std::hash` of the bytes cannot.
template <typename Item>
std::uint64_t hashOf(const Item& item) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(Item) / 4>>(item)) {
        hash = (hash + word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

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
        std::size_t slot = hashOf(items[i]) & mask;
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
