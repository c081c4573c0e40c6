// The child process in which GDAL reads a file. Usage: glacis-geo-reader FILE ENCODING

#include "editor/import/gdal/GdalHeights.h"
#include "editor/import/heights/HeightReaders.h"
#include "sim/platform/ChildProcess.h"

#include <cstdlib>

int main(int argc, char** argv) {
    using namespace glacis;
    if (argc != 3) {
        fmt::print(stderr, "Glacis runs this program itself, to read heightmaps. Use \"glacis-cli level import\".\n");
        return 2;
    }
    becomeChild();
    const Result<ColourEncoding> encoding = parseEnum<ColourEncoding>(argv[2]);
    const Bytes reply = encodeHeightReply(readGdalHeights(argv[1], encoding ? std::optional(*encoding) : std::nullopt));
    std::_Exit(replyToParent(reply) ? EXIT_SUCCESS : EXIT_FAILURE);
}
