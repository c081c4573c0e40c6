#pragma once

#include "sim/core/Field.h"
#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/JsonReader.h"
#include "sim/model/level/Surface.h"

namespace glacis {

// Reads and writes any record that declares its fields: see sim/core/Field.h.

struct JsonStyle {
    Path document;                     ///< Paths are relative to this file.
    Written written = Written::InFile; ///< Chooses the fields, and outside a file their export keys.
    bool refusesOtherKeys = false;
    const SurfaceTable* surfaces = nullptr; ///< Needed for a record that names a surface.

    bool has(const Field& field) const { return field.written >= written; }
    std::string_view keyOf(const Field& field) const {
        return written == Written::InFile ? field.key : field.exportKey;
    }
};

inline const JsonStyle exportStyle{.written = Written::InExportJson};
inline const JsonStyle extrasStyle{.written = Written::InNodeExtras};

/// A record that is written as a list of its values, with no keys.
template <typename Type>
concept TableRow = Type::isTableRow;

template <Record Owner>
std::vector<std::string_view> keysOf(const JsonStyle& style = {}) {
    std::vector<std::string_view> keys;
    Owner::fields([&](auto, const Field& field) {
        if (style.has(field)) {
            keys.push_back(style.keyOf(field));
        }
    });
    return keys;
}

/// Every field is written, as null where it has no value. Unknown fields are told apart by that.
template <typename Value>
Json jsonOf(const Value& value, const JsonStyle& style = {}) {
    if constexpr (Record<Value>) {
        Json json = Json::object();
        Value::fields([&](auto member, const Field& field) {
            if (style.has(field)) {
                json[std::string(style.keyOf(field))] = jsonOf(value.*member, style);
            }
        });
        return TableRow<Value> ? toJsonList(json, std::identity()) : json;
    } else if constexpr (isA<Value, std::optional>) {
        return value ? jsonOf(*value, style) : Json();
    } else if constexpr (isA<Value, std::vector>) {
        return toJsonList(value, [&](const auto& item) { return jsonOf(item, style); });
    } else if constexpr (isA<Value, Id>) {
        return value ? Json(value.value) : Json();
    } else if constexpr (isA<Value, Reference>) {
        return writeReference(value, style.document);
    } else if constexpr (std::is_same_v<Value, Path>) {
        return value.empty() ? Json() : Json(relativeToDocument(value, style.document));
    } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec3>) {
        return toJson(value);
    } else if constexpr (std::is_same_v<Value, ModuleMesh>) {
        return writeModuleMesh(value);
    } else if constexpr (std::is_same_v<Value, Surface>) {
        return style.surfaces->type(value).name;
    } else if constexpr (std::is_enum_v<Value>) {
        return nameOf(value);
    } else {
        return value;
    }
}

template <Record Owner>
Owner readRecord(const JsonReader& json, const JsonStyle& style = {}, Owner owner = {},
                 std::vector<std::string_view> otherKeys = {});

template <typename Definition>
void readValue(const JsonReader& json, const Field& /*field*/, const JsonStyle& style, Reference<Definition>& value) {
    value = readReference<Definition>(json, style.document);
}

inline void readValue(const JsonReader& json, const Field& /*field*/, const JsonStyle& style, Surface& value) {
    const Result<Surface> named = style.surfaces->named(json.text());
    if (!named) {
        json.reject("names no surface: " + named.error().message);
    }
    value = named.value_or(value);
}

inline void readValue(const JsonReader& json, const Field& /*field*/, const JsonStyle& /*style*/, ModuleMesh& value) {
    value = readModuleMesh(json);
}

/// Faults are recorded in `json`, here and in `readRecord`.
template <typename Value>
void readValue(const JsonReader& json, const Field& field, const JsonStyle& style, Value& value) {
    if constexpr (Record<Value>) {
        value = readRecord(json, style, value);
    } else if constexpr (isA<Value, std::optional>) {
        readValue(json, field, style, value.emplace());
    } else if constexpr (isA<Value, std::vector>) {
        value.clear();
        for (const JsonReader& item : json.items()) {
            readValue(item, field, style, value.emplace_back());
        }
    } else if constexpr (isA<Value, Id>) {
        value = {static_cast<std::uint32_t>(json.integer({field.isRequired ? 1.0 : 0.0, limits::highestId}))};
    } else if constexpr (std::is_same_v<Value, Properties>) {
        value = readProperties(json);
    } else if constexpr (std::is_same_v<Value, Path>) {
        value = readDocumentPath(json, style.document);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = json.text();
    } else if constexpr (std::is_same_v<Value, Vec3>) {
        value = json.vec3(field.range);
    } else if constexpr (std::is_same_v<Value, Vec2>) {
        value = json.vec2(field.range);
    } else if constexpr (std::is_enum_v<Value>) {
        value = json.choice<Value>();
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = json.flag(value);
    } else if constexpr (std::is_integral_v<Value>) {
        value = static_cast<Value>(json.wholeNumber(field.range));
    } else {
        value = json.number(field.range);
    }
}

/// A field that is absent keeps its value in `owner`. `otherKeys` are those that the caller reads itself.
template <Record Owner>
Owner readRecord(const JsonReader& json, const JsonStyle& style, Owner owner, std::vector<std::string_view> otherKeys) {
    const std::vector<std::string_view> keys = keysOf<Owner>(style);
    const std::vector<JsonReader> cells = TableRow<Owner> ? json.tuple(keys.size()) : std::vector<JsonReader>();
    if (style.refusesOtherKeys && cells.empty()) {
        otherKeys.insert(otherKeys.begin(), keys.begin(), keys.end());
        json.allowOnly(otherKeys);
    }
    std::size_t column = 0;
    Owner::fields([&](auto member, const Field& field) {
        if (style.has(field)) {
            const JsonReader own = cells.empty() ? json[style.keyOf(field)] : cells[column++];
            if (own.present() || field.isRequired || !cells.empty()) {
                readValue(own, field, style, owner.*member);
            }
        }
    });
    return owner;
}

} // namespace glacis
