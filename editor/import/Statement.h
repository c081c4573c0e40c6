#pragma once

#include "editor/import/TextFile.h"
#include "sim/core/Text.h"

#include <algorithm>

namespace glacis {

/// A line of an OBJ, MTL or IQE file.
struct Statement {
    std::string keyword; ///< In lower case.
    std::string_view rest;
};

inline Statement statementOf(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = std::min(line.find(' '), line.size());
    return {lowerCase(line.substr(0, end)), trimmed(line.substr(end))};
}

/// Reads a file's text, with tabs turned into spaces and continued lines joined.
inline Result<std::string> readStatementText(const Path& file) {
    GLACIS_TRY(std::string text, readTextFile(file));
    std::ranges::replace(text, '\t', ' ');
    for (std::size_t at = text.find(" \\\n"); at != std::string::npos; at = text.find(" \\\n", at)) {
        text.replace(at, 3, "   ");
    }
    return text;
}

} // namespace glacis
