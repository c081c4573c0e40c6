#include "sim/format/Json.h"

#include "sim/core/Limits.h"
#include "sim/core/Text.h"

#include <algorithm>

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

Result<Json> parseJson(std::string_view bytes) {
    const std::string text = decodeText(bytes);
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

Result<Json> readJsonFile(const Path& path) {
    return readFile(path, limits::jsonBytes).and_then(parseJson);
}

std::string formatJson(const Json& value) {
    std::string out;
    appendJson(out, value, 0);
    return out + '\n';
}

} // namespace glacis
