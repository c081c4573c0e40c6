#pragma once

#include "sim/core/Geometry.h"
#include "sim/format/JsonFwd.h"
#include "sim/platform/Files.h"

#include <nlohmann/json.hpp>

namespace glacis {

/// Parses one of our own files. They are UTF-8, with or without a byte-order mark, and no object has a key twice.
Result<Json> parseJson(std::string_view text);
/// Parses another program's file. Of two equal keys, the last wins.
Result<Json> parseForeignJson(std::string_view text);
Result<Json> readJsonFile(const Path& path);

/// Indented for a diff, with each list of numbers on one line.
std::string formatJson(const Json& value);

inline Json toJson(const Vec3& v) {
    // Adding zero turns -0 into 0.
    return Json::array({v.x + 0.0, v.y + 0.0, v.z + 0.0});
}

inline Json toJson(const Vec2& v) {
    return Json::array({v.x + 0.0, v.y + 0.0});
}

inline Json toJson(const std::optional<Vec3>& v) {
    return v ? toJson(*v) : Json(nullptr);
}

template <typename T>
Json toJson(const std::optional<T>& value) {
    return value ? Json(*value) : Json(nullptr);
}

template <typename List, typename Convert>
Json toJsonList(const List& list, Convert convert) {
    Json result = Json::array();
    for (const auto& item : list) {
        result.push_back(convert(item));
    }
    return result;
}

} // namespace glacis
