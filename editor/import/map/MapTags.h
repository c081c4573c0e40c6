#pragma once

#include "editor/import/map/MapFeatures.h"

#include <functional>

namespace glacis {

/// Returns the value of one of a feature's OpenStreetMap tags, or nothing if it has none.
using TagLookup = std::function<std::string(std::string_view key)>;

/// Every tag that `traitsOf` asks for.
constexpr std::string_view mapTagKeys =
    "name,highway,width,lanes,surface,bridge,tunnel,building,building:levels,height,roof:shape,amenity,landuse,natural,"
    "leaf_type,waterway,water,barrier,railway,location";

enum class Geometry : std::uint8_t { Point, Line, Area };

/// Nothing for a feature that a level has no use for.
std::optional<MapFeature::Traits> traitsOf(const TagLookup& tag, Geometry geometry);

} // namespace glacis
