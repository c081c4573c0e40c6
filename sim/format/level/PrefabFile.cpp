#include "sim/format/RecordJson.h"
#include "sim/format/level/LevelFile.h"
#include "sim/format/level/LevelJson.h"

#include <xxhash.h>

namespace glacis {

namespace {

Json writePrefabContent(const PrefabContent& content, BlobSet& blobs) {
    const auto writeObject = [](const PropInstance& p) {
        return Json{{"kind", p.kind.value}, {"at_m", {p.xM, p.zM}}, {"heading_deg", p.headingDeg},
                    {"scale", p.scale},     {"lift_m", p.liftM},    {"foot_m", {p.footXM, p.footZM}}};
    };
    return {{"objects", toJsonList(content.objects, writeObject)},
            {"buildings", jsonOf(content.buildings)},
            {"fences", jsonOf(content.fences)},
            {"kinds", toJsonList(content.kinds, [&](const ObjectKind& kind) { return writeKind(kind, blobs); })}};
}

std::shared_ptr<const PrefabContent> readPrefabContent(const JsonReader& json, const BlobSource& blobs) {
    PrefabContent content;
    for (const JsonReader& item : json["kinds"].items()) {
        content.kinds.push_back(readKind(item, blobs));
    }
    for (const JsonReader& item : json["objects"].items()) {
        const glm::vec2 atM = item["at_m"].vec2();
        const glm::vec2 footM = item["foot_m"].present() ? item["foot_m"].vec2() : Vec2(0);
        const glm::vec3 pose(item["heading_deg"].number(limits::angleDeg, 0),
                             item["scale"].number({1e-3, PropInstance::scaleRange.max}, 1),
                             item["lift_m"].number(PropInstance::liftRangeM, 0));
        content.objects.push_back(
            {{item["kind"].index(limits::highestId + 1)}, atM.x, atM.y, pose.x, pose.y, pose.z, footM.x, footM.y});
    }
    readValue(json["buildings"], {}, {}, content.buildings);
    readValue(json["fences"], {}, {}, content.fences);
    return std::make_shared<const PrefabContent>(std::move(content));
}

} // namespace

Result<std::shared_ptr<const PrefabContent>> loadPrefab(const Path& file) {
    const auto read = [&](const Json& json) -> Result<std::shared_ptr<const PrefabContent>> {
        const JsonReader root(json);
        GLACIS_CHECK(checkKindAndVersion(root, "prefab", prefabFormatVersion));
        const std::shared_ptr<const PrefabContent> content = readPrefabContent(root, blobsOf(file));
        for (const ObjectKind& kind : content->kinds) {
            GLACIS_CHECK(kind.lost ? fail("the model of {} cannot be read: {}", kind.name, kind.lost->cause)
                                   : Result<>());
        }
        return root.finish(content);
    };
    return withContext(file.string(), readJsonFile(file).and_then(read));
}

std::uint32_t prefabFingerprint(const Path& file) {
    const Bytes bytes = readFile(file, limits::jsonBytes).value_or(Bytes());
    return XXH32(bytes.data(), bytes.size(), 0);
}

Result<> savePrefab(const PrefabContent& content, const Path& file) {
    BlobSet blobs;
    Json json{{"kind", "prefab"}, {"format_version", prefabFormatVersion}};
    json.update(writePrefabContent(content, blobs));
    return withContext(file.string(), saveDocument(file, json, blobs));
}

Json writePrefabs(const std::vector<Prefab>& prefabs, const Path& file, BlobSet& blobs) {
    return toJsonList(prefabs, [&](const Prefab& prefab) {
        return Json{{"id", prefab.id.value},
                    {"name", prefab.name},
                    {"file", jsonOf(prefab.file, {file})},
                    {"file_fingerprint", prefab.seenFile->load()},
                    {"copy", writePrefabContent(*prefab.content, blobs)}};
    });
}

Prefab readPrefab(const JsonReader& json, const Path& file) {
    const Path own = json["file"].present() ? readDocumentPath(json["file"], file) : Path();
    Prefab prefab{{}, json["name"].text(), own};
    *prefab.seenFile = static_cast<std::uint32_t>(json["file_fingerprint"].number(limits::seed, 0));
    if (const std::uint32_t onDisk = prefabFingerprint(own); onDisk != *prefab.seenFile) {
        prefab.content = loadPrefab(own).value_or(nullptr);
        *prefab.seenFile = prefab.content ? onDisk : prefab.seenFile->load();
    }
    prefab.content = prefab.content ? prefab.content : readPrefabContent(json["copy"], blobsOf(file));
    return prefab;
}

} // namespace glacis
