#include "editor/core/Image.h"
#include "editor/level/samples/Scenery.h"
#include "sim/core/Noise.h"
#include "sim/core/Random.h"

namespace glacis {
namespace {

/// A mesh whose vertex colours include the shade within the crown.
class TreeMesh {
public:
    unsigned vertex(const Vec3& position, const Vec3& normal, const Vec3& colour) {
        mesh_.positions.emplace_back(position);
        mesh_.normals.emplace_back(glm::normalize(normal));
        mesh_.uvs.emplace_back(0);
        mesh_.colours.emplace_back(glm::round(glm::min(colour, 1.0) * 255.0), 255);
        return static_cast<unsigned>(mesh_.positions.size() - 1);
    }
    void triangle(unsigned a, unsigned b, unsigned c) { mesh_.triangles.emplace_back(a, b, c); }

    void limb(const Vec3& from, const Vec3& to, Range radiusM, unsigned sides, const Vec3& colour) {
        const Vec3 axis = glm::normalize(to - from);
        const auto first = static_cast<unsigned>(mesh_.positions.size());
        for (unsigned side = 0; side < sides; ++side) {
            const Vec3 out = rotationAbout(axis, 360.0 * side / sides) * perpendicular(axis);
            vertex(from + out * radiusM.max, out, colour);
            vertex(to + out * radiusM.min, out, colour * 0.55);
            const unsigned here = first + side * 2;
            const unsigned next = first + (side + 1) % sides * 2;
            triangle(here, next, next + 1);
            triangle(here, next + 1, here + 1);
        }
    }

    /// A picture of leaves, or with `isBough` of a conifer's bough, which starts at the first two corners.
    void card(const std::array<unsigned, 4>& corners, bool isBough) {
        for (unsigned i = 0; i < 4; ++i) {
            mesh_.uvs[corners[i]] = {((i == 1 || i == 2 ? 1 : 0) + (isBough ? 1 : 0)) * 0.5, i / 2};
        }
        cards_.insert(cards_.end(), {{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}});
    }

    Mesh finish() {
        mesh_.pieces = {{0, mesh_.triangleCount()}};
        if (!cards_.empty()) {
            mesh_.pieces.push_back({mesh_.triangleCount(), static_cast<std::uint32_t>(cards_.size()), 0, 1});
        }
        mesh_.triangles.insert(mesh_.triangles.end(), cards_.begin(), cards_.end());
        return std::move(mesh_);
    }

private:
    Mesh mesh_;
    std::vector<glm::uvec3> cards_;
};

/// Grey leaves in the left half and a bough in the right, on a clear ground.
Bytes drawFoliage() {
    constexpr int sidePx = 128;
    Image image{sidePx * 2, sidePx, std::vector(std::size_t{2} * sidePx * sidePx, Rgba(225, 225, 225, 0))};
    const auto dab = [&](const Vec2& middle, double headingDeg, const Vec2& halfSize, double light, int firstX) {
        GridRect{roundedDown((middle - halfSize.y) * double{sidePx}),
                 roundedDown((middle + halfSize.y) * double{sidePx})}
            .within(GridRect::ofSize(sidePx, sidePx).grown(-1))
            .forEach([&](GridPoint p) {
                if (const Vec2 own = turnedOnMap(p.vec() / double{sidePx} - middle, -headingDeg) / halfSize;
                    std::abs(own.x) < 1 - own.y * own.y) {
                    image.pixels.begin()[p.z * image.width + firstX + p.x] = {Vec3(light * (own.x > 0 ? 255 : 236)),
                                                                              255};
                }
            });
    };
    Random random(11);
    for (int leaf = 0; leaf < 85; ++leaf) {
        dab(0.5 + towardHeading(leaf * 137.5) * (0.42 * std::sqrt(1 - leaf / 85.0)), random.between(0, 360),
            {0.034, 0.065}, random.between(0.72, 1), 0);
    }
    for (int twig = 0; twig < 64; ++twig) {
        const double along = twig / 70.0;
        const double headingDeg = 180 + (twig % 2 == 0 ? 1 : -1) * random.between(25, 55) * (1.1 - along * 0.6);
        const double reach = 0.3 * std::sin((0.16 + along * 0.84) * 3.1) * random.between(0.6, 1) + 0.03;
        dab(Vec2(0.5, along * 0.9) + towardHeading(headingDeg) * reach, headingDeg, {0.022, reach},
            random.between(0.68, 1), sidePx);
    }
    return encodePng(image);
}

Vec3 anyDirection(Random& random) {
    const double up = random.between(-1, 1);
    return towardBearing(random.between(0, 360), glm::degrees(std::asin(up)));
}

struct Broadleaf {
    Vec3 crownCentreM;
    Vec3 crownRadiiM;
    double lobeM = 2;
    int lobes = 9;
    double trunkM = 0.3;
    Vec3 bark;
    Vec3 leaf;
};

void addLobe(TreeMesh& mesh, const Broadleaf& tree, const Vec3& centre, double radiusM, std::size_t detail,
             Random random) {
    const double tone = random.between(0.85, 1.15);
    const auto leafAt = [&](const Vec3& point, double brightness) {
        const Vec3 inCrown = (point - tree.crownCentreM) / (tree.crownRadiiM + tree.lobeM);
        const double light = std::clamp(0.3 + 0.75 * glm::length(inCrown) + 0.3 * inCrown.y, 0.3, 1.25);
        return mesh.vertex(point, inCrown + (point - centre) / radiusM * 0.6 + axisY * 0.15,
                           tree.leaf * Vec3(brightness, 1, 1) * (light * brightness * tone));
    };
    // A solid core, and leaves that break its outline.
    const unsigned sides = detail == 2 ? 4 : 5;
    const unsigned rings = detail == 2 ? 1 : 2;
    const double coreM = radiusM * std::array{0.62, 0.82, 1.2}[detail];
    const double coreTone = std::array{0.62, 0.8, 0.95}[detail];
    const unsigned top = leafAt(centre + axisY * coreM * 0.85, coreTone);
    const unsigned bottom = leafAt(centre - axisY * coreM * 0.7, coreTone);
    const double turnDeg = random.between(0, 360);
    for (unsigned i = 0; i < sides * rings; ++i) {
        const unsigned ring = i / sides;
        leafAt(centre + towardBearing(turnDeg + 360 * (i + ring * 0.5) / sides, rings == 1 ? 0 : 24 - 48.0 * ring) *
                            coreM * random.between(0.9, 1.1),
               coreTone);
    }
    const auto onRing = [&](unsigned ring, unsigned side) { return bottom + 1 + ring * sides + side % sides; };
    for (unsigned side = 0; side < sides; ++side) {
        mesh.triangle(top, onRing(0, side + 1), onRing(0, side));
        mesh.triangle(bottom, onRing(rings - 1, side), onRing(rings - 1, side + 1));
        if (rings == 2) {
            mesh.triangle(onRing(0, side), onRing(0, side + 1), onRing(1, side));
            mesh.triangle(onRing(0, side + 1), onRing(1, side + 1), onRing(1, side));
        }
    }
    for (int leaf = 0; leaf < std::array{46, 12, 0}[detail]; ++leaf) {
        const Vec3 out = anyDirection(random);
        const Vec3 at = centre + out * Vec3(1, 0.85, 1) * radiusM * random.between(0.62, 0.98);
        const Vec3 facing = glm::normalize(out + anyDirection(random) * 0.9);
        const Vec3 spoke = rotationAbout(facing, random.between(0, 360)) * perpendicular(facing) * radiusM *
                           (detail == 0 ? 0.6 : 0.95);
        const Vec3 other = glm::cross(facing, spoke);
        const double brightness = random.between(1, 1.35);
        mesh.card({leafAt(at + spoke, brightness), leafAt(at + other, brightness), leafAt(at - spoke, brightness),
                   leafAt(at - other, brightness)},
                  false);
    }
}

Mesh broadleafMesh(const Broadleaf& tree, std::size_t detail) {
    TreeMesh mesh;
    Random random(7);
    const Vec3 fork(0.1, tree.crownCentreM.y - tree.crownRadiiM.y * 0.9, 0);
    mesh.limb({0, -0.4, 0}, fork, {tree.trunkM * 0.75, tree.trunkM * 1.15},
              detail == 0   ? 8
              : detail == 1 ? 5
                            : 3,
              tree.bark);
    for (int lobe = 0; lobe < tree.lobes; ++lobe) {
        // The lobes spiral down from the top by the golden angle.
        const double down = 1 - 1.75 * lobe / (tree.lobes - 1);
        const Vec3 centre = tree.crownCentreM + towardBearing(lobe * 137.5, glm::degrees(std::asin(down))) *
                                                    tree.crownRadiiM * random.between(0.85, 1.1);
        if (detail == 0 || lobe == 0) {
            mesh.limb(fork, centre, {tree.trunkM * 0.15, tree.trunkM * (lobe == 0 ? 0.75 : 0.4)}, detail == 0 ? 5 : 3,
                      tree.bark * 0.55);
        }
        const double radiusM = tree.lobeM * random.between(0.85, 1.15);
        addLobe(mesh, tree, centre, radiusM, detail, Random(random.next()));
    }
    return mesh.finish();
}

Mesh pineMesh(std::size_t detail) {
    constexpr double heightM = 16;
    constexpr Vec3 needles(0.05, 0.115, 0.05);
    TreeMesh mesh;
    Random random(5);
    mesh.limb({0, -0.4, 0}, {0, 5, 0}, {0.18, 0.27}, detail == 0 ? 7 : 3, {0.14, 0.085, 0.05});
    const int tiers = std::array{17, 9, 5}[detail];
    const unsigned boughs = std::array{7U, 8U, 3U}[detail];
    for (int tier = 0; tier < tiers; ++tier) {
        const double up = static_cast<double>(tier) / tiers;
        const double hemM = std::lerp(2.3, heightM - 0.4, up);
        const double reachM = 3.1 * std::pow(1 - up, 0.9) * random.between(0.9, 1.1);
        const double light = 0.8 + 0.35 * up;
        const unsigned tip = mesh.vertex({0, std::min(hemM + 1.2 + (1 - up) * 1.4 + 11.0 / tiers, heightM), 0}, axisY,
                                         needles * 0.5 * light);
        const double turnDeg = random.between(0, 360);
        for (unsigned i = 0; i < boughs * 2; ++i) {
            const bool isBough = i % 2 == 0 || detail == 2;
            const Vec3 out = towardBearing(turnDeg + 180.0 * (i + random.between(-0.3, 0.3)) / boughs, 0);
            const double length = (detail == 2 ? 0.88
                                   : isBough   ? std::array{0.55, 1.0}[detail]
                                               : std::array{0.35, 0.58}[detail]) *
                                  random.between(0.85, 1.12);
            const double brightness = detail == 2 ? 1.05 : isBough ? random.between(1.1, 1.55) : 0.62;
            mesh.vertex(out * reachM * length + axisY * (hemM + (1 - length) * reachM * 0.6), out + axisY * 0.55,
                        needles * brightness * light);
            mesh.triangle(tip, tip + 1 + (i + 1) % (boughs * 2), tip + 1 + i);
        }
        for (unsigned i = 0; detail == 0 && i < 13; ++i) {
            const Vec3 out = towardBearing(turnDeg + i * 137.5, 0);
            const Vec3 rootM = axisY * (hemM + random.between(0.7, 1.5));
            const Vec3 endM =
                rootM + (out - axisY * random.between(0.25, 0.55)) * (reachM * random.between(0.95, 1.25) + 0.3);
            const Vec3 sideM =
                rotationAbout(out, random.between(-35, 35)) * glm::cross(out, axisY) * (reachM * 0.45 + 0.2);
            const auto corner = [&, shade = light * random.between(0.85, 1.2)](const Vec3& atM, double brightness) {
                return mesh.vertex(atM, out + axisY * 0.6, needles * brightness * shade);
            };
            mesh.card({corner(rootM - sideM, 0.7), corner(rootM + sideM, 0.7), corner(endM + sideM, 1.9),
                       corner(endM - sideM, 1.9)},
                      true);
        }
    }
    return mesh.finish();
}

ObjectKind treeKind(const std::string& name, double trunkM, double massKg,
                    const std::function<Mesh(std::size_t)>& meshAt) {
    static const auto foliage = std::make_shared<const Bytes>(drawFoliage());
    DetailedModel shape{{meshAt(0),
                         {{name}},
                         {{.name = name}, {.name = "Leaves", .transparency = {AlphaMode::Cutout}, .colourTexture = 0}},
                         {{"leaves.png", foliage}}},
                        {meshAt(1), meshAt(2)}};
    shape.boundsM = shape.model.mesh.bounds();
    return {.name = name,
            .trunkRadiusM = trunkM,
            .massKg = massKg,
            .shape = std::make_shared<const DetailedModel>(std::move(shape))};
}

} // namespace

std::vector<ObjectKind> makeTrees() {
    const Broadleaf oak{{0, 7.6, 0}, {3, 2.9, 3}, 2.25, 11, 0.4, {0.13, 0.095, 0.06}, {0.1, 0.18, 0.04}};
    const Broadleaf birch{{0, 8.2, 0}, {1.3, 3.8, 1.3}, 1.5, 9, 0.16, {0.7, 0.68, 0.6}, {0.19, 0.27, 0.055}};
    const Broadleaf bush{{0, 1.2, 0}, {0.9, 0.6, 0.9}, 0.95, 5, 0.06, oak.bark, {0.11, 0.19, 0.05}};
    return {treeKind("pine", 0.25, 1100, pineMesh),
            treeKind("oak", oak.trunkM, 3200, [&](std::size_t detail) { return broadleafMesh(oak, detail); }),
            treeKind("birch", birch.trunkM, 450, [&](std::size_t detail) { return broadleafMesh(birch, detail); }),
            treeKind("bush", bush.trunkM, 60, [&](std::size_t detail) { return broadleafMesh(bush, detail); })};
}

} // namespace glacis
