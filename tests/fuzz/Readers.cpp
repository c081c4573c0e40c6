#include "tests/fuzz/Readers.h"

#include "editor/import/AssimpReader.h"
#include "editor/import/ExportedVehicle.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/RayFile.h"
#include "editor/import/heights/Heightmap.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/net/Messages.h"

namespace glacis::test {
namespace {

template <typename Value>
Result<> statusOf(const Result<Value>& result) {
    return result.map([](const Value&) {});
}

Result<> readAnyDefinition(const Json& json) {
    const int taken = int{readDefinition<Rules>(json).has_value()} + int{readDefinition<Material>(json).has_value()} +
                      int{readDefinition<ArmourPreset>(json).has_value()};
    return taken > 0 ? Result<>() : statusOf(readDefinition<Shell>(json));
}

Result<> readMeshBlob(const Bytes& bytes) {
    const Json name = blobNameOf(bytes);
    const JsonReader field(name);
    readMesh(field, [&](const std::string&) { return Result<Bytes>(bytes); },
             {.nodes = std::vector<ModelNode>(99), .appearances = std::vector<Appearance>(9)});
    return field.status();
}

/// Whatever is taken for a message must be written back as one that reads the same.
Result<> readPacket(const Bytes& bytes) {
    const auto check = [&]<typename Message>(const Result<Message>& message) {
        if (message && encodePacket(decodePacket<Message>(encodePacket(*message)).value()) != encodePacket(*message)) {
            std::abort();
        }
        return statusOf(message);
    };
    tamed(bytes, 24);
    const Result<> fromPeer = check(decodePacket<PeerMessage>(bytes));
    const Result<> bundle = check(decodePacket<Bundle>(bytes));
    const Result<> fromHost = check(decodePacket<HostMessage>(bytes));
    return fromPeer ? fromPeer : bundle ? bundle : fromHost;
}

Result<> readExtras(const Path& file) {
    static const SourceModel exported = readWithAssimp(file.parent_path() / "tank-game.glb", {}).value();
    return statusOf(importExportedVehicle({exported.model, {file}}));
}

} // namespace

Result<> readAnyFile(const Path& file) {
    const auto content = [&] { return readFile(file, limits::modelBytes); };
    const std::map<std::string, std::function<Result<>()>> readers{
        {".gvehicle", [&] { return statusOf(loadVehicle(file)); }},
        {".glevel", [&] { return statusOf(loadLevel(file)); }},
        {".gtrial", [&] { return statusOf(loadTrial(file)); }},
        {".json", [&] { return readJsonFile(file).and_then(readAnyDefinition); }},
        {".csv", [&] { return statusOf(loadRays(file)); }},
        {".obj", [&] { return statusOf(prepareObj(file)); }},
        {".iqe", [&] { return statusOf(prepareIqe(file)); }},
        {".glb", [&] { return isExportedVehicle(file) ? readExtras(file) : statusOf(prepareGltf(file)); }},
        {".extras", [&] { return readExtras(file); }},
        {".chunk",
         [&] { return content().and_then([](const Bytes& bytes) { return statusOf(decodeChunk(bytes, 16, 2)); }); }},
        {".packet", [&] { return content().and_then(readPacket); }},
        {".mesh", [&] { return content().and_then(readMeshBlob); }}};
    const auto reader = readers.find(extensionOf(file));
    return reader != readers.end() ? reader->second() : statusOf(readHeightmap(file));
}

} // namespace glacis::test
