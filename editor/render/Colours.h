#pragma once

#include "editor/core/Image.h"
#include "sim/ballistics/Shot.h"

namespace glacis {

constexpr Rgba hexColour(std::uint32_t rgb, std::uint8_t alpha = 255) {
    return {(rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, alpha};
}

constexpr Rgba withAlpha(Rgba colour, std::uint8_t alpha) {
    return {colour.r, colour.g, colour.b, alpha};
}

/// The colours are in sRGB. Those that carry meaning are distinct to colour-blind users, and always come with a label.
namespace colours {

constexpr Rgba none = hexColour(0, 0);
constexpr Rgba text = hexColour(0xE8EAED);
constexpr Rgba dimText = hexColour(0x9AA3AE);
constexpr Rgba backing = hexColour(0x14171B, 235);
constexpr Rgba accent = hexColour(0xF5A524);
constexpr Rgba unmarked = hexColour(0xC4C7CC);
constexpr Rgba path = hexColour(0xFFD966);
constexpr Rgba normal = hexColour(0xFFFFFF);
constexpr Rgba steel = hexColour(0x66717F);
constexpr Rgba suspension = hexColour(0x7BE0A3);
constexpr Rgba taken = hexColour(0xD98CFF); ///< A hit on the player.
constexpr Rgba leak = hexColour(0xB0127A);
constexpr Rgba paper = hexColour(0x1A1D21); ///< The background of a chart or a map.
constexpr Rgba error = hexColour(0xFF7A59);

Rgba of(Outcome outcome);
Rgba of(LayerResult result);
Rgba of(Kill kill);
Rgba of(Role role);
Rgba of(const Box& box);

} // namespace colours

/// Colours plates by thickness. The scale is the same for every vehicle, so a colour always means one thickness.
struct ThicknessScale {
    /// These are evenly spaced, so that thin plates differ as clearly as thick ones.
    static constexpr std::array<double, 7> ticksMm{0, 15, 30, 50, 80, 150, 800};

    /// Maps a thickness to 0–1.
    static double place(double thicknessMm);
    static Rgba colourAt(double place);
    static Rgba colourOf(double thicknessMm) { return colourAt(place(thicknessMm)); }
};

} // namespace glacis
