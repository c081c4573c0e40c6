#include "tests/fuzz/Readers.h"

#include <fstream>

/// libFuzzer calls this. GLACIS_FUZZ_FILE is where each input is put, and its extension chooses the reader.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t count) {
    static const glacis::Path file = std::getenv("GLACIS_FUZZ_FILE");
    std::ofstream(file, std::ios::binary) << std::string_view(bytes, count);
    glacis::test::readAnyFile(file);
    return 0;
}
