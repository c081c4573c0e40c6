#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace glacis {

/// An expected failure, with a message fit to show.
struct Error {
    std::string message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

template <typename... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Error>(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Starts a failure's message with what it concerns, usually a file.
template <typename T>
Result<T> withContext(std::string_view subject, Result<T> result) {
    if (!result) {
        return fail("{}: {}", subject, result.error().message);
    }
    return result;
}

} // namespace glacis

#define GLACIS_JOIN_TOKENS(a, b) a##b
#define GLACIS_JOIN(a, b) GLACIS_JOIN_TOKENS(a, b)

/// Returns from the calling function if `expression`, a Result, failed.
#define GLACIS_CHECK(expression)                                                                                       \
    if (const auto GLACIS_JOIN(checked, __LINE__) = (expression); !GLACIS_JOIN(checked, __LINE__))                     \
    return tl::make_unexpected(GLACIS_JOIN(checked, __LINE__).error())

/// Assigns the value of `expression`, a Result, to `target`, or returns its failure from the calling function.
// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration.
#define GLACIS_TRY(target, expression)                                                                                 \
    auto GLACIS_JOIN(tried, __LINE__) = (expression);                                                                  \
    if (!GLACIS_JOIN(tried, __LINE__))                                                                                 \
        return tl::make_unexpected(GLACIS_JOIN(tried, __LINE__).error());                                              \
    target = std::move(*GLACIS_JOIN(tried, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
