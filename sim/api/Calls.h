#pragma once

#include "glacis/glacis.h"
#include "sim/core/Geometry.h"
#include "sim/core/Result.h"
#include "sim/platform/Files.h"

#include <functional>

namespace glacis::api {

// What every function of the C interface needs: failures that do not throw, and conversions.

void setLastError(std::string_view message) noexcept;

/// Runs `work`, which returns a Result. Returns its value, or true if it has none. On a failure or an exception it sets
/// the last error, and returns -1 for a number and zeros for anything else.
template <typename Work>
auto guarded(Work work) noexcept {
    using Value = typename decltype(work())::value_type;
    using Returned = std::conditional_t<std::is_void_v<Value>, bool, Value>;
    try {
        if (const auto result = work(); !result) {
            setLastError(result.error().message);
        } else if constexpr (std::is_void_v<Value>) {
            return true;
        } else {
            return *result;
        }
    } catch (const std::exception& exception) {
        setLastError(exception.what());
    }
    if constexpr (std::is_same_v<Value, std::int32_t>) {
        return Returned{-1};
    } else {
        return Returned{};
    }
}

Result<> checkNotNull(std::initializer_list<const void*> pointers);
/// Fails unless the index counts from 0 to below the count.
Result<std::size_t> checkedIndex(std::int64_t index, std::size_t count, std::string_view noun);

/// Copies as many as fit, and returns how many there are.
template <typename Entry>
Result<std::int32_t> fillIn(const std::vector<Entry>& all, Entry* entries, std::int32_t capacity) {
    GLACIS_CHECK(capacity > 0 ? checkNotNull({entries}) : Result<>());
    std::copy_n(all.begin(), std::clamp<std::ptrdiff_t>(capacity, 0, std::ssize(all)), entries);
    return static_cast<std::int32_t>(all.size());
}

inline Vec3 inward(const GlacisVec3& v) {
    return {v.x, v.y, v.z};
}
inline GlacisVec3 outward(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline GlacisTransform outward(const Mat4& m) {
    return {outward(Vec3(m[0])), outward(Vec3(m[1])), outward(Vec3(m[2])), outward(Vec3(m[3]))};
}
inline std::int32_t countOf(const auto& list) {
    return static_cast<std::int32_t>(list.size());
}

} // namespace glacis::api
