#include "sim/net/SharedLevel.h"

#include "sim/format/Blobs.h"
#include "sim/format/Catalogue.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/platform/MemoryFolder.h"
#include "sim/platform/System.h"

namespace glacis {

namespace {

Reference<Vehicle> sharedVehicle(std::size_t index) {
    return {fmt::format("vehicle-{}", index)};
}

Result<SentDocument> sentDocument(const std::function<Result<>(const Path&)>& save) {
    GLACIS_TRY(const std::unique_ptr<TemporaryFolder> folder, TemporaryFolder::make());
    const Path file = folder->path / "document";
    GLACIS_CHECK(save(file));
    SentDocument sent;
    GLACIS_TRY(sent.json, readFile(file, largestBundleBytes));
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(dataFolderOf(file), none)) {
        if (entry.path().extension() == ".zst") {
            GLACIS_TRY(Bytes bytes, readFile(entry.path(), largestBundleBytes));
            sent.blobs.emplace_back(entry.path().stem().string(), std::move(bytes));
        }
    }
    return sent;
}

template <typename Load>
std::invoke_result_t<Load, const Path&> loadSent(const SentDocument& sent, Load load) {
    std::map<Path, std::string_view> files{{"document", sent.json}};
    for (const auto& [hash, bytes] : sent.blobs) {
        if (hash.size() != fingerprintOf("").size() ||
            hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
            return fail("a blob is not named by a hash");
        }
        files.emplace("document.data/" + hash + ".zst", bytes);
    }
    const MemoryFolder folder(files);
    return load(folder.pathOf("document"));
}

Result<Vehicle> withoutPaths(const Vehicle& original) {
    GLACIS_TRY(Vehicle vehicle, selfContained(original));
    vehicle.source = {};
    return vehicle;
}

Result<> dropPaths(Level& level) {
    level.stamps.clear();
    std::ranges::for_each(level.prefabs, [](Prefab& prefab) { prefab.file.clear(); });
    return embed(level.rules);
}

} // namespace

Result<Bytes> packLevel(Level level, const std::function<Result<Vehicle>(const Reference<Vehicle>&)>& load) {
    if (level.units.empty()) {
        return fail("it has no unit to play");
    }
    GLACIS_CHECK(checkNothingIsLost(level));
    GLACIS_CHECK(dropPaths(level));
    Bundle bundle(1);
    std::vector<Reference<Vehicle>> references;
    for (Unit& unit : level.units) {
        const auto index = static_cast<std::size_t>(std::ranges::find(references, unit.vehicle) - references.begin());
        if (index == references.size()) {
            references.push_back(unit.vehicle);
            GLACIS_TRY(const Vehicle vehicle, withContext(unit.name, load(unit.vehicle).and_then(withoutPaths)));
            GLACIS_TRY(bundle.emplace_back(),
                       sentDocument([&](const Path& file) { return saveVehicle(vehicle, file); }));
        }
        unit.vehicle = sharedVehicle(index);
    }
    GLACIS_TRY(bundle.front(), sentDocument([&](const Path& file) { return saveLevel(level, file); }));
    Bytes bytes = encodePacket(std::move(bundle));
    return bytes.size() > largestBundleBytes ? fail("with its vehicles it is larger than the limit of 512 MiB")
                                             : Result<Bytes>(std::move(bytes));
}

Result<SharedLevel> unpackLevel(std::string_view bytes) {
    GLACIS_TRY(const Bundle bundle, decodePacket<Bundle>(bytes));
    GLACIS_CHECK(bundle.size() < 2 ? fail("it has no vehicle") : Result<>());
    const MemoryFolder::Seal seal;
    SharedLevel shared;
    GLACIS_TRY(shared.level, loadSent(bundle.front(), [](const Path& file) { return loadLevel(file); }));
    GLACIS_CHECK(checkNothingIsLost(shared.level));
    GLACIS_CHECK(dropPaths(shared.level));
    std::vector<Reference<Vehicle>> references;
    for (const SentDocument& sent : std::span(bundle).subspan(1)) {
        references.push_back(sharedVehicle(references.size()));
        GLACIS_TRY(const Vehicle vehicle, loadSent(sent, loadVehicle).and_then(withoutPaths));
        GLACIS_TRY(shared.vehicles.emplace_back(), makeVehicleType(vehicle));
    }
    const auto hasVehicle = [&](const Unit& unit) { return std::ranges::count(references, unit.vehicle) > 0; };
    return shared.level.units.empty() || !std::ranges::all_of(shared.level.units, hasVehicle)
               ? fail("it has no unit, or a unit's vehicle was not sent")
               : Result<SharedLevel>(std::move(shared));
}

Trial SharedLevel::trial(std::uint32_t seed) const {
    Trial made{
        .name = level.name + " match", .level = Reference<Level>{"shared"}, .seed = seed, .hasLevelUnits = false};
    std::ranges::transform(level.units, std::back_inserter(made.units), trialUnitOf);
    return made;
}

TrialAssets SharedLevel::assets() const {
    TrialAssets made;
    made.put(Reference<Level>{"shared"}, level);
    for (std::size_t index = 0; index < vehicles.size(); ++index) {
        made.put(sharedVehicle(index), vehicles[index]);
    }
    return made;
}

Result<> SharedLevel::saveWith(Trial played, const Path& file) const {
    // Each match has a folder of its own, so that a failure leaves an earlier trial of that name whole.
    const Path folder = dataFolderOf(resolvedPath(file)) / fmt::format("match-{}", played.seed.value_or(0));
    std::error_code error;
    if (create_directories(folder, error); error) {
        return fail("{}: {}", folder.string(), lowerCase(error.message()));
    }
    Level own = level;
    for (std::size_t index = 0; index < vehicles.size(); ++index) {
        const Reference<Vehicle> saved{.file = folder / fmt::format("vehicle-{}{}", index, vehicleExtension)};
        const auto repoint = [&](Reference<Vehicle>& vehicle) {
            vehicle = vehicle == sharedVehicle(index) ? saved : vehicle;
        };
        std::ranges::for_each(own.units, repoint, &Unit::vehicle);
        std::ranges::for_each(played.units, repoint, &TrialUnit::vehicle);
        GLACIS_CHECK(saveVehicle(vehicles[index]->vehicle, saved.file));
    }
    played.level = {.file = folder / fmt::format("level{}", levelExtension)};
    GLACIS_CHECK(saveLevel(own, played.level->file));
    return saveTrial(played, file);
}

} // namespace glacis
