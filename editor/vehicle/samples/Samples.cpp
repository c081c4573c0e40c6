#include "editor/vehicle/samples/Samples.h"

#include "editor/vehicle/samples/ShapeBuilder.h"

namespace glacis {

Vehicle makeSample(Sample sample) {
    return sample == Sample::PanzerIv ? makePanzerIv() : sample == Sample::T34 ? makeT34() : makeModernTank();
}

Vehicle makeHumanFigure() {
    ShapeBuilder shapes("Human figure", {.name = "Overalls", .colour = {0.9, 0.33, 0.04}});
    for (const double side : bothSides) {
        shapes.use(Finish::Paint);
        shapes.lathe({side * 0.1, 0.05, 0}, axisY, {{0.05, 0}, {0.068, 0.3}, {0.062, 0.45}, {0.095, 0.85}});
        shapes.lathe({side * 0.29, 0.78, 0.02}, glm::normalize(Vec3(-side * 0.1, 1, -0.03)),
                     {{0.02, 0}, {0.04, 0.06}, {0.032, 0.14}, {0.05, 0.4}, {0.06, 0.64}, {0.03, 0.7}});
        shapes.use(Finish::Rubber);
        shapes.block({side * 0.1, 0.04, 0.05}, {0.11, 0.08, 0.28});
    }
    shapes.use(Finish::Paint);
    shapes.loft({oval({0, 0.86, 0}, 0.19, 0.11), oval({0, 1.08, 0}, 0.16, 0.11), oval({0, 1.36, 0}, 0.2, 0.125),
                 oval({0, 1.48, 0}, 0.2, 0.09), oval({0, 1.53, 0}, 0.055, 0.055)},
                Faces::Smooth);
    shapes.lathe({0, 1.52, 0}, axisY,
                 {{0.05, 0}, {0.055, 0.04}, {0.088, 0.1}, {0.1, 0.17}, {0.088, 0.23}, {0.05, 0.27}, {0, 0.28}});
    return shapes.finish();
}

} // namespace glacis
