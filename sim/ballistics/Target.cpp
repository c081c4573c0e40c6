#include "sim/ballistics/Target.h"

#include "sim/format/Catalogue.h"

namespace glacis {

Result<Target> Target::make(PosedVehicle posed) {
    Target target(std::move(posed));
    const Vehicle& vehicle = target.posed_.vehicle();
    for (std::size_t place = 0; place < vehicle.plates.size(); ++place) {
        const Plate& plate = vehicle.plates[place];
        GLACIS_TRY(const Material material,
                   withContext(fmt::format("The material of \"{}\" cannot be used", plate.name),
                               Catalogue<Material>::load(plate.material)));
        target.plates_[plate.id] = {place,
                                    material.factor,
                                    material.chemicalFactor.value_or(material.factor),
                                    material.reactive,
                                    plate.kind == PlateKind::Main,
                                    plate.thicknessPoints.empty()};
    }
    target.placeBoxes();
    target.findTiles();
    return target;
}

Target Target::inPose(const Pose& pose, Condition condition) const {
    Target turned({posed_.vehicle(), posed_.sharedIndex(), pose});
    turned.plates_ = plates_;
    turned.tiles_ = tiles_;
    turned.condition_ = std::move(condition);
    turned.placeBoxes();
    return turned;
}

void Target::placeBoxes() {
    const std::vector<Box>& all = posed_.vehicle().boxes;
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (const Box& own = all[place]; posed_.isInUse(own.part)) {
            const Transform placement = posed_.transformOf(own.part) * own.placement();
            boxes_.push_back({place, placement, placement.inverse(), glm::dot(own.sizeM, own.sizeM) * 0.26});
        }
    }
}

/// Joins the reactive triangles of one part that share a corner, by union and find.
void Target::findTiles() {
    const Vehicle& vehicle = posed_.vehicle();
    std::unordered_map<TriangleNumber, TileId> tiles;
    const auto rootOf = [&](TriangleNumber number) {
        while (tiles[number] != number) {
            number = tiles[number] = tiles[tiles[number]];
        }
        return number;
    };
    std::map<std::tuple<PartId, double, double, double>, TriangleNumber> firstAtCorner;
    const bool hasAny = std::ranges::any_of(
        vehicle.plates, [this](const Plate& plate) { return plates_[plate.id].reactive.has_value(); });
    for (TriangleNumber number = 0; hasAny && number < vehicle.mesh().triangleCount(); ++number) {
        if (!plates_[vehicle.trianglePlate[number]].reactive) {
            continue;
        }
        tiles[number] = number;
        const Triangle triangle = vehicle.mesh().triangle(number);
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
            const auto first =
                firstAtCorner.try_emplace({vehicle.trianglePart[number], corner.x, corner.y, corner.z}, number);
            const auto [low, high] = std::minmax({rootOf(first.first->second), rootOf(number)});
            tiles[high] = low;
        }
    }
    for (auto& [number, tile] : tiles) {
        tile = rootOf(number);
    }
    tiles_ = std::make_shared<const decltype(tiles)>(std::move(tiles));
}

} // namespace glacis
