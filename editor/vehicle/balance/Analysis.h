#pragma once

#include "editor/vehicle/balance/MapPicture.h"
#include "sim/core/Progress.h"

namespace glacis {

/// A vehicle under one shell's fire.
struct Matchup {
    std::string vehicleName;
    std::shared_ptr<const Target> target;
    ShotParameters parameters;

    bool operator==(const Matchup&) const = default;
};

/// One matchup, or two to be set side by side.
struct Inquiry {
    std::vector<Matchup> matchups;
    double azimuthDeg = 30;
    double elevationDeg = 0;
    MapColouring colouring = MapColouring::Outcome;
    double sideAngleDeg = 0; ///< The angle by which each plate is turned away, for the table of ranges.
    double landingM = 2000;  ///< The range at which shells land in the flight charts.

    bool operator==(const Inquiry&) const = default;
};

/// The result of an analysis, as a picture and as a table.
struct Sheet {
    std::function<Overlay(const Vec2& sizePx)> draw;
    Vec2 leastSizePx{620, 380};
    std::string csv;
};

/// The inquiry's shells, and then the rest of the library, under its rules.
std::vector<ShotParameters> shellsToList(const Inquiry& inquiry);
/// Its matchups, without a second one at the same vehicle.
inline std::span<const Matchup> vehiclesToList(const Inquiry& inquiry) {
    return std::span(inquiry.matchups).first(inquiry.matchups.back().target == inquiry.matchups[0].target ? 1 : 2);
}

Result<Sheet> mapsSheet(const Inquiry& inquiry, const Progress& progress);
Result<Sheet> azimuthSheet(const Inquiry& inquiry, const Progress& progress);
/// Tabulates the inquiry's shells first, and then the rest of the library.
Result<Sheet> plateRangesSheet(const Inquiry& inquiry, const Progress& progress);
/// The share of hits that kill, for each shell against each vehicle at several ranges.
Result<Sheet> killRatesSheet(const Inquiry& inquiry, const Progress& progress);
/// Charts the shells' flight, so the inquiry needs no vehicles.
Result<Sheet> flightSheet(const Inquiry& inquiry, const Progress& progress);

} // namespace glacis
