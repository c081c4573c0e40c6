#pragma once

#include <optional>
#include <string>
#include <utility>

#define GLACIS_API [[gnu::visibility("default")]]

/// Space is in metres and right-handed, with +Y up. A vehicle faces +Z. In a level +X is east and -Z is north.
///
/// Later versions may add fields at the end of a struct, and values at the end of an enum.
namespace glacis::sim {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// A value, or a message that names the file and the cause. Bad input throws nothing.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : value_(std::move(value)) {}
    static Result failure(std::string message) { return {std::nullopt, std::move(message)}; }

    explicit operator bool() const { return value_.has_value(); }
    /// Only where there is a value.
    Value& operator*() { return *value_; }
    const Value& operator*() const { return *value_; }
    Value* operator->() { return &*value_; }
    const Value* operator->() const { return &*value_; }
    /// Empty where there is a value.
    const std::string& error() const { return error_; }

private:
    Result(std::nullopt_t none, std::string message) : value_(none), error_(std::move(message)) {}

    std::optional<Value> value_;
    std::string error_;
};

namespace detail {
/// The library's way in to what its handles hold.
struct Access;
} // namespace detail

} // namespace glacis::sim
