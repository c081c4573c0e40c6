#include "editor/vehicle/samples/ShapeBuilder.h"

#include "editor/core/Names.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <cmath>
#include <map>
#include <numbers>

namespace glacis {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

std::vector<Triangle> skinOf(const std::vector<Ring>& rings) {
    std::vector<Triangle> skin;
    const std::size_t count = rings.front().size();
    for (std::size_t r = 0; r + 1 < rings.size(); ++r) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = (i + 1) % count;
            skin.push_back({rings[r][i], rings[r][next], rings[r + 1][next]});
            skin.push_back({rings[r][i], rings[r + 1][next], rings[r + 1][i]});
        }
    }
    for (std::size_t i = 1; i + 1 < count; ++i) {
        skin.push_back({rings.front()[0], rings.front()[i + 1], rings.front()[i]});
        skin.push_back({rings.back()[0], rings.back()[i], rings.back()[i + 1]});
    }
    std::erase_if(skin, [](const Triangle& t) { return t.area() < 1e-10; });

    double volume = 0;
    for (const Triangle& t : skin) {
        volume += glm::dot(t.a, glm::cross(t.b, t.c));
    }
    for (Triangle& t : skin) {
        t = volume < 0 ? Triangle{t.a, t.c, t.b} : t;
    }
    return skin;
}

/// Projects along the axis nearest to the normal, so the paint has one scale everywhere.
glm::vec2 paintUv(const Vec3& point, const Vec3& normal) {
    constexpr double tileM = 5;
    const Vec3 n = glm::abs(normal);
    if (n.y >= largest(n)) {
        return Vec2(point.z, point.x) / tileM;
    }
    return (n.x > n.z ? Vec2(point.z, point.y) : Vec2(point.x, point.y)) / tileM;
}

} // namespace

Ring oval(const Vec3& centre, double halfWidthM, double halfLengthM, double exponent, int points) {
    const auto squared = [&](double value) { return std::copysign(std::pow(std::abs(value), 2 / exponent), value); };
    Ring ring;
    for (int i = 0; i < points; ++i) {
        const double angle = fullTurn * (i + 0.5) / points;
        ring.push_back(centre + Vec3(halfWidthM * squared(std::sin(angle)), 0, halfLengthM * squared(std::cos(angle))));
    }
    return ring;
}

Ring profileAt(double x, const std::vector<Vec2>& profile) {
    Ring ring;
    for (const Vec2& point : profile) {
        ring.emplace_back(x, point.y, point.x);
    }
    return ring;
}

ShapeBuilder::ShapeBuilder(std::string name, Appearance paint, std::optional<Texture> paintTexture) {
    vehicle_.name = std::move(name);
    if (paintTexture) {
        paint.colourTexture = 0;
        model_.textures = {std::move(*paintTexture)};
    }
    // The appearances are in the order of `Finish`.
    model_.appearances = {std::move(paint),
                          {.name = "Steel", .colour = {0.085, 0.075, 0.068}, .roughness = 0.55},
                          {.name = "Rubber", .colour = {0.022, 0.022, 0.024}, .roughness = 0.9},
                          {.name = "Wood", .colour = {0.25, 0.13, 0.055}, .roughness = 0.85},
                          {.name = "Marking", .colour = {0.8, 0.79, 0.72}, .roughness = 0.85}};
    addPart("Hull", Role::Hull, {}, Vec3(0));
}

PartId ShapeBuilder::addPart(const std::string& name, Role role, PartId parent, const Vec3& pivotM) {
    model_.nodes.push_back({name});
    part_ = putThing(vehicle_, vehicle_.parts,
                     {.name = name, .role = role, .parent = parent, .pivotM = pivotM, .joint = defaultJoint(role)});
    return part_;
}

PlateId ShapeBuilder::addPlate(const std::string& name, double thicknessMm, const std::string& material,
                               PlateKind kind) {
    return putThing(vehicle_, vehicle_.plates,
                    {.name = name, .kind = kind, .thicknessMm = thicknessMm, .material = {material}});
}

Box& ShapeBuilder::addModule(const std::string& name, ModuleType type, PartId part, const Vec3& centreM,
                             const Vec3& sizeM) {
    Box box = moduleBox(name, type, part);
    box.centreM = centreM;
    box.sizeM = sizeM;
    return *findById(vehicle_.boxes, putThing(vehicle_, vehicle_.boxes, box));
}

void ShapeBuilder::addCrew(const std::string& name, std::optional<CrewRole> role, PartId part, const Vec3& centreM) {
    addModule(name, ModuleType::Crew, part, centreM, {0.42, 1.0, 0.55}).crewRole = role;
}

void ShapeBuilder::use(Finish finish, PlateChooser armour) {
    finish_ = finish;
    armour_ = std::move(armour);
}

void ShapeBuilder::use(Finish finish, PlateId plate) {
    use(finish, [plate](const Vec3&, const Vec3&) { return plate; });
}

void ShapeBuilder::loft(const std::vector<Ring>& rings, Faces faces) {
    const std::vector<Triangle> skin = skinOf(rings);
    std::map<std::array<double, 3>, std::vector<Vec3>> normalsAt;
    for (const Triangle& t : skin) {
        for (const Vec3& corner : {t.a, t.b, t.c}) {
            normalsAt[{corner.x, corner.y, corner.z}].push_back(t.normal());
        }
    }
    const double leastCosine = faces == Faces::Smooth ? std::cos(glm::radians(47.0)) : 0.99999;
    for (const Triangle& t : skin) {
        const auto shadingNormal = [&, own = t.normal()](const Vec3& corner) {
            Vec3 sum(0);
            for (const Vec3& other : normalsAt[{corner.x, corner.y, corner.z}]) {
                sum += glm::dot(other, own) >= leastCosine ? other : Vec3(0);
            }
            return glm::normalize(sum);
        };
        addTriangle(t, {shadingNormal(t.a), shadingNormal(t.b), shadingNormal(t.c)});
    }
}

void ShapeBuilder::block(const Vec3& centre, const Vec3& size, const Mat3& rotation) {
    std::vector<Ring> rings;
    for (const double end : bothSides) {
        Ring& ring = rings.emplace_back();
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            ring.push_back(centre + rotation * (Vec3(corner, end) * size / 2.0));
        }
    }
    loft(rings);
}

void ShapeBuilder::lathe(const Vec3& base, const Vec3& axis, const std::vector<LathePoint>& profile, int segments) {
    const Vec3 across = perpendicular(axis);
    const Vec3 up = glm::cross(axis, across);
    std::vector<Ring> rings;
    for (const LathePoint& point : profile) {
        Ring& ring = rings.emplace_back();
        for (int i = 0; i < segments; ++i) {
            const double angle = fullTurn * i / segments;
            ring.push_back(base + axis * point.alongM +
                           (across * std::cos(angle) + up * std::sin(angle)) * point.radiusM);
        }
    }
    loft(rings, Faces::Smooth);
}

void ShapeBuilder::rod(const Vec3& from, const Vec3& to, double radiusM, int segments) {
    lathe(from, glm::normalize(to - from), {{radiusM, 0}, {radiusM, glm::distance(from, to)}}, segments);
}

void ShapeBuilder::number(std::string_view digits, const Vec3& centre, const Vec3& right, const Vec3& up,
                          double heightM) {
    // Stencil strokes: three across, then four upright, as (x, y) in digit heights.
    constexpr std::array<Vec2, 7> strokes{
        {{0, 0.5}, {0, 0}, {0, -0.5}, {-0.22, 0.25}, {0.22, 0.25}, {-0.22, -0.25}, {0.22, -0.25}}};
    constexpr std::array<std::string_view, 10> strokesOf{"023456", "46",     "01245", "01246",   "1346",
                                                         "01236",  "012356", "046",   "0123456", "012346"};
    const Mat3 onSurface(right, up, glm::cross(right, up));
    use(Finish::Marking);
    double x = -0.4 * static_cast<double>(digits.size() - 1);
    for (const char digit : digits) {
        for (const char stroke : strokesOf[static_cast<std::size_t>(digit - '0')]) {
            const Vec2 at = strokes[static_cast<std::size_t>(stroke - '0')] + Vec2(x, 0);
            const Vec2 size = stroke < '3' ? Vec2(0.58, 0.14) : Vec2(0.14, 0.64);
            block(centre + onSurface * Vec3(at * heightM, 0), Vec3(size * heightM, 0.006), onSurface);
        }
        x += 0.8;
    }
}

void ShapeBuilder::addTriangle(const Triangle& triangle, const std::array<Vec3, 3>& normals) {
    Mesh& mesh = model_.mesh;
    const auto node = static_cast<NodeNumber>(findById(vehicle_.parts, part_) - vehicle_.parts.data());
    const auto appearance = static_cast<std::uint32_t>(finish_);
    if (mesh.pieces.empty() || mesh.pieces.back().node != node || mesh.pieces.back().appearance != appearance) {
        mesh.pieces.push_back({mesh.triangleCount(), 0, node, appearance});
    }
    ++mesh.pieces.back().count;
    mesh.triangles.push_back(glm::uvec3(0, 1, 2) + static_cast<unsigned>(mesh.positions.size()));
    const std::array corners{triangle.a, triangle.b, triangle.c};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        // The colour gets darker and browner toward the ground, for the dirt and the shade there.
        const Vec3 grime = glm::mix(Vec3(0.62, 0.54, 0.44), Vec3(1), glm::smoothstep(0.2, 1.6, corners[i].y));
        mesh.positions.emplace_back(corners[i]);
        mesh.normals.emplace_back(normals[i]);
        mesh.uvs.push_back(paintUv(corners[i], triangle.normal()));
        mesh.colours.emplace_back(grime * 255.0, 255);
    }
    marks_.emplace_back(part_, armour_ ? armour_(triangle.centre(), triangle.normal()) : PlateId{});
}

Vehicle ShapeBuilder::finish() {
    vehicle_.trianglePart = {marks_.size(), {}};
    vehicle_.trianglePlate = {marks_.size(), {}};
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        vehicle_.trianglePart.set(i, marks_[i].first);
        vehicle_.trianglePlate.set(i, marks_[i].second);
    }
    vehicle_.model = std::make_shared<Model>(std::move(model_));
    const IdTable<Part, PartMeasures> measures = measureParts(vehicle_);
    for (Part& part : vehicle_.parts) {
        if (part.role == Role::Gun) {
            part.muzzleM = tidied({part.pivotM.x, part.pivotM.y, measures[part.id].boundsM.max.z});
        }
    }
    return std::move(vehicle_);
}

} // namespace glacis
