#include "editor/import/gdal/GdalHeights.h"
#include "editor/import/gdal/GdalMap.h"
#include "editor/import/heights/HeightReaders.h"
#include "sim/platform/ChildProcess.h"

#include <cstdlib>

// The child process in which GDAL reads a file. Usage:
//     glacis-geo-reader heights FILE ENCODING
//     glacis-geo-reader map FILE "SOUTH WEST NORTH EAST"
int main(int argc, char** argv) {
    using namespace glacis;
    if (argc != 4) {
        fmt::print(stderr, "Glacis runs this program itself, to read heightmaps and maps. Use \"glacis-cli level\".\n");
        return 2;
    }
    becomeChild();
    // The self-contained archive brings the data of GDAL and PROJ with it.
    for (const auto& [variable, folder] : {std::pair("GDAL_DATA", "gdal"), {"PROJ_DATA", "proj"}}) {
        if (const Path own = programBesideThis("../share/glacis") / folder; exists(own)) {
            setenv(variable, own.c_str(), 1);
        }
    }
    Bytes reply;
    if (const std::vector<std::string_view> edges = split(argv[3], ' ');
        std::string_view(argv[1]) == "map" && edges.size() == 4) {
        const auto edge = [&](std::size_t index) { return parseNumber(edges[index]).value_or(0); };
        reply = encodeMapReply(readGdalMap(argv[2], {edge(0), edge(1)}, {edge(2), edge(3)}));
    } else {
        const Result<ColourEncoding> encoding = parseEnum<ColourEncoding>(argv[3]);
        reply = encodeHeightReply(readGdalHeights(argv[2], encoding ? std::optional(*encoding) : std::nullopt));
    }
    std::_Exit(replyToParent(reply) ? EXIT_SUCCESS : EXIT_FAILURE);
}
