#pragma once

#include "editor/vehicle/VehicleInput.h"
#include "editor/vehicle/selection/TriangleQueries.h"

namespace glacis::test {

/// Works a workbench with the pointer, by points in space.
struct Hand {
    VehicleSession session;
    ToolSettings tools;
    VehicleInput input{session, tools};

    Pointer at(const Vec3& point, bool ctrl = false) const {
        return {session.view.camera.project(point).value(), ctrl};
    }
    void drag(ToolKind tool, const Vec3& from, const Vec3& to, bool ctrl = false) {
        tools.tool = tool;
        input.press(Button::Left, at(from, ctrl));
        input.move(at(to, ctrl));
        input.release(Button::Left, at(to, ctrl));
        session.tidyView();
    }
    void click(ToolKind tool, const Vec3& point, bool ctrl = false) { drag(tool, point, point, ctrl); }
    std::size_t marked() const {
        return trianglesWhere(session.vehicle(),
                              [&](TriangleNumber i) { return static_cast<bool>(session.vehicle().trianglePlate[i]); })
            .size();
    }
};

} // namespace glacis::test
