#pragma once

#include "glacis/World.h"
#include "sim/world/World.h"

// What the public handles hold, and the conversions between the public types and ours.

namespace glacis::sim {

struct Shell::Data {
    Reference<glacis::Shell> reference; ///< Has the shell embedded.
};
struct Rules::Data {
    glacis::Rules rules;
};
struct Vehicle::Data {
    SharedVehicleType type;
    Target atRest;
};
struct Level::Data {
    glacis::Level level;
    Terrain ground;
};

struct detail::Access {
    template <typename Handle>
    static const auto& of(const Handle& handle) {
        return *handle.data_;
    }
    template <typename Handle, typename... Members>
    static Handle make(Members&&... members) {
        Handle handle;
        handle.data_ =
            std::make_shared<const typename Handle::Data>(typename Handle::Data{std::forward<Members>(members)...});
        return handle;
    }
};
using detail::Access;

inline glacis::Vec3 inward(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline Vec3 outward(const glacis::Vec3& v) {
    return {v.x, v.y, v.z};
}
template <typename Value>
Result<Value> outward(glacis::Result<Value> result) {
    return result ? Result<Value>(std::move(*result)) : Result<Value>::failure(result.error().message);
}
Shot outward(const ShotResult& result);

} // namespace glacis::sim
