#include "sim/model/level/Surface.h"

#include <algorithm>

namespace glacis {

SurfaceMix::SurfaceMix(Weights weights) : present_(0), weights_{} {
    while (weights.size() - static_cast<std::size_t>(std::ranges::count(weights, 0)) > weights_.size()) {
        const std::uint8_t least = std::exchange(
            *std::ranges::min_element(weights, {}, [](int weight) { return weight > 0 ? weight : 256; }), 0);
        *std::ranges::max_element(weights) += least;
    }
    for (std::size_t index = 0, slot = 0; index < weights.size(); ++index) {
        if (weights[index] > 0) {
            present_ |= 1U << index;
            weights_[slot++] = weights[index];
        }
    }
}

SurfaceMix::Weights SurfaceMix::weights() const {
    Weights all{};
    forEach([&](Surface surface, std::uint8_t weight) { all[static_cast<std::size_t>(surface)] = weight; });
    return all;
}

void SurfaceMix::cover(Surface surface, double amount) {
    if (amount <= 0) {
        return;
    }
    const double kept = 1 - std::min(amount, 1.0);
    Weights all{};
    int others = 0;
    forEach([&](Surface each, std::uint8_t weight) {
        others += all[static_cast<std::size_t>(each)] =
            each == surface ? 0 : static_cast<std::uint8_t>(std::lround(weight * kept));
    });
    all[static_cast<std::size_t>(surface)] = static_cast<std::uint8_t>(std::max(255 - others, 0));
    *this = SurfaceMix(all);
}

void SurfaceMix::replace(Surface old, Surface next, double amount) {
    Weights all = weights();
    const auto moved =
        static_cast<std::uint8_t>(std::lround(all[static_cast<std::size_t>(old)] * std::clamp(amount, 0.0, 1.0)));
    all[static_cast<std::size_t>(old)] -= moved;
    all[static_cast<std::size_t>(next)] += moved;
    *this = SurfaceMix(all);
}

Surface SurfaceMix::strongest() const {
    std::pair<Surface, int> best;
    forEach([&](Surface surface, int weight) { best = weight > best.second ? std::pair(surface, weight) : best; });
    return best.first;
}

SurfaceType SurfaceType::builtIn(Pattern pattern) {
    struct Row {
        Vec3 colour;
        double repeatM;
        Traction traction;
    };
    static constexpr std::array<Row, enumCount<Pattern>> rows{{{{0.125, 0.19, 0.05}, 7, {0.7, 0.06}},
                                                               {{0.25, 0.175, 0.1}, 7, {0.75, 0.055}},
                                                               {{0.1, 0.07, 0.045}, 7, {0.4, 0.16}},
                                                               {{0.25, 0.24, 0.225}, 14, {0.8, 0.045}},
                                                               {{0.52, 0.44, 0.27}, 9, {0.5, 0.13}},
                                                               {{0.74, 0.78, 0.83}, 12, {0.35, 0.1}},
                                                               {{0.33, 0.29, 0.23}, 5, {0.85, 0.035}},
                                                               {{0.125, 0.125, 0.13}, 6, {0.85, 0.03}},
                                                               {{0.24, 0.22, 0.2}, 4, {0.8, 0.035}},
                                                               {{0.42, 0.33, 0.105}, 10, {0.65, 0.08}},
                                                               {{0.17, 0.11, 0.065}, 10, {0.55, 0.12}},
                                                               {{0.085, 0.095, 0.04}, 6, {0.65, 0.075}}}};
    const Row& row = rows[static_cast<std::size_t>(pattern)];
    return {std::string(nameOf(pattern)), pattern, row.colour, row.repeatM, row.traction};
}

std::vector<SurfaceType> SurfaceTable::standardTypes() {
    std::vector<SurfaceType> standard;
    standard.reserve(standardSurfaces);
    for (std::size_t index = 0; index < standardSurfaces; ++index) {
        standard.push_back(SurfaceType::builtIn(static_cast<Pattern>(index)));
    }
    return standard;
}

std::vector<Surface> SurfaceTable::all() const {
    std::vector<Surface> list(types.size());
    std::ranges::generate(list, [index = 0]() mutable { return static_cast<Surface>(index++); });
    return list;
}

Result<Surface> SurfaceTable::named(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const Surface surface : all()) {
        if (equalsIgnoringCase(names.emplace_back(type(surface).name), trimmed(name))) {
            return surface;
        }
    }
    return fail("\"{}\" is not one of {}", name, fmt::join(names, ", "));
}

Result<Surface> SurfaceTable::add(SurfaceType type) {
    type.name = std::string(trimmed(type.name));
    if (type.name.empty()) {
        return fail("A surface needs a name");
    }
    if (named(type.name)) {
        return fail("There is already a surface named \"{}\"", type.name);
    }
    if (types.size() >= limits::surfaces) {
        return fail("A level has a limit of {} surfaces", limits::surfaces);
    }
    types.push_back(std::move(type));
    return all().back();
}

Surface SurfaceTable::builtIn(Pattern pattern) {
    const Result<Surface> present = named(nameOf(pattern));
    return present ? *present : add(SurfaceType::builtIn(pattern)).value_or(Surface::Dirt);
}

Traction SurfaceTable::of(const SurfaceMix& mix) const {
    Traction mean{0, 0};
    mix.forEach([&](Surface surface, int weight) {
        mean.grip += (*this)[surface].grip * (weight / 255.0);
        mean.rollingResistance += (*this)[surface].rollingResistance * (weight / 255.0);
    });
    return mean;
}

Vec3 SurfaceTable::colourOf(const SurfaceMix& mix) const {
    Vec3 mean(0);
    mix.forEach([&](Surface surface, int weight) { mean += type(surface).colour * (weight / 255.0); });
    return mean;
}

} // namespace glacis
