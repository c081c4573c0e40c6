#include "editor/import/TextFile.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace glacis {

std::string decodeText(std::string_view bytes) {
    const auto size = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), INT32_MAX));
    std::int32_t mark = 0;
    UErrorCode status = U_ZERO_ERROR;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given too.
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    std::string text;
    icu::UnicodeString(bytes.data() + mark, size - mark, encoding).toUTF8String(text);

    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
        } else if (text[i + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

Result<std::string> readTextFile(const Path& file, std::size_t limitBytes) {
    GLACIS_TRY(std::string text, readFile(file, std::min(limitBytes, limits::modelBytes)).map(decodeText));
    // Some programs pad the end with zeros.
    text.erase(text.find_last_not_of('\0') + 1);
    if (text.find('\0') != std::string::npos) {
        return fail("it is not text, or it is UTF-16 with no byte-order mark. Save it as UTF-8");
    }
    return text;
}

} // namespace glacis
