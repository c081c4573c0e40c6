#include "sim/format/Json.h"

#include "sim/core/Limits.h"
#include "sim/core/Text.h"

#include <utf8.h>

#include <algorithm>
#include <set>

namespace glacis {
namespace {

bool nestsTooDeep(std::string_view text) {
    std::size_t depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (inString) {
            i += c == '\\' ? 1 : 0;
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
        } else if ((c == '[' || c == '{') && ++depth > limits::jsonDepth) {
            return true;
        } else if ((c == ']' || c == '}') && depth > 0) {
            --depth;
        }
    }
    return false;
}

/// Stops at the first key that an object has twice. The library would keep the second value and say nothing.
class RepeatedKeyFinder : public nlohmann::json_sax<Json> {
public:
    std::optional<std::string> repeated;

    bool start_object(std::size_t /*size*/) override {
        keys_.emplace_back();
        return true;
    }
    bool key(std::string& name) override {
        if (!keys_.back().insert(name).second) {
            repeated = name;
        }
        return !repeated;
    }
    bool end_object() override {
        keys_.pop_back();
        return true;
    }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(std::int64_t /*value*/) override { return true; }
    bool number_unsigned(std::uint64_t /*value*/) override { return true; }
    bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
    bool string(std::string& /*value*/) override { return true; }
    bool binary(Json::binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

private:
    std::vector<std::set<std::string>> keys_; ///< Of each object that is open.
};

Result<> checkIsUtf8(std::string_view text) {
    // A zero is sound UTF-8, but only UTF-16 and binary files hold one.
    const std::size_t at =
        std::min<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin(), text.find('\0'));
    if (at == text.size()) {
        return {};
    }
    const std::string_view before = text.substr(0, at);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fail("it is not UTF-8: line {}, column {} has the byte 0x{:02X}. Save it as UTF-8",
                std::ranges::count(before, '\n') + 1, utf8::unchecked::distance(line.begin(), line.end()) + 1,
                static_cast<std::uint8_t>(text[at]));
}

std::string scalarText(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void appendJson(std::string& out, const Json& value, std::size_t indent) {
    if (!value.is_structured() || value.empty()) {
        out += scalarText(value);
        return;
    }
    const bool oneLine =
        value.is_array() && std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_number(); });
    out += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            out += oneLine ? ", " : ",";
        }
        if (!oneLine) {
            out.append("\n").append(indent + 2, ' ');
        }
        if (value.is_object()) {
            out.append(scalarText(item.key())).append(": ");
        }
        appendJson(out, *item, indent + 2);
    }
    if (!oneLine) {
        out.append("\n").append(indent, ' ');
    }
    out += value.is_array() ? ']' : '}';
}

} // namespace

Result<Json> parseForeignJson(std::string_view text) {
    if (trimmed(text).empty()) {
        return fail("the file is empty");
    }
    if (isLfsPointer(text)) {
        return fail("it is a Git LFS pointer, not the file itself. Run \"git lfs pull\"");
    }
    if (nestsTooDeep(text)) {
        return fail("it nests deeper than the limit of {} levels", limits::jsonDepth);
    }
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& error) {
        if (text.starts_with("<<<<<<< ") || text.find("\n<<<<<<< ") != std::string::npos) {
            return fail("it holds the markers of a merge conflict. Resolve the conflict first");
        }
        // The library's message starts with an id of its own, in brackets.
        const std::string_view message = error.what();
        return fail("it is not valid JSON, or it is cut short ({})",
                    asUtf8(message.substr(message.find("] ") + 2, 200)));
    }
}

Result<Json> parseJson(std::string_view text) {
    GLACIS_CHECK(checkIsUtf8(text));
    GLACIS_TRY(Json json, parseForeignJson(text));
    if (RepeatedKeyFinder finder;
        !Json::sax_parse(text, &finder, Json::input_format_t::json, true, true) && finder.repeated) {
        return fail("\"{:.60}\" is given twice in one object. Keep one of them", *finder.repeated);
    }
    return json;
}

Result<Json> readJsonFile(const Path& path) {
    return readFile(path, limits::jsonBytes).and_then(parseJson);
}

std::string formatJson(const Json& value) {
    std::string out;
    appendJson(out, value, 0);
    return out + '\n';
}

} // namespace glacis
