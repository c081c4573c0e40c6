#pragma once

#include "editor/edits/TriangleQueries.h"
#include "editor/tools/VehicleInput.h"

namespace glacis::test {

/// Works a workbench with the pointer, by points in space.
struct Hand {
    Workbench bench;
    ToolSettings tools;
    VehicleInput input{bench, tools};

    Pointer at(const Vec3& point, bool ctrl = false) const { return {bench.view.camera.project(point).value(), ctrl}; }
    void drag(ToolKind tool, const Vec3& from, const Vec3& to, bool ctrl = false) {
        tools.tool = tool;
        input.press(Button::Left, at(from, ctrl));
        input.move(at(to, ctrl));
        input.release(Button::Left, at(to, ctrl));
        bench.tidyView();
    }
    void click(ToolKind tool, const Vec3& point, bool ctrl = false) { drag(tool, point, point, ctrl); }
    std::size_t marked() const {
        return trianglesWhere(bench.vehicle(),
                              [&](TriangleNumber i) { return static_cast<bool>(bench.vehicle().trianglePlate[i]); })
            .size();
    }
};

} // namespace glacis::test
