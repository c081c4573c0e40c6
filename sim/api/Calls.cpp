#include "sim/api/Calls.h"

#include <array>

namespace glacis::api {

namespace {

/// A plain array, since MinGW destroys a thread's objects after it has freed their memory.
thread_local std::array<char, 2048> lastError{};

} // namespace

void setLastError(std::string_view message) noexcept {
    lastError[message.copy(lastError.data(), lastError.size() - 1)] = '\0';
}

Result<> checkNotNull(std::initializer_list<const void*> pointers) {
    return std::ranges::count(pointers, nullptr) == 0 ? Result<>() : fail("A pointer that is needed is null");
}

Result<std::size_t> checkedIndex(std::int64_t index, std::size_t count, std::string_view noun) {
    if (index < 0 || std::cmp_greater_equal(index, count)) {
        return fail("There is no {} of that number", noun);
    }
    return static_cast<std::size_t>(index);
}

} // namespace glacis::api

using namespace glacis;
using namespace glacis::api;

const char* glacisLastError() {
    return lastError.data();
}

bool glacisCheckVersion(std::int32_t apiVersion) {
    return guarded([=] {
        return apiVersion == GLACIS_API_VERSION ? Result<>()
                                                : fail("The program was built for version {} of the Glacis interface, "
                                                       "and this library has version {}",
                                                       apiVersion, GLACIS_API_VERSION);
    });
}
