#include "editor/import/VehicleImport.h"

#include "sim/core/Limits.h"

#include <cmath>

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

/// Where one axis is given, the other is the usual one to go with it.
ImportSettings axesOf(const ImportOptions& options) {
    const bool forwardIsY = options.forward && areParallel(*options.forward, Axis::PlusY);
    const Axis up = options.up.value_or(forwardIsY ? Axis::PlusZ : Axis::PlusY);
    return {up, options.forward.value_or(areParallel(up, Axis::PlusZ) ? Axis::MinusY : Axis::PlusZ)};
}

} // namespace

double guessScale(double length) {
    constexpr double typicalLengthM = 7;
    // Some exporters apply the centimetre twice, or to a model that was already in metres.
    std::vector<LengthUnit> readings{{"", 100, 1}, {"", 1000, 1.5}, {"", 1e-4, 1}};
    readings.insert(readings.begin(), lengthUnits.begin(), lengthUnits.end());
    const auto doubt = [&](const LengthUnit& unit) {
        return std::abs(std::log(length * unit.metres / typicalLengthM)) + unit.reluctance;
    };
    return std::ranges::min(readings, {}, doubt).metres;
}

Bounds hullFootprint(const Mesh& mesh, const ImportSettings& settings) {
    const Mat3 rotation = settings.rotation();
    const Bounds whole = mesh.bounds().transformed(Mat4(rotation));
    // A hull is lower than half its width, where an aerial has no say, and than half of the model's height.
    const double top = whole.min.y + std::min({whole.size().y, whole.size().x, whole.size().z}) / 2;
    Bounds footprint;
    for (const glm::uvec3& corners : mesh.triangles) {
        for (int side = 0; side < 3; ++side) {
            const Vec3 from = rotation * Vec3(mesh.positions[corners[side]]);
            const Vec3 to = rotation * Vec3(mesh.positions[corners[(side + 1) % 3]]);
            if (from.y <= top) {
                footprint.add(from);
            }
            if ((from.y <= top) != (to.y <= top)) {
                footprint.add(glm::mix(from, to, (top - from.y) / (to.y - from.y)));
            }
        }
    }
    return footprint;
}

Result<ImportSettings> settleImport(const Mesh& mesh, const ImportOptions& options) {
    ImportSettings settings = axesOf(options);
    if (areParallel(settings.up, settings.forward)) {
        return fail("up ({}) and forward ({}) must be different axes", nameOf(settings.up), nameOf(settings.forward));
    }
    const Bounds bounds = mesh.bounds();
    const Bounds footprint = hullFootprint(mesh, settings);
    if (options.hullLengthM) {
        settings.scale = *options.hullLengthM / footprint.size().z;
    } else {
        settings.scale = options.scale.value_or(options.asIs ? 1 : guessScale(largest(bounds.size())));
    }
    const double reachM = largest(glm::max(glm::abs(bounds.min), glm::abs(bounds.max))) * settings.scale;
    if (!limits::importScale.contains(settings.scale) || !limits::coordinateM.contains(reachM * 2)) {
        return fail("at a scale of {} it would have no size, or reach past the limit of {} m", settings.scale,
                    limits::coordinateM.max);
    }
    if (!options.asIs) {
        settings.offsetM = -Vec3(footprint.centre().x, footprint.min.y, footprint.centre().z) * settings.scale + 0.0;
    }
    return settings;
}

Vehicle makeVehicle(SourceModel source, const ImportSettings& settings) {
    Mesh& mesh = source.model.mesh;
    const Mat4 matrix = settings.matrix();
    const glm::mat3 rotation = settings.rotation();
    for (glm::vec3& position : mesh.positions) {
        position = Vec3(matrix * glm::dvec4(position, 1));
    }
    for (glm::vec3& normal : mesh.normals) {
        normal = rotation * normal;
    }

    Vehicle vehicle;
    vehicle.name = source.files.empty() ? "Vehicle" : vehicleNameOf(source.files);
    vehicle.source = {std::move(source.files), settings, std::move(source.warnings)};
    vehicle.parts = {{.id = vehicle.newId<Part>(), .name = "Hull"}};
    vehicle.trianglePart = {mesh.triangles.size(), vehicle.root()};
    vehicle.trianglePlate = {mesh.triangles.size(), {}};
    vehicle.model = std::make_shared<Model>(std::move(source.model));
    return vehicle;
}

} // namespace glacis
