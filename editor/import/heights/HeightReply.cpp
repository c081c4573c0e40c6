#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

// A reply has four lists: the error message, the header, the warnings (one a line) and the samples.

namespace glacis {
namespace {

struct ReplyHeader {
    GridRect rect;
    std::optional<Range> fullScale;
    std::optional<Vec2> cellM;
    bool isLikelyMetres = false;
    bool lacksEncoding = false;
    bool inDegrees = false;
    std::optional<Georeference> place;
    bool isOnEarth = false;
};

} // namespace

Bytes encodeHeightReply(const Result<Heightmap>& map) {
    Bytes reply;
    appendList(reply, map ? std::string() : map.error().message);
    if (map) {
        appendList(reply, std::array{ReplyHeader{map->samples.rect, map->fullScale, map->cellM, map->isLikelyMetres,
                                                 map->lacksEncoding, map->inDegrees, map->place, map->isOnEarth}});
        appendList(reply, fmt::to_string(fmt::join(map->warnings, "\n")));
        appendList(reply, map->samples.values);
    }
    return reply;
}

Result<Heightmap> decodeHeightReply(std::string_view reply) {
    std::string failure;
    if (takeList(reply, failure) && !failure.empty()) {
        return fail("{}", asUtf8(failure));
    }
    std::vector<ReplyHeader> headers;
    std::string warnings;
    Heightmap map;
    if (!takeList(reply, headers) || !takeList(reply, warnings) || !takeList(reply, map.samples.values) ||
        headers.size() != 1 || headers[0].rect.area() != map.samples.values.size()) {
        return fail("the heightmap reader gave an answer that is not whole");
    }
    const ReplyHeader& header = headers[0];
    map.samples.rect = header.rect;
    map.fullScale = header.fullScale;
    map.cellM = header.cellM;
    map.isLikelyMetres = header.isLikelyMetres;
    map.lacksEncoding = header.lacksEncoding;
    map.inDegrees = header.inDegrees;
    map.place = header.place;
    map.isOnEarth = header.isOnEarth;
    for (const std::string_view warning : warnings.empty() ? std::vector<std::string_view>() : split(warnings, '\n')) {
        map.warnings.emplace_back(warning);
    }
    return map;
}

} // namespace glacis
