#pragma once

#include "glacis/glacis.h"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// A thin layer over glacis.h, which frees its handles and returns its failures as values.
///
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

/// Shares a handle, which is destroyed with its last copy.
template <typename Handle>
class Shared {
public:
    explicit Shared(Handle handle)
        : handle_(new Handle(handle), [](const Handle* last) {
              glacisDestroy(last->id);
              delete last;
          }) {}

    /// For calls to the C interface.
    Handle handle() const { return *handle_; }

private:
    std::shared_ptr<const Handle> handle_;
};

template <typename Value>
Result<Value> lastFailure() {
    return Result<Value>::failure(glacisLastError());
}

template <typename Value, typename Handle>
Result<Value> adopted(Handle handle) {
    return handle.id != 0 ? Result<Value>(Value(handle)) : lastFailure<Value>();
}

/// Calls one of the functions that fill in a list.
template <typename Entry, typename Fill, typename... Arguments>
std::vector<Entry> listed(Fill fill, Arguments... arguments) {
    const std::int32_t count = fill(arguments..., nullptr, 0);
    std::vector<Entry> entries(static_cast<std::size_t>(count > 0 ? count : 0));
    fill(arguments..., entries.data(), count);
    return entries;
}

inline GlacisVec3 toC(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline Vec3 fromC(const GlacisVec3& v) {
    return {v.x, v.y, v.z};
}

} // namespace detail

} // namespace glacis::sim
