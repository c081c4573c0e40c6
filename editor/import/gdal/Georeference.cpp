#include "editor/import/gdal/Georeference.h"

#include "editor/import/gdal/OpenRaster.h"
#include "editor/import/heights/TiffFile.h"
#include "sim/core/Text.h"

#include <ogr_spatialref.h>

namespace glacis {
namespace {

constexpr double equatorRadiusM = 6'378'137;

/// A projection for the whole world, such as Web Mercator, stretches its metres. One for a region hardly does, and
/// its cells are taken as they are given.
Vec2 projectedSizeM(const OGRSpatialReference& projection, const Vec2& middle, const Vec2& cell) {
    const Vec2 nominalM = cell * projection.GetLinearUnits();
    OGRSpatialReference globe;
    globe.CopyGeogCSFrom(&projection);
    globe.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const std::unique_ptr<OGRCoordinateTransformation> toGlobe(OGRCreateCoordinateTransformation(&projection, &globe));
    std::array x{middle.x, middle.x + cell.x, middle.x};
    std::array y{middle.y, middle.y, middle.y + cell.y};
    if (!toGlobe || toGlobe->Transform(3, x.data(), y.data()) == 0) {
        return nominalM;
    }
    const auto stepM = [&](std::size_t i) {
        return glm::radians(std::hypot(std::remainder(x[i] - x[0], 360) * std::cos(glm::radians(y[0])), y[i] - y[0])) *
               equatorRadiusM;
    };
    const Vec2 stretch = Vec2(stepM(1), stepM(2)) / nominalM;
    if (!(std::max(std::abs(stretch.x - 1), std::abs(stretch.y - 1)) > 0.015)) {
        return nominalM;
    }
    return nominalM * (std::abs(stretch.x / stretch.y - 1) < 0.01 ? Vec2(stretch.x) : stretch);
}

void flipColumns(HeightRaster& samples) {
    for (int z = 0; z < samples.rect.depth(); ++z) {
        std::reverse(&samples[{0, z}], &samples[{0, z}] + samples.rect.width());
    }
}

void flipRows(HeightRaster& samples) {
    std::ranges::reverse(samples.values);
    flipColumns(samples);
}

/// Reads the TIFF orientation tag, which GDAL ignores.
bool isStoredBottomUp(GDALDataset& raster) {
    const auto tiff = openTiffQuietly(raster.GetDescription());
    std::uint16_t orientation = 0;
    return tiff && TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation) != 0 &&
           orientation == ORIENTATION_BOTLEFT;
}

/// Notes where the samples lie, once north is at the top and west on the left.
void locateSamples(GDALDataset& raster, const std::array<double, 6>& affine, Heightmap& map) {
    const Vec2 last = map.samples.rect.max.vec();
    map.place = Georeference::sampling(last, [&](const Vec2& sample) {
        const Vec2 pixel =
            Vec2(affine[1] < 0 ? last.x - sample.x : sample.x, affine[5] > 0 ? last.y - sample.y : sample.y) + 0.5;
        return Vec2(affine[3] + affine[4] * pixel.x + affine[5] * pixel.y,
                    affine[0] + affine[1] * pixel.x + affine[2] * pixel.y);
    });
    map.isOnEarth = map.inDegrees;
    const OGRSpatialReference* projection = raster.GetSpatialRef();
    if (std::string_view(raster.GetDescription()).starts_with(fmt::format("/vsimem/{}/", unplacedFolder))) {
        map.place.reset();
        map.isOnEarth = false;
    } else if (projection != nullptr && (map.inDegrees || projection->IsProjected() != 0)) {
        const std::unique_ptr<OGRCoordinateTransformation> toEarth(
            OGRCreateCoordinateTransformation(projection, &wgs84()));
        Georeference earth = *map.place;
        const bool isPlaced = toEarth && std::ranges::all_of(earth.degrees, [&](Vec2& point) {
                                  return toEarth->Transform(1, &point.y, &point.x) != 0;
                              });
        // Longitudes run on past ±180 where a file crosses that meridian.
        for (std::size_t i = 1; i < earth.degrees.size(); ++i) {
            const double beforeDeg = earth.degrees[i % 3 > 0 ? i - 1 : i - 3].y;
            earth.degrees[i].y = beforeDeg + std::remainder(earth.degrees[i].y - beforeDeg, 360);
        }
        map.place = isPlaced ? earth : map.place;
        map.isOnEarth = map.isOnEarth || isPlaced;
    }
}

} // namespace

OGRSpatialReference& wgs84() {
    static OGRSpatialReference earth = [] {
        OGRSpatialReference made;
        made.SetWellKnownGeogCS("WGS84");
        made.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        return made;
    }();
    return earth;
}

Result<> applyGeoreference(GDALDataset& raster, Heightmap& map) {
    std::array<double, 6> affine{};
    if (raster.GetGeoTransform(affine.data()) != CE_None) {
        if (isStoredBottomUp(raster)) {
            flipRows(map.samples);
        }
        return {};
    }
    if (hasDriver(raster, "AAIGrid") && (affine[1] <= 0 || affine[5] >= 0)) {
        return fail("its cellsize must be a number above 0");
    }
    if (affine[5] > 0) {
        flipRows(map.samples);
    }
    if (affine[1] < 0) {
        flipColumns(map.samples);
    }
    const Vec2 across(affine[1], affine[4]);
    const Vec2 down(affine[2], affine[5]);
    const Vec2 cell(glm::length(across), glm::length(down));
    const Vec2 middle =
        Vec2(affine[0], affine[3]) + across * (raster.GetRasterXSize() / 2.0) + down * (raster.GetRasterYSize() / 2.0);
    const OGRSpatialReference* projection = raster.GetSpatialRef();
    const bool fitsTheGlobe = std::abs(middle.y) < 90 && std::abs(middle.x) <= 360;
    map.inDegrees = fitsTheGlobe && (projection != nullptr ? projection->IsGeographic() != 0 : cell.y < 0.01);
    if (map.inDegrees && projection == nullptr) {
        map.warnings.push_back(fmt::format("Its cell size of {:.6g} was taken to be in degrees", cell.y));
    }
    map.cellM = map.inDegrees                                              ? cell * degreeSizeM(middle.y)
                : projection == nullptr || projection->IsGeographic() != 0 ? cell
                : projection->IsProjected() != 0                           ? projectedSizeM(*projection, middle, cell)
                                                                           : cell * projection->GetLinearUnits();
    locateSamples(raster, affine, map);
    return {};
}

std::optional<double> verticalUnitM(GDALDataset& raster, std::vector<std::string>& warnings) {
    constexpr double surveyFootM = 1200.0 / 3937;
    const std::map<std::string, double> known{{"m", 1},
                                              {"metre", 1},
                                              {"meter", 1},
                                              {"metres", 1},
                                              {"meters", 1},
                                              {"dm", 0.1},
                                              {"cm", 0.01},
                                              {"centimetre", 0.01},
                                              {"mm", 0.001},
                                              {"millimetre", 0.001},
                                              {"km", 1000},
                                              {"ft", 0.3048},
                                              {"foot", 0.3048},
                                              {"feet", 0.3048},
                                              {"us survey foot", surveyFootM},
                                              {"us-ft", surveyFootM},
                                              {"ftus", surveyFootM}};
    const std::string unit = lowerCase(raster.GetRasterBand(1)->GetUnitType());
    if (const auto found = known.find(unit); found != known.end()) {
        return found->second;
    }
    const OGRSpatialReference* projection = raster.GetSpatialRef();
    if (projection == nullptr) {
        return std::nullopt;
    }
    if (projection->IsVertical() != 0) {
        return projection->GetTargetLinearUnits("VERT_CS");
    }
    const char* name = "";
    const double unitM = projection->IsGeographic() != 0 ? 1 : projection->GetLinearUnits(&name);
    if (unitM != 1) {
        warnings.push_back(fmt::format("It gives no unit for its heights, so they were taken in that of its cells, the "
                                       "{}. If they are metres, give a height scale of {:.5g}",
                                       name, 1 / unitM));
    }
    return unitM;
}

} // namespace glacis
