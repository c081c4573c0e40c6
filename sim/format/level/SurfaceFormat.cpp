#include "sim/format/RecordJson.h"
#include "sim/format/level/LevelJson.h"

namespace glacis {

namespace {

constexpr std::array surfaceImageKeys{std::pair("colour_image", &SurfaceImages::colour),
                                      std::pair("normal_image", &SurfaceImages::normal),
                                      std::pair("roughness_image", &SurfaceImages::roughness)};

} // namespace

Json writeSurfaces(const SurfaceTable& surfaces, BlobSet& blobs) {
    Json json = Json::object();
    for (std::size_t index = 0; const SurfaceType& type : surfaces.types) {
        Json& entry = json[type.name] = {{"index", index++}};
        entry.update(jsonOf(type.traction));
        entry.update(jsonOf(type));
        for (const auto& [key, image] : surfaceImageKeys) {
            entry[key] = type.images.*image ? Json(blobs.add(type.images.*image)) : Json();
        }
    }
    return json;
}

SurfaceTable readSurfaces(const JsonReader& json, const BlobSource& blobs) {
    SurfaceTable surfaces;
    for (const std::string& name : json.keys()) {
        const JsonReader entry = json.exactly(name);
        const Result<Surface> standard = SurfaceTable{}.named(name);
        if (!standard && !entry["index"].present()) {
            continue;
        }
        const auto index =
            standard ? static_cast<std::size_t>(*standard)
                     : static_cast<std::size_t>(entry["index"].integer({standardSurfaces, limits::surfaces - 1}));
        surfaces.types.resize(std::max(surfaces.types.size(), index + 1));
        SurfaceType& type = surfaces.types[index];
        if (!standard && !type.name.empty()) {
            entry["index"].reject(fmt::format("is that of {} too", type.name));
        }
        type = readRecord(entry, {}, type);
        type.name = standard ? type.name : name;
        type.traction = readRecord(entry, {}, type.traction);
        for (const auto& [key, image] : surfaceImageKeys) {
            type.images.*image =
                entry[key].present() ? std::make_shared<const Bytes>(readBlobField(entry[key], blobs)) : nullptr;
        }
    }
    for (std::size_t index = 0; SurfaceType & type : surfaces.types) {
        type.name = type.name.empty() ? fmt::format("surface {}", index) : type.name;
        ++index;
    }
    return surfaces;
}

} // namespace glacis
