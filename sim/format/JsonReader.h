#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Geometry.h"
#include "sim/core/Limits.h"
#include "sim/format/JsonFwd.h"

#include <memory>
#include <span>

namespace glacis {

/// A place in a JSON document, from which checked values are taken. The first fault is remembered with its place
/// and later reads give harmless values, so a reader is written straight through and asks for `status` at its end.
class JsonReader {
public:
    explicit JsonReader(const Json& root);

    /// Keys match in any letter case.
    JsonReader operator[](std::string_view key) const;
    /// For a key of the user's own, whose case matters.
    JsonReader exactly(const std::string& key) const;
    /// False for an absent field, and for null.
    bool present() const;
    bool isText() const;
    bool isList() const;

    /// An absent list or object has no entries.
    std::vector<JsonReader> items() const;
    std::vector<std::string> keys() const;

    std::string text() const;
    bool flag(bool fallback) const;
    double number(Range range) const;
    double number(Range range, double fallback) const { return present() ? number(range) : fallback; }
    std::optional<double> optionalNumber(Range range) const;
    std::int64_t wholeNumber(Range range) const;
    int integer(Range range) const { return static_cast<int>(wholeNumber(range)); }
    /// The value with no checks. It is null if the field is absent.
    const Json& raw() const;
    /// A whole number below `count`.
    std::uint32_t index(std::size_t count) const;
    std::optional<std::uint32_t> optionalIndex(std::size_t count) const;
    Vec2 vec2(Range range = limits::coordinateM) const;
    Vec3 vec3(Range range = limits::coordinateM) const;
    std::optional<Vec3> optionalVec3(Range range = limits::coordinateM) const {
        return present() ? std::optional(vec3(range)) : std::nullopt;
    }
    /// A list of exactly `count` entries.
    std::vector<JsonReader> tuple(std::size_t count) const;

    template <typename Enum>
    Enum choice() const {
        const Result<Enum> parsed = parseEnum<Enum>(isText() ? text() : "");
        if (!parsed) {
            expected(fmt::format("one of {}", fmt::join(spellings(Enum{}), ", ")));
        }
        return parsed.value_or(Enum{});
    }

    /// Rejects any other key, as a likely misspelling.
    void allowOnly(const std::vector<std::string_view>& allowed) const;
    /// Records a fault here. `error` follows the field's name.
    void reject(std::string_view error) const;
    Result<> status() const;

    template <typename T>
    Result<T> finish(T value) const {
        GLACIS_CHECK(status());
        return value;
    }

private:
    JsonReader child(const Json* value, std::string path) const;
    void expected(std::string_view what) const;

    const Json* value_;
    std::string path_;
    std::shared_ptr<std::optional<Error>> fault_;
};

} // namespace glacis
