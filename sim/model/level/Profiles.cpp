#include "sim/model/level/Profiles.h"

namespace glacis {

namespace {

/// How far water stands under its banks.
constexpr double freeboardM = 0.5;

double runBetween(const Vec3& a, const Vec3& b) {
    return glm::distance(onMap(a), onMap(b));
}

/// A weighted mean over a window that narrows toward each end, where the line keeps its height.
Profile evened(const Profile& rough, std::size_t widest) {
    Profile even = rough;
    for (std::size_t i = 0; i < rough.size(); ++i) {
        const std::size_t reach = std::min({widest, i, rough.size() - 1 - i});
        Vec2 sum(0);
        for (std::size_t j = i - reach; j <= i + reach; ++j) {
            const auto weight = static_cast<double>(reach + 1 - (j > i ? j - i : i - j));
            sum += std::isnan(rough[j].y) ? Vec2(0) : Vec2(rough[j].y, 1) * weight;
        }
        even[i].y = std::isnan(rough[i].y) ? rough[i].y : sum.x / sum.y;
    }
    return even;
}

/// Takes the middle way between only cutting and only filling, both of which keep to the limit.
void limitGradient(Profile& profile, double grade) {
    Profile cut = profile;
    Profile filled = profile;
    const auto follow = [&](std::size_t from, std::size_t to) {
        const double mostM = runBetween(profile[from], profile[to]) * grade;
        cut[to].y = std::fmin(cut[to].y, cut[from].y + mostM);
        filled[to].y = std::fmax(filled[to].y, filled[from].y - mostM);
    };
    for (std::size_t i = 1; i < profile.size(); ++i) {
        follow(i - 1, i);
    }
    for (std::size_t i = profile.size(); i-- > 1;) {
        follow(i, i - 1);
    }
    for (std::size_t i = 0; i < profile.size(); ++i) {
        profile[i].y = std::isnan(profile[i].y) ? profile[i].y : (cut[i].y + filled[i].y) / 2;
    }
}

} // namespace

Profile roadProfile(const Road& road, const Terrain& terrain) {
    const double stepM = std::max({terrain.cellM, road.widthM / 3, road.evenM / 40});
    Profile profile;
    for (const Vec2& point : splineThrough(road.pointsM, stepM)) {
        profile.push_back(atHeight(point, heightAt(terrain, point).value_or(noHeight)));
    }
    if (road.isBridge && profile.size() > 1 && !std::isnan(profile.front().y + profile.back().y)) {
        for (std::size_t i = 1; i + 1 < profile.size(); ++i) {
            const double doneM = runBetween(profile.front(), profile[i]);
            profile[i].y = std::lerp(profile.front().y, profile.back().y,
                                     doneM / (doneM + runBetween(profile[i], profile.back()) + 1e-9));
        }
        return profile;
    }
    profile = evened(profile, static_cast<std::size_t>(road.evenM / stepM / 1.5));
    if (road.gradientPercent < Road::gradientRange.max) {
        limitGradient(profile, road.gradientPercent / 100);
    }
    return profile;
}

Profile riverProfile(const Water& river, const Terrain& terrain) {
    const double stepM = std::max(terrain.cellM, river.widthM / 4);
    Profile profile;
    for (const Vec2& point : splineThrough(river.pointsM, stepM)) {
        double lowestM = heightAt(terrain, point).value_or(noHeight);
        for (const GridPoint side : gridSides) {
            lowestM = std::min(lowestM, heightAt(terrain, point + side.vec() * (river.widthM / 2)).value_or(lowestM));
        }
        profile.push_back(atHeight(point, lowestM - freeboardM));
    }
    const auto isOnTerrain = [](const Vec3& point) { return !std::isnan(point.y); };
    if (const auto first = std::ranges::find_if(profile, isOnTerrain);
        first != profile.end() && first->y < std::find_if(profile.rbegin(), profile.rend(), isOnTerrain)->y) {
        std::ranges::reverse(profile);
    }
    const Profile smooth = evened(profile, static_cast<std::size_t>(20 / stepM));
    double levelM = infinity;
    for (std::size_t i = 0; i < profile.size(); ++i) {
        if (isOnTerrain(profile[i])) {
            profile[i].y = levelM = std::min({levelM, smooth[i].y, profile[i].y + freeboardM / 2});
        }
    }
    return profile;
}

std::optional<double> lakeLevelM(const Water& lake, const Terrain& terrain) {
    double lowestM = infinity;
    for (const Vec2& point : lake.levelM ? Outline() : lineThrough(lineOf(lake, 0), terrain.cellM * 2)) {
        lowestM = std::min(lowestM, heightAt(terrain, point).value_or(infinity));
    }
    return lowestM < infinity ? std::optional(lowestM - freeboardM / 2) : lake.levelM;
}

std::optional<double> floorHeightM(const Building& building, const Terrain& terrain) {
    const std::optional<double> middleM = heightAt(terrain, centreOf(building.pointsM));
    double sumM = 0;
    for (const Vec2& corner : building.pointsM) {
        sumM += heightAt(terrain, corner).value_or(middleM.value_or(0));
    }
    return middleM ? std::optional(sumM / static_cast<double>(building.pointsM.size())) : std::nullopt;
}

double steepestPercent(const Profile& profile) {
    double steepest = 0;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        steepest = std::fmax(steepest, std::abs(profile[i].y - profile[i - 1].y) /
                                           std::max(runBetween(profile[i - 1], profile[i]), 1e-3));
    }
    return steepest * 100;
}

} // namespace glacis
