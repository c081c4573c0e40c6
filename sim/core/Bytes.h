#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace glacis {

static_assert(std::endian::native == std::endian::little,
              "Blobs are little-endian, and are copied straight from memory");

using Bytes = std::string;

/// Appends a list as a 32-bit count and then its elements.
template <typename List>
void appendList(Bytes& out, const List& list) {
    static_assert(std::is_trivially_copyable_v<typename List::value_type>);
    const auto count = static_cast<std::uint32_t>(list.size());
    out.append(reinterpret_cast<const char*>(&count), sizeof count);
    if (count > 0) {
        out.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type));
    }
}

/// Takes a list written by appendList off the front of `bytes`. False if they end too soon.
template <typename List>
bool takeList(std::string_view& bytes, List& list) {
    std::uint32_t count = 0;
    if (bytes.size() < sizeof count) {
        return false;
    }
    std::memcpy(&count, bytes.data(), sizeof count);
    const std::size_t size = std::size_t{count} * sizeof(typename List::value_type);
    if (bytes.size() - sizeof count < size) {
        return false;
    }
    list.resize(count);
    if (count > 0) {
        std::memcpy(static_cast<void*>(list.data()), bytes.data() + sizeof count, size);
    }
    bytes.remove_prefix(sizeof count + size);
    return true;
}

} // namespace glacis
