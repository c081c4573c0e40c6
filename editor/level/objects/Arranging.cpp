#include "editor/level/objects/Arranging.h"

namespace glacis {

namespace {

constexpr std::size_t mostArranged = 2000;

struct Item {
    LevelSelection alone;
    Vec2 atM{0};
};

Result<std::vector<Item>> itemsOf(const Level& level, const LevelSelection& selection) {
    if (selection.count() < 2 || selection.count() > mostArranged) {
        return fail("Select from 2 to {} things first", withThousands(mostArranged));
    }
    std::vector<Item> items;
    std::ranges::for_each(selection.objectList(),
                          [&](const LevelObject& object) { items.emplace_back().alone.setObjects({object}); });
    std::ranges::for_each(selection.units, [&](UnitId id) { items.push_back({{.units = {id}}}); });
    std::ranges::for_each(selection.markers, [&](MarkerId id) { items.push_back({{.markers = {id}}}); });
    std::ranges::for_each(selection.shapes, [&](ShapeId id) { items.push_back({{.shapes = {id}}}); });
    std::ranges::for_each(items, [&](Item& item) { item.atM = middleOf(level, item.alone); });
    return items;
}

Result<LevelSelection> moveEach(Level& level, const std::vector<Item>& items,
                                const std::function<Vec2(std::size_t)>& goalOf) {
    LevelSelection moved;
    for (std::size_t i = 0; i < items.size(); ++i) {
        // One that stood on another has gone along with it.
        GLACIS_TRY(const LevelSelection one,
                   rearrange(level, stillIn(level, items[i].alone), {.shiftM = atHeight(goalOf(i) - items[i].atM, 0)}));
        moved.add(one);
    }
    return moved;
}

} // namespace

Vec2 middleOf(const Level& level, const LevelSelection& selection) {
    return onMap(boundsOf(level, level.terrain, selection).centre());
}

Result<LevelSelection> align(Level& level, const LevelSelection& selection, MapAxis axis) {
    GLACIS_TRY(const std::vector<Item> items, itemsOf(level, selection));
    const Vec2 middleM = middleOf(level, selection);
    return moveEach(level, items, [&](std::size_t i) {
        return axis == MapAxis::EastWest ? Vec2(items[i].atM.x, middleM.y) : Vec2(middleM.x, items[i].atM.y);
    });
}

Result<LevelSelection> distribute(Level& level, const LevelSelection& selection) {
    GLACIS_TRY(std::vector<Item> items, itemsOf(level, selection));
    const auto farthestFrom = [&](const Vec2& pointM) {
        return std::ranges::max(items, {}, [&](const Item& item) { return glm::distance(item.atM, pointM); }).atM;
    };
    const Vec2 firstM = farthestFrom(middleOf(level, selection));
    const Vec2 lastM = farthestFrom(firstM);
    std::ranges::stable_sort(items, {}, [&](const Item& item) { return shareAlong(firstM, lastM, item.atM); });
    return moveEach(level, items, [&](std::size_t i) {
        return glm::mix(firstM, lastM, static_cast<double>(i) / static_cast<double>(items.size() - 1));
    });
}

Result<> duplicateAlong(Level& level, const LevelSelection& selection, const Vec2& fromM, const Vec2& toM,
                        double everyM) {
    const Level source = level;
    const Vec2 startM = fromM - middleOf(level, selection);
    const double lengthM = glm::distance(fromM, toM);
    if ((std::floor(lengthM / everyM) + 1) * static_cast<double>(selection.count()) > mostArranged) {
        return fail("That would make more than {} copies", withThousands(mostArranged));
    }
    for (int copy = 0; copy * everyM <= lengthM; ++copy) {
        // A copy that would land on the original is left out.
        if (const Vec2 shiftM = startM + (toM - fromM) * (copy * everyM / std::max(lengthM, 1e-9));
            glm::length(shiftM) > everyM / 2) {
            GLACIS_CHECK(copyInto(level, source, selection, shiftM));
        }
    }
    return {};
}

LevelSelection replaceKind(Level& level, LevelSelection selection, KindId kind) {
    ObjectList objects(selection.objectList().begin(), selection.objectList().end());
    takeOutObjects(level.terrain, objects);
    std::ranges::for_each(objects, [kind](LevelObject& object) { object.instance.kind = kind; });
    addObjects(level.terrain, objects);
    selection.setObjects(std::move(objects));
    return selection;
}

} // namespace glacis
