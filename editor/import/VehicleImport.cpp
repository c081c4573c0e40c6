#include "editor/import/VehicleImport.h"

#include "editor/import/rig/Axes.h"
#include "editor/import/rig/FoundRig.h"
#include "sim/core/Text.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace glacis {
namespace {

/// Downloads are called "scene" or "model", and their folder has the name that means something.
/// Of several files, the shortest name is most likely the whole vehicle's.
std::string vehicleNameOf(const std::vector<Path>& files) {
    const Path& file =
        *std::ranges::min_element(files, {}, [](const Path& each) { return each.stem().string().size(); });
    const std::string stem = file.stem().string();
    const std::string folder = file.parent_path().filename().string();
    const bool generic = equalsIgnoringCase(stem, "scene") || equalsIgnoringCase(stem, "model");
    return asUtf8(generic && !folder.empty() ? folder : stem);
}

TriangleList everyTriangle(const Mesh& mesh) {
    TriangleList all(mesh.triangles.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// The highest node that holds this vehicle's largest island and little of any other vehicle.
std::string entryName(const rig::Shape& shape, const rig::VehicleIslands& vehicle) {
    const Model& model = shape.model();
    std::vector<double> foreign(model.nodes.size());
    for (const rig::Island& island : shape.islands()) {
        foreign[shape.nodeOf(island.triangles[0])] += vehicle.bounds.contains(island.centroid) ? 0 : island.area;
    }
    for (std::size_t node = model.nodes.size(); node-- > 0;) {
        if (const std::optional<NodeNumber> parent = model.nodes[node].parent) {
            foreign[*parent] += foreign[node];
        }
    }
    const rig::Island& main =
        shape.islands()[std::ranges::max(vehicle.own, {}, [&](std::size_t i) { return shape.islands()[i].area; })];
    std::string name;
    for (std::optional<NodeNumber> node = shape.nodeOf(main.triangles[0]); node && foreign[*node] < main.area;
         node = model.nodes[*node].parent) {
        name = model.nodes[*node].name.empty() ? name : model.nodes[*node].name;
    }
    return name;
}

std::string packList(const std::vector<PackEntry>& entries) {
    std::string list;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const PackEntry& entry = entries[i];
        list += fmt::format("\n{:>3}. {}{}, {:.3g} × {:.3g} × {:.3g}, at {:.3g}, {:.3g}, {:.3g}", i + 1,
                            entry.name.empty() ? "" : entry.name + ": ", counted(entry.triangles, "triangle"),
                            entry.bounds.size().x, entry.bounds.size().y, entry.bounds.size().z,
                            entry.bounds.centre().x, entry.bounds.centre().y, entry.bounds.centre().z);
    }
    return list;
}

/// Guesses the up axis of a pack. Its vehicles share one floor, while their bounding boxes' other five sides differ.
std::optional<Axis> upOfPack(const std::vector<PackEntry>& entries) {
    std::vector<Axis> level;
    double size = 0;
    for (const PackEntry& entry : entries) {
        size = std::max(size, largest(entry.bounds.size()));
    }
    for (const Axis up : allOf<Axis>()) {
        const auto floorOf = [&](const PackEntry& entry) {
            return std::min(glm::dot(entry.bounds.min, directionOf(up)), glm::dot(entry.bounds.max, directionOf(up)));
        };
        const auto [lowest, highest] = std::ranges::minmax(entries, {}, floorOf);
        if (floorOf(highest) - floorOf(lowest) < size * 0.08) {
            level.push_back(up);
        }
    }
    return level.size() == 1 && entries.size() > 2 ? std::optional(level[0]) : std::nullopt;
}

Result<> checkAxes(const ImportOptions& options) {
    if (options.up && options.forward && areParallel(*options.up, *options.forward)) {
        return fail("up ({}) and forward ({}) must be different axes", nameOf(*options.up), nameOf(*options.forward));
    }
    return {};
}

Result<> checkScale(const Bounds& bounds, double scale) {
    const double reachM = largest(glm::max(glm::abs(bounds.min), glm::abs(bounds.max))) * scale;
    if (!limits::importScale.contains(scale) || !limits::coordinateM.contains(reachM * 2)) {
        return fail("at a scale of {} it would have no size, or reach past the limit of {} m", scale,
                    limits::coordinateM.max);
    }
    return {};
}

Result<Vehicle> importAsIs(SourceModel source, const ImportOptions& options) {
    GLACIS_CHECK(checkAxes(options));
    // If only one axis is given, the other takes its conventional value.
    const bool forwardIsY = options.forward && areParallel(*options.forward, Axis::PlusY);
    const Axis up = options.up.value_or(forwardIsY ? Axis::PlusZ : Axis::PlusY);
    ImportSettings settings{.up = up,
                            .forward =
                                options.forward.value_or(areParallel(up, Axis::PlusZ) ? Axis::MinusY : Axis::PlusZ),
                            .asIs = true};
    const Bounds bounds = source.model.mesh.bounds().transformed(Mat4(settings.rotation()));
    settings.scale = options.hullLengthM ? *options.hullLengthM / bounds.size().z : options.scale.value_or(1);
    GLACIS_CHECK(checkScale(bounds, settings.scale));
    return makeVehicle(std::move(source), settings);
}

/// Whether the nose is at -z. The gun's direction decides, unless the turret is turned and the hull's slopes are clear.
bool facesBackward(const rig::Shape& upright, const rig::FoundRig& found, std::vector<ImportWarning>& doubts) {
    const auto aimed = std::ranges::find_if(
        found.mounts, [](const rig::Mount& mount) { return mount.gun && !mount.gun->isByNameAlone; });
    const double leaning = rig::noseLeaning(upright);
    if (aimed == found.mounts.end() || std::abs(aimed->direction.z) < std::abs(aimed->direction.x) * 0.4) {
        doubts.push_back({WarningKind::Forward, "No gun points along the hull, so Forward is a guess"});
        return leaning < -0.15;
    }
    if (leaning * glm::sign(aimed->direction.z) > -0.4) {
        return aimed->direction.z < 0;
    }
    doubts.emplace_back(WarningKind::Forward,
                        "The gun points away from the sloped end of the hull, so Forward is a guess");
    return std::abs(aimed->direction.x) > 0.25 ? leaning < 0 : aimed->direction.z < 0;
}

const ImportWarning* doubtOfForward(const Vehicle& vehicle) {
    const auto doubt = std::ranges::find(vehicle.source.warnings, WarningKind::Forward, &ImportWarning::kind);
    return doubt != vehicle.source.warnings.end() ? &*doubt : nullptr;
}

} // namespace

bool isBelievableSize(double lengthM, double widthM) {
    return Range{2.2, 13}.contains(lengthM) && Range{1, 6}.contains(widthM);
}

std::optional<double> guessUnit(const Vec3& size) {
    // Some exporters apply the centimetre twice, or to a model that was already in metres.
    for (const double unit : {1.0, 0.01, 0.001, 100.0, 1e-4}) {
        if (isBelievableSize(size.z * unit, size.x * unit) && Range{3.2, 11}.contains(size.z * unit) &&
            size.y * unit < 5.5) {
            return unit;
        }
    }
    for (const double unit : {0.0254, 0.3048}) {
        if (Range{4.5, 8.5}.contains(size.z * unit) && Range{2, 4}.contains(size.x * unit)) {
            return unit;
        }
    }
    return std::nullopt;
}

double typicalScale(double length, double width) {
    return length > 0 ? std::min(6.5 / length, 3.7 / width) : 1;
}

ModelAnalysis::ModelAnalysis(SourceModel source)
    : source_(std::move(source)), topology_(source_.model.mesh),
      shape_(source_.model, &topology_, Mat3(1), rig::islandsOf(topology_, everyTriangle(source_.model.mesh))),
      vehicles_(rig::sortIntoVehicles(shape_, isExport_ ? rig::Packs::KeepWhole : rig::Packs::TakeApart)) {
    for (const rig::VehicleIslands& vehicle : vehicles_) {
        PackEntry& entry =
            entries_.emplace_back(PackEntry{.name = entryName(shape_, vehicle), .bounds = vehicle.bounds});
        for (const auto* islands : {&vehicle.own, &vehicle.outline, &vehicle.helpers, &vehicle.strays}) {
            for (const std::size_t island : *islands) {
                entry.triangles += shape_.islands()[island].triangles.size();
            }
        }
    }
}

SourceModel ModelAnalysis::extract(std::size_t entry) const {
    const rig::VehicleIslands& vehicle = vehicles_[entry];
    TriangleList triangles;
    for (const auto* islands : {&vehicle.own, &vehicle.outline, &vehicle.helpers, &vehicle.strays}) {
        for (const std::size_t island : *islands) {
            rig::append(triangles, shape_.islands()[island].triangles);
        }
    }
    std::ranges::sort(triangles);
    SourceModel picked{modelWithOnly(source_.model, triangles), source_.files, source_.inputs, source_.warnings};
    const Bounds bounds = picked.model.mesh.bounds();
    for (ImportWarning& warning : picked.warnings) {
        warning.place = bounds.contains(warning.place) ? warning.place : Bounds{};
    }
    return picked;
}

Result<Vehicle> ModelAnalysis::import(const ImportOptions& options) const {
    if (options.asIs) {
        return importAsIs(source_, options);
    }
    GLACIS_CHECK(checkAxes(options));
    if (isExport_ && !options.up && !options.forward && options.scale.value_or(1) == 1 && !options.hullLengthM) {
        return importExportedVehicle(source_);
    }
    if (entries_.size() > 1 && !options.pick) {
        return fail("it is a pack of {} vehicles. Choose one with --pick N, or take them as one with --pick all:{}",
                    entries_.size(), packList(entries_));
    }
    if (options.pick > entries_.size()) {
        return fail("there is no vehicle {} to pick: it holds {}:{}", *options.pick, entries_.size(),
                    packList(entries_));
    }
    if (entries_.size() == 1 || options.pick == 0U) {
        return importWhole(options);
    }
    ImportOptions own = options;
    own.up = options.up || options.forward ? options.up : upOfPack(entries_);
    GLACIS_TRY(Vehicle vehicle, importEntry(*options.pick - 1, own));
    if (const ImportWarning* doubt = doubtOfForward(vehicle);
        doubt != nullptr && packFacesAgainst(vehicle.source.settings.forward, own)) {
        own.up = vehicle.source.settings.up;
        own.forward = axisNearest(-directionOf(vehicle.source.settings.forward));
        GLACIS_TRY(Vehicle turned, importEntry(*options.pick - 1, own));
        turned.source.warnings.push_back(*doubt);
        return turned;
    }
    return vehicle;
}

Result<Vehicle> ModelAnalysis::importEntry(std::size_t entry, const ImportOptions& options) const {
    GLACIS_TRY(Vehicle vehicle, ModelAnalysis(extract(entry)).importWhole(options));
    vehicle.source.settings.pick = static_cast<std::uint32_t>(entry + 1);
    vehicle.name += fmt::format(" {}", entry + 1);
    return vehicle;
}

bool ModelAnalysis::packFacesAgainst(Axis forward, const ImportOptions& options) const {
    constexpr std::size_t mostAsked = 5;
    double agreement = 0;
    for (std::size_t entry = 0; entry < std::min(entries_.size(), mostAsked); ++entry) {
        if (const Result<Vehicle> other = importEntry(entry, options); other && doubtOfForward(*other) == nullptr) {
            agreement += glm::dot(directionOf(other->source.settings.forward), directionOf(forward));
        }
    }
    return agreement < 0;
}

Result<Vehicle> ModelAnalysis::importWhole(const ImportOptions& options) const {
    rig::VehicleIslands islands =
        vehicles_.size() == 1 ? vehicles_[0] : rig::sortIntoVehicles(shape_, rig::Packs::KeepWhole)[0];
    rig::Shape own = rig::ownShape(shape_, islands, Mat3(1));
    ImportSettings settings;
    rig::AxesGuess axes;
    // Few models are askew, so the axes are guessed in parallel, assuming that this one is straight.
    tbb::parallel_invoke([&] { settings.straightenDeg = options.straightens ? rig::straighteningDeg(own) : Vec3(0); },
                         [&] { axes = rig::guessAxes(own, options.up, options.forward); });
    std::vector<ImportWarning> doubts;
    if (isExport_) {
        doubts.push_back(
            {WarningKind::Reading,
             "Glacis exported this, and its rig and armour come back only where no axis or size is changed"});
    }
    if (settings.straightenDeg != Vec3(0)) {
        // Sort the islands again, since bounding boxes are tighter once the model is straight.
        const Mat3 turn = settings.rotation();
        islands = rig::sortIntoVehicles(shape_.turnedTo(turn), rig::Packs::KeepWhole)[0];
        own = rig::ownShape(shape_, islands, turn);
        axes = rig::guessAxes(own, options.up, options.forward);
        doubts.push_back(
            {WarningKind::Axes,
             fmt::format("The model stood askew, and was turned by {}°",
                         formatNumber(glm::degrees(std::acos((turn[0][0] + turn[1][1] + turn[2][2] - 1) / 2))))});
    }

    settings.up = axes.up;
    settings.forward = axes.lengthways;
    if (!axes.isSureOfUp || !axes.isSureOfLength) {
        doubts.push_back({WarningKind::Axes, fmt::format("The shape does not show clearly which way is {}",
                                                         axes.isSureOfUp ? "forward" : "up")});
    }
    const Mat3 upright = settings.rotation();
    if (upright != own.rotation()) {
        own = own.turnedTo(upright);
    }
    const rig::FoundRig found = rig::findRig(own, shape_, islands);
    if (!options.forward && facesBackward(own, found, doubts)) {
        settings.forward = axisNearest(-directionOf(settings.forward));
    }

    const Vec3 size = found.hullAndGear.size();
    const std::optional<double> unit = guessUnit({size.x, found.chassis.size().y, size.z});
    settings.scale = options.hullLengthM ? *options.hullLengthM / found.hull.size().z
                                         : options.scale.value_or(unit.value_or(typicalScale(size.z, size.x)));
    GLACIS_CHECK(checkScale(shape_.bounds(), settings.scale));
    if (!options.scale && !options.hullLengthM && !unit) {
        doubts.push_back(
            {WarningKind::Size, fmt::format("No unit gives it a believable size, so its hull was scaled to {} m",
                                            formatNumber(found.hull.size().z * settings.scale, 2))});
    }
    const Mat3 halfTurn = settings.rotation() * glm::transpose(upright);
    settings.offsetM = -(halfTurn * found.origin()) * settings.scale + 0.0;

    Vehicle vehicle = makeVehicle(source_, settings);
    std::ranges::move(doubts, std::back_inserter(vehicle.source.warnings));
    rig::applyRig(vehicle, found, settings.matrix() * Mat4(glm::transpose(upright)));
    vehicle.specs = specsForSize(size.z * settings.scale, size.x * settings.scale);
    return vehicle;
}

Result<Vehicle> importVehicle(SourceModel source, const ImportOptions& options) {
    return options.asIs ? importAsIs(std::move(source), options) : ModelAnalysis(std::move(source)).import(options);
}

Vehicle makeVehicle(SourceModel source, const ImportSettings& settings) {
    transformModel(source.model, settings.matrix());
    for (ImportWarning& warning : source.warnings) {
        warning.place = warning.place.transformed(settings.matrix());
    }
    Vehicle vehicle;
    vehicle.name = source.files.empty() ? "Vehicle" : vehicleNameOf(source.files);
    vehicle.source = {.files = std::move(source.files),
                      .inputs = std::move(source.inputs),
                      .settings = settings,
                      .warnings = std::move(source.warnings)};
    vehicle.parts = {{.id = vehicle.newId<Part>(), .name = "Hull"}};
    vehicle.trianglePart = {source.model.mesh.triangles.size(), vehicle.root()};
    vehicle.trianglePlate = {source.model.mesh.triangles.size(), {}};
    vehicle.model = std::make_shared<Model>(std::move(source.model));
    return vehicle;
}

} // namespace glacis
