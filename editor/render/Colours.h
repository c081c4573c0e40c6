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
constexpr Rgba leak = hexColour(0xB0127A);
constexpr Rgba paper = hexColour(0x1A1D21); ///< The background of a chart or a map.
constexpr Rgba error = hexColour(0xFF7A59);

Rgba of(Outcome outcome);
Rgba of(LayerResult result);
Rgba of(Role role);
Rgba of(const Box& box);

} // namespace colours

/// Colours plates by thickness, from 0 to a round figure above the thickest.
class ThicknessScale {
public:
    explicit ThicknessScale(const std::vector<Plate>& plates);

    /// Maps a thickness to 0–1 on a square-root scale, so that thin plates differ as clearly as thick ones.
    double place(double thicknessMm) const;
    static Rgba colourAt(double place);
    Rgba colourOf(double thicknessMm) const { return colourAt(place(thicknessMm)); }
    std::vector<double> ticksMm() const;

private:
    double topMm_ = 100;
};

} // namespace glacis
