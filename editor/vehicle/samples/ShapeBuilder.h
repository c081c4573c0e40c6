#pragma once

#include "sim/model/Vehicle.h"

#include <functional>

namespace glacis {

constexpr std::array<double, 2> bothSides{1, -1};

enum class Finish : std::uint8_t { Paint, Steel, Rubber, Wood, Marking };
enum class Faces : std::uint8_t { Faceted, Smooth };

using Ring = std::vector<Vec3>;
/// A callback that picks a face's plate from its centre and its normal.
using PlateChooser = std::function<PlateId(const Vec3& centre, const Vec3& normal)>;

struct LathePoint {
    double radiusM = 0;
    double alongM = 0;
};

/// A level ring. An exponent above 2 squares it off.
Ring oval(const Vec3& centre, double halfWidthM, double halfLengthM, double exponent = 2, int points = 28);
/// A side profile, given as (z, y) pairs, at one x.
Ring profileAt(double x, const std::vector<Vec2>& profile);

/// Builds a vehicle out of closed solids. Each takes the part, the finish and the armour that are in use.
class ShapeBuilder {
public:
    ShapeBuilder(std::string name, Appearance paint, std::optional<Texture> paintTexture = {});

    Vehicle& vehicle() { return vehicle_; }
    /// Adds a part and makes it the current one.
    PartId addPart(const std::string& name, Role role, PartId parent, const Vec3& pivotM);
    PlateId addPlate(const std::string& name, double thicknessMm, const std::string& material = "rha",
                     PlateKind kind = PlateKind::Main);
    Box& addModule(const std::string& name, ModuleType type, PartId part, const Vec3& centreM, const Vec3& sizeM);
    void addCrew(const std::string& name, std::optional<CrewRole> role, PartId part, const Vec3& centreM);

    void use(PartId part) { part_ = part; }
    /// Applies to the shapes that are added next. With no `armour`, they are left unmarked.
    void use(Finish finish, PlateChooser armour = {});
    void use(Finish finish, PlateId plate);

    /// Joins rings of equal length, and caps the first and the last, which must be convex.
    void loft(const std::vector<Ring>& rings, Faces faces = Faces::Faceted);
    void block(const Vec3& centre, const Vec3& size, const Mat3& rotation = Mat3(1));
    void lathe(const Vec3& base, const Vec3& axis, const std::vector<LathePoint>& profile, int segments = 20);
    void rod(const Vec3& from, const Vec3& to, double radiusM, int segments = 8);
    /// Adds painted digits on a flat surface, reading along `right`.
    void number(std::string_view digits, const Vec3& centre, const Vec3& right, const Vec3& up, double heightM);

    Vehicle finish();

private:
    void addTriangle(const Triangle& triangle, const std::array<Vec3, 3>& normals);

    Vehicle vehicle_;
    Model model_;
    PartId part_;
    Finish finish_ = Finish::Paint;
    PlateChooser armour_;
    std::vector<std::pair<PartId, PlateId>> marks_;
};

} // namespace glacis
