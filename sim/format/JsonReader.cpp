#include "sim/format/JsonReader.h"

#include "sim/format/Json.h"

#include <algorithm>
#include <cmath>

namespace glacis {

JsonReader::JsonReader(const Json& root) : value_(&root), fault_(std::make_shared<std::optional<Error>>()) {}

JsonReader JsonReader::child(const Json* value, std::string path) const {
    JsonReader reader = *this;
    reader.value_ = value;
    reader.path_ = std::move(path);
    return reader;
}

bool JsonReader::present() const {
    return value_ != nullptr && !value_->is_null();
}

bool JsonReader::isText() const {
    return present() && value_->is_string();
}

bool JsonReader::isList() const {
    return present() && value_->is_array();
}

const Json& JsonReader::raw() const {
    static const Json null;
    return value_ != nullptr ? *value_ : null;
}

JsonReader JsonReader::operator[](std::string_view key) const {
    const Json* found = nullptr;
    if (present() && !value_->is_object()) {
        expected("an object");
    } else if (present()) {
        for (auto item = value_->begin(); item != value_->end(); ++item) {
            if (equalsIgnoringCase(item.key(), key) && std::exchange(found, &*item) != nullptr) {
                reject(fmt::format("has \"{}\" twice, in different letter case. Keep one of them", key));
            }
        }
    }
    return child(found, path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key));
}

JsonReader JsonReader::exactly(const std::string& key) const {
    return child(present() && value_->contains(key) ? &value_->at(key) : nullptr,
                 path_.empty() ? key : fmt::format("{}.{}", path_, key));
}

std::vector<JsonReader> JsonReader::items() const {
    std::vector<JsonReader> result;
    if (present() && !value_->is_array()) {
        expected("a list");
    } else if (present()) {
        for (const Json& item : *value_) {
            result.push_back(child(&item, fmt::format("{}[{}]", path_, result.size())));
        }
    }
    return result;
}

std::vector<JsonReader> JsonReader::tuple(std::size_t count) const {
    if (present() && value_->is_array() && value_->size() == count) {
        return items();
    }
    expected(fmt::format("a list of {} numbers", count));
    std::vector<JsonReader> placeholders(count, child(nullptr, path_));
    return placeholders;
}

std::vector<std::string> JsonReader::keys() const {
    std::vector<std::string> result;
    if (present() && !value_->is_object()) {
        expected("an object");
    } else if (present()) {
        for (auto item = value_->begin(); item != value_->end(); ++item) {
            result.push_back(item.key());
        }
    }
    return result;
}

std::string JsonReader::text() const {
    if (!isText()) {
        expected("text");
        return {};
    }
    return value_->get<std::string>();
}

std::int64_t JsonReader::wholeNumber(Range range) const {
    const double value = present() && value_->is_number() ? value_->get<double>() : infinity;
    if (!range.contains(value) || value != std::floor(value)) {
        expected(fmt::format("a whole number from {} to {}", range.min, range.max));
        return static_cast<std::int64_t>(range.min);
    }
    return static_cast<std::int64_t>(value);
}

bool JsonReader::flag(bool fallback) const {
    if (present() && !value_->is_boolean()) {
        expected("true or false");
    }
    return present() && value_->is_boolean() ? value_->get<bool>() : fallback;
}

double JsonReader::number(Range range) const {
    if (!present() || !value_->is_number() || !range.contains(value_->get<double>())) {
        expected(fmt::format("a number from {} to {}", range.min, range.max));
        return std::clamp(0.0, range.min, range.max);
    }
    return value_->get<double>();
}

std::optional<double> JsonReader::optionalNumber(Range range) const {
    return present() ? std::optional(number(range)) : std::nullopt;
}

std::uint32_t JsonReader::index(std::size_t count) const {
    const double value = present() && value_->is_number() ? value_->get<double>() : -1;
    if (value < 0 || value >= static_cast<double>(count) || value != std::floor(value)) {
        expected(fmt::format("a whole number below {}", count));
        return 0;
    }
    return static_cast<std::uint32_t>(value);
}

std::optional<std::uint32_t> JsonReader::optionalIndex(std::size_t count) const {
    return present() ? std::optional(index(count)) : std::nullopt;
}

Vec2 JsonReader::vec2(Range range) const {
    const std::vector<JsonReader> parts = tuple(2);
    return {parts[0].number(range), parts[1].number(range)};
}

Vec3 JsonReader::vec3(Range range) const {
    const std::vector<JsonReader> parts = tuple(3);
    return {parts[0].number(range), parts[1].number(range), parts[2].number(range)};
}

void JsonReader::allowOnly(const std::vector<std::string_view>& allowed) const {
    for (const std::string& key : keys()) {
        if (std::ranges::none_of(allowed, [&](std::string_view known) { return equalsIgnoringCase(key, known); })) {
            (*this)[key].reject(fmt::format("is not a known field. The fields are {}", fmt::join(allowed, ", ")));
        }
    }
}

void JsonReader::reject(std::string_view error) const {
    if (!*fault_) {
        *fault_ = Error{path_.empty() ? fmt::format("its content {}", error) : fmt::format("\"{}\" {}", path_, error)};
    }
}

void JsonReader::expected(std::string_view what) const {
    if (!present()) {
        reject(fmt::format("is missing: it must be {}", what));
    } else if (value_->is_structured()) {
        reject(fmt::format("must be {}", what));
    } else {
        reject(fmt::format("must be {}, not {:.60}", what, trimmed(formatJson(*value_))));
    }
}

Result<> JsonReader::status() const {
    const std::optional<Error>& fault = *fault_;
    if (fault) {
        return tl::make_unexpected(*fault);
    }
    return {};
}

} // namespace glacis
