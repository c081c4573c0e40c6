#include "sim/format/UnknownFields.h"

#include "sim/core/Text.h"
#include "sim/format/Json.h"

#include <algorithm>

namespace glacis {

struct UnknownFields {
    Json read;       ///< The file as it was opened.
    Json understood; ///< What this version would have written for it.
};

namespace {

/// Keys are read in any letter case, so they are matched that way here.
const Json* fieldOf(const Json& object, std::string_view key) {
    for (auto item = object.begin(); item != object.end(); ++item) {
        if (equalsIgnoringCase(item.key(), key)) {
            return &*item;
        }
    }
    return nullptr;
}

/// Returns whether it restored anything.
bool restoreInto(Json& written, const Json& read, const Json& understood) {
    bool restored = false;
    if (written.is_object() && read.is_object() && understood.is_object()) {
        for (auto field = read.begin(); field != read.end(); ++field) {
            const Json* known = fieldOf(understood, field.key());
            if (known == nullptr && !written.contains(field.key())) {
                written[field.key()] = *field;
                restored = true;
            } else if (known != nullptr && written.contains(field.key())) {
                restored |= restoreInto(written[field.key()], *field, *known);
            }
        }
    } else if (written.is_array() && read.is_array() && understood.is_array() && read.size() == understood.size()) {
        for (std::size_t i = 0; i < read.size(); ++i) {
            auto match = written.begin() + static_cast<std::ptrdiff_t>(std::min(i, written.size()));
            if (const char* key = understood[i].contains("id") ? "id" : "at"; understood[i].contains(key)) {
                const auto sameId = [&](const Json& item) { return item[key] == understood[i][key]; };
                if (match == written.end() || !sameId(*match)) {
                    match = std::find_if(written.begin(), written.end(), sameId);
                }
            }
            restored |= match != written.end() && restoreInto(*match, read[i], understood[i]);
        }
    }
    return restored;
}

} // namespace

std::shared_ptr<const UnknownFields> findUnknownFields(const Json& read, Json understood) {
    Json trial = understood;
    if (!restoreInto(trial, read, understood)) {
        return nullptr;
    }
    return std::make_shared<UnknownFields>(UnknownFields{read, std::move(understood)});
}

void restoreUnknownFields(Json& written, const UnknownFields& unknown) {
    restoreInto(written, unknown.read, unknown.understood);
}

} // namespace glacis
