#pragma once

#include "editor/render/Colours.h"

#include <algorithm>
#include <variant>

namespace glacis {

/// A list of 2D shapes in logical pixels, drawn over the viewport or in a panel.
struct Overlay {
    struct Line {
        std::vector<Vec2> points;
        Rgba colour = colours::text;
        double widthPx = 1.5;
        bool dashed = false;
        bool outlined = false; ///< Adds a dark edge, to stand out on any background.
        bool operator==(const Line&) const = default;
    };
    struct Polygon {
        std::vector<Vec2> points;
        Rgba fill = colours::none;
        Rgba edge = colours::none;
        bool operator==(const Polygon&) const = default;
    };
    struct Disc {
        Vec2 centre{0};
        double radiusPx = 4;
        Rgba fill = colours::none;
        Rgba edge = colours::none;
        bool isSoft = false; ///< On the screen, the disc fades out toward its edge.
        bool operator==(const Disc&) const = default;
    };
    struct Panel {
        Vec2 corner{0};
        Vec2 size{0};
        bool operator==(const Panel&) const = default;
    };
    struct Label {
        Vec2 at{0};
        std::string text;
        Rgba colour = colours::text;
        Vec2 anchor{
            0.5}; ///< The point of the label that lies at `at`: 0, 0 is its top left, and 1, 1 its bottom right.
        int sizePx = 12;
        bool bold = false;
        bool boxed = false; ///< Adds a dark backing, and keeps the label within the picture.
        glm::dmat2 shear{1};

        /// About half its width and its height, with its backing.
        Vec2 halfPx() const { return {static_cast<double>(text.size()) * sizePx * 0.28 + 8, sizePx * 0.5 + 5}; }
        Vec2 middle() const { return at + (1.0 - 2.0 * anchor) * halfPx(); }
        bool operator==(const Label&) const = default;
    };
    struct Picture {
        std::shared_ptr<const Image> image;
        Vec2 corner{0};
        Vec2 size{0};
        bool operator==(const Picture&) const = default;
    };
    /// Another overlay, moved to a corner and clipped to a size.
    struct Inset {
        std::shared_ptr<const Overlay> overlay;
        Vec2 corner{0};
        Vec2 size{0};
        bool operator==(const Inset&) const = default;
    };
    using Shape = std::variant<Line, Polygon, Disc, Panel, Label, Picture, Inset>;

    std::vector<Shape> shapes; ///< Later shapes cover earlier ones.

    template <typename Kind>
    void add(Kind shape) {
        shapes.emplace_back(std::in_place_type<Kind>, std::move(shape));
    }
    /// Whether a label would lie over one that is here.
    bool isTaken(const Label& label) const {
        return std::ranges::any_of(shapes, [&](const Shape& shape) {
            const auto* other = std::get_if<Label>(&shape);
            return other != nullptr && glm::all(glm::lessThan(glm::abs(other->middle() - label.middle()),
                                                              other->halfPx() + label.halfPx()));
        });
    }
    void addRectangle(const Vec2& corner, const Vec2& size, Rgba fill) {
        add(Polygon{{corner, corner + Vec2(size.x, 0), corner + size, corner + Vec2(0, size.y)}, fill});
    }
    /// `at` is the left end of the text.
    void addText(const Vec2& at, std::string text, Rgba colour = colours::text, bool bold = false) {
        add(Label{.at = at, .text = std::move(text), .colour = colour, .anchor = {0, 0.5}, .sizePx = 11, .bold = bold});
    }
    void addSwatch(const Vec2& corner, Rgba colour, std::string name) {
        addRectangle(corner, {12, 12}, colour);
        addText(corner + Vec2(18, 6), std::move(name));
    }
    /// Adds an arrowhead with its point at `tip`, pointing away from `from`.
    void addArrowHead(const Vec2& from, const Vec2& tip, Rgba colour, double lengthPx = 12) {
        if (glm::distance(from, tip) > 1e-3) {
            const Vec2 back = glm::normalize(from - tip) * lengthPx;
            const Vec2 across = Vec2(-back.y, back.x) * 0.4;
            add(Polygon{{tip, tip + back + across, tip + back - across}, colour, colours::backing});
        }
    }
    bool operator==(const Overlay&) const = default;
};

} // namespace glacis
