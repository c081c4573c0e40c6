#pragma once

#include "editor/render/qt3d/OverlayPainter.h"

#include <QIcon>

namespace glacis {

void applyTheme();

/// An SVG icon from the resources, by its name, drawn in one colour. It is sharp at any scale.
QIcon themeIcon(const QString& name, Rgba colour = hexColour(0xC9CFD7));
QIcon swatchIcon(Rgba colour);
QImage toQImage(const Image& image);

} // namespace glacis
