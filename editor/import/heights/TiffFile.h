#pragma once

#include "sim/platform/Files.h"

#include <tiffio.h>

#include <memory>

namespace glacis {

/// Opens a TIFF file to read its tags. Returns null if the file is not a TIFF.
inline std::unique_ptr<TIFF, void (*)(TIFF*)> openTiffQuietly(const Path& file) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    const auto keepQuiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepQuiet, nullptr);
    return {TIFFOpenExt(file.c_str(), "rm", options.get()), TIFFClose};
}

} // namespace glacis
