#include "editor/level/terrain/ChunkBlend.h"

namespace glacis {
namespace {

/// An edge or a corner where an incoming chunk meets an existing one.
struct Contact {
    GridPoint place;
    GridPoint neighbour;
    GridRect samples;
    std::vector<double> gapsM; ///< How much higher the existing chunk is at each sample.
    std::vector<double> sumsM; ///< The prefix sums of `gapsM`.

    /// Averages the gap over a stretch that widens with distance, so that the edge's bumps do not become streaks.
    double gapNear(GridPoint nearest, double distance) const {
        const int index = nearest.x - samples.min.x + nearest.z - samples.min.z;
        const int first = std::max(index - static_cast<int>(distance), 0);
        const int end = std::min(index + static_cast<int>(distance) + 1, static_cast<int>(gapsM.size()));
        return (sumsM[static_cast<std::size_t>(end)] - sumsM[static_cast<std::size_t>(first)]) / (end - first);
    }
};

std::vector<Contact> contactsOf(const Terrain& terrain, const ChunkMap& incoming) {
    std::vector<Contact> contacts;
    for (const GridPoint place : incoming.places()) {
        for (const GridPoint step : gridNeighbours) {
            const Chunk* other = terrain.chunks.at(place + step).get();
            if (other == nullptr || incoming.at(place + step)) {
                continue;
            }
            Contact& contact = contacts.emplace_back(
                Contact{place, place + step, terrain.samplesOf(place).within(terrain.samplesOf(place + step))});
            contact.samples.forEach([&](GridPoint sample) {
                contact.gapsM.push_back(double{(*other->heightsM)[sample - contact.neighbour * terrain.tiles]} -
                                        (*incoming.at(place)->heightsM)[sample - place * terrain.tiles]);
            });
        }
    }
    return contacts;
}

/// Returns the height correction at a sample. It depends on the sample alone, so chunks that share one agree.
double easedGapM(const std::vector<const Contact*>& contacts, GridPoint sample, double margin) {
    Vec2 sum(0);
    double pull = 0;
    for (const Contact* contact : contacts) {
        const GridPoint nearest = contact->samples.clamped(sample);
        if (const double distance = glm::length((nearest - sample).vec()); distance < margin) {
            const double strength = 1 - glm::smoothstep(0.0, margin, distance);
            sum += Vec2(contact->gapNear(nearest, distance), 1) * (strength / (distance * distance + 1e-9));
            pull = std::max(pull, strength);
        }
    }
    return pull > 0 ? sum.x / sum.y * pull : 0;
}

} // namespace

Result<> blendChunksIn(Terrain& terrain, const ChunkMap& incoming, double aloneM, const Progress& progress) {
    std::vector<Contact> contacts = contactsOf(terrain, incoming);
    std::vector<double> gapsM;
    for (const Contact& contact : contacts) {
        gapsM.insert(gapsM.end(), contact.gapsM.begin(), contact.gapsM.end());
    }
    std::ranges::sort(gapsM);
    const double raiseM = gapsM.empty() ? aloneM : gapsM[gapsM.size() / 2];
    const double worstM = gapsM.empty() ? 0 : std::max(raiseM - gapsM.front(), gapsM.back() - raiseM);
    const double margin = std::clamp<double>(worstM * 5 / terrain.cellM, 8, terrain.tiles);
    std::multimap<GridPoint, const Contact*> contactsAt;
    for (Contact& contact : contacts) {
        contact.sumsM = {0};
        for (const double gapM : contact.gapsM) {
            contact.sumsM.push_back(contact.sumsM.back() + gapM - raiseM);
        }
        GridRect{contact.place, contact.place}.grown(1).forEach(
            [&](GridPoint place) { contactsAt.emplace(place, &contact); });
    }
    ChunkMap blended = terrain.chunks;
    std::vector<GridPoint> added;
    for (const GridPoint place : incoming.places()) {
        GLACIS_CHECK(progress.checkNotCancelled());
        if (!terrain.chunks.at(place)) {
            added.push_back(place);
        }
        std::vector<const Contact*> near;
        for (auto [entry, end] = contactsAt.equal_range(place); entry != end; ++entry) {
            near.push_back(entry->second);
        }
        if (near.empty() && raiseM == 0) {
            blended.set(place, incoming.at(place));
            continue;
        }
        Chunk chunk = *incoming.at(place);
        const GridPoint first = place * terrain.tiles;
        HeightRaster heights = *chunk.heightsM;
        Raster<SurfaceMix> paint = chunk.paint ? *chunk.paint : Raster<SurfaceMix>(heights.rect);
        heights.rect.forEach([&](GridPoint local) {
            heights[local] =
                static_cast<float>(std::clamp(heights[local] + raiseM + easedGapM(near, first + local, margin),
                                              limits::heightM.min, limits::heightM.max));
        });
        for (const Contact* contact : near) {
            const Chunk& other = *terrain.chunks.at(contact->neighbour);
            contact->samples.within(terrain.samplesOf(place)).forEach([&](GridPoint sample) {
                heights[sample - first] = (*other.heightsM)[sample - contact->neighbour * terrain.tiles];
                paint[sample - first] = other.mixAt(sample - contact->neighbour * terrain.tiles);
            });
        }
        chunk.setHeights(std::move(heights));
        chunk.setPaint(std::move(paint));
        blended.set(place, std::move(chunk));
    }
    terrain.setChunks(std::move(blended), added);
    return {};
}

} // namespace glacis
