#include "sim/model/level/Chunk.h"

namespace glacis {
namespace {

template <typename Value>
bool holdSame(const std::shared_ptr<const Value>& a, const std::shared_ptr<const Value>& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace

void Chunk::setHeights(HeightRaster heights) {
    heightRangeM = rangeOf(heights);
    heightsM = std::make_shared<const HeightRaster>(std::move(heights));
}

void Chunk::setPaint(Raster<SurfaceMix> mixes) {
    const bool isGrass = std::ranges::all_of(mixes.values, [](const SurfaceMix& mix) { return mix == SurfaceMix{}; });
    paint = isGrass ? nullptr : std::make_shared<const Raster<SurfaceMix>>(std::move(mixes));
}

void Chunk::setObjects(std::vector<PropInstance> list) {
    // In order, so that the same objects make the same blob however they came to be there.
    std::ranges::sort(list, std::less{});
    instances = list.empty() ? nullptr : std::make_shared<const std::vector<PropInstance>>(std::move(list));
}

bool Chunk::operator==(const Chunk& other) const {
    return lost == other.lost && waterM == other.waterM && structures == other.structures &&
           holdSame(heightsM, other.heightsM) && holdSame(paint, other.paint) && holdSame(instances, other.instances);
}

const SharedChunk& ChunkMap::at(GridPoint place) const {
    static const SharedChunk none;
    const auto page = pages_.find(dividedDown(place, pageSide));
    return page == pages_.end() ? none : (*page->second)[place];
}

void ChunkMap::set(GridPoint place, SharedChunk chunk) {
    if (at(place) == chunk) {
        return;
    }
    const GridPoint key = dividedDown(place, pageSide);
    std::shared_ptr<Page>& page = pages_[key];
    if (!page) {
        page = std::make_shared<Page>(GridRect{key * pageSide, key * pageSide + GridPoint{pageSide - 1, pageSide - 1}});
    } else if (page.use_count() > 1) {
        page = std::make_shared<Page>(*page);
    }
    const bool removes = !chunk;
    size_ = size_ + (removes ? 0 : 1) - ((*page)[place] ? 1 : 0);
    (*page)[place] = std::move(chunk);
    if (!removes) {
        bounds_.add(place);
        return;
    }
    // The bounds shrink only when a whole row or column at their edge has gone.
    const auto isBare = [this](const GridRect& line) {
        for (GridPoint p = line.min; line.contains(p); p = p + (line.width() > 1 ? GridPoint{1, 0} : GridPoint{0, 1})) {
            if (at(p)) {
                return false;
            }
        }
        return true;
    };
    GridRect& b = bounds_;
    for (; !b.empty() && isBare({b.min, {b.max.x, b.min.z}}); ++b.min.z) {
    }
    for (; !b.empty() && isBare({{b.min.x, b.max.z}, b.max}); --b.max.z) {
    }
    for (; !b.empty() && isBare({b.min, {b.min.x, b.max.z}}); ++b.min.x) {
    }
    for (; !b.empty() && isBare({{b.max.x, b.min.z}, b.max}); --b.max.x) {
    }
    b = b.empty() ? GridRect{} : b;
}

std::vector<GridPoint> ChunkMap::places() const {
    std::vector<GridPoint> all = differences({});
    std::ranges::sort(all, {}, [](GridPoint place) { return std::pair(place.z, place.x); });
    return all;
}

std::vector<GridPoint> ChunkMap::differences(const ChunkMap& other) const {
    std::vector<GridPoint> found;
    const auto compare = [&](const Page& page, const Page* theirs) {
        page.rect.forEach([&](GridPoint place) {
            if (page[place].get() != (theirs != nullptr ? (*theirs)[place].get() : nullptr)) {
                found.push_back(place);
            }
        });
    };
    for (const auto& [key, page] : pages_) {
        if (const auto theirs = other.pages_.find(key); theirs == other.pages_.end() || theirs->second != page) {
            compare(*page, theirs == other.pages_.end() ? nullptr : theirs->second.get());
        }
    }
    for (const auto& [key, page] : other.pages_) {
        if (!pages_.contains(key)) {
            compare(*page, nullptr);
        }
    }
    return found;
}

std::size_t ChunkMap::bytesOnlyInPages(const ChunkMap& other) const {
    constexpr std::size_t entryBytes = 64;
    std::size_t bytes = 0;
    for (const auto& [key, page] : pages_) {
        const auto theirs = other.pages_.find(key);
        bytes +=
            entryBytes +
            (theirs != other.pages_.end() && theirs->second == page ? 0 : page->values.size() * sizeof(SharedChunk));
    }
    return bytes;
}

bool ChunkMap::operator==(const ChunkMap& other) const {
    return size_ == other.size_ && std::ranges::all_of(differences(other), [&](GridPoint place) {
               return holdSame(at(place), other.at(place));
           });
}

} // namespace glacis
