#pragma once

#include "sim/ballistics/Shot.h"
#include "sim/ballistics/Target.h"
#include "sim/core/Random.h"

#include <span>

namespace glacis {

/// The layers that a shell would meet if none of them stopped it. Their names, and what the shell has at each, are not
/// set: a shot line does not depend on the roll.
struct ShotLine {
    std::vector<Layer> layers;
    std::optional<Vec3> farWall;
};

/// Settles each ricochet that is neither impossible nor certain.
struct Deflections {
    static constexpr std::size_t nowhere = ~std::size_t{0};

    Random* random = nullptr;          ///< If set, each is drawn at random.
    std::optional<std::size_t> onlyAt; ///< If set, only this layer deflects. Otherwise the likelier result is taken.
};

/// How far a shot line is followed: to the main plate that decides, or on through the modules behind it.
enum class Extent : std::uint8_t { Decision, Inside };

/// What a leg of a shot line meets, where that is simple: a few boxes, and then one main triangle or none. Unless a gap
/// or a burst comes into it, parallel rays that meet the same get the same layers, wherever they meet them.
struct LegFaces {
    static constexpr TriangleNumber noTriangle = ~TriangleNumber{0};

    Vec3 direction{0}; ///< Zero where the leg is not that simple.
    TriangleNumber triangle = noTriangle;
    std::size_t boxCount = 0;
    std::array<std::pair<const Box*, Vec3>, 4> boxes; ///< Each with the normal of the face that is entered.

    bool isLike(const LegFaces& other) const {
        return triangle == other.triangle && boxCount == other.boxCount && direction == other.direction &&
               direction != Vec3(0) && std::equal(boxes.begin(), boxes.begin() + boxCount, other.boxes.begin());
    }
};

/// Settles what the last of these layers does if it is a reactive tile. Its resistance must be that of its plate.
void meetTile(std::span<Layer> layers, TriangleNumber triangle, const Target& target, const ShotParameters& parameters);

/// Applies the rules of what a shot meets: seams, ways out of spaced plates, boxes, ricochets and the inside.
/// It keeps its buffers from one ray to the next, and so soon allocates nothing.
class ShotLineTracer {
public:
    ShotLineTracer(const Target& target, const ShotParameters& parameters) : target_(target), parameters_(parameters) {}

    void aim(const Ray& ray);
    /// For a caller that has found the ray's crossings itself, and the boxes that it may meet. Both must outlast the
    /// tracing. For `Extent::Decision`, crossings well beyond the first of a main plate may be left out.
    void aim(const Ray& ray, std::span<SurfaceHit> hits, std::span<const Target::PlacedBox> boxes);

    /// What the ray meets on its way to the decision.
    const LegFaces& firstFaces();
    /// The same after a ricochet. The first faces must end in a triangle.
    const LegFaces& facesAfterRicochet();

    /// Any number of shot lines can be traced for one ray.
    void trace(const Deflections& deflections, Extent extent, ShotLine& shotLine);
    Extent extent() const { return extent_; }

private:
    /// Plate crossings at one place that face the same way.
    using Seam = std::span<const SurfaceHit>;
    enum class Step : std::uint8_t { Onward, Deflected, Ended };

    struct BoxEntry {
        const Box* box = nullptr;
        double distanceM = 0;
        double orderM = 0;
        Vec3 normal{0};
    };
    /// One of the plates that met at the seam by which the shot went into spaced armour.
    struct SpacedEntry {
        std::size_t layer = 0;
        PlateId plate;
    };

    /// What the rules made of a layer. The next ray of a map most likely meets the same one in the same way.
    struct Judged {
        Layer layer;
        bool mayRicochet = false;
    };

    static void groupIntoSeams(std::span<SurfaceHit> hits, std::vector<Seam>& seams);
    Step followLeg(std::span<const Seam> seams, std::span<const BoxEntry> boxes);
    void findBoxesAhead(std::span<const Target::PlacedBox> boxes, std::vector<BoxEntry>& entries);
    std::optional<Passage> passageThroughBox(const Target::PlacedBox& placed);
    void meetBox(const BoxEntry& entry);
    Step meetSeam(Seam seam);
    bool leaveSpacedPlate(Seam seam);
    void judge(Layer& layer);
    void shareRicochetChance(Layer& layer);
    bool deflects(double chance);
    void turnByRicochet(const Vec3& point, const Vec3& normal, bool fromBehind);
    const LegFaces& facesOf(std::span<const Seam> seams, std::span<const BoxEntry> boxes);

    const Target& target_;
    const ShotParameters& parameters_;
    Ray firstRay_;
    std::vector<BoxEntry> firstBoxes_;
    std::size_t boxesAroundStart_ = 0; ///< How many of `freeBoxes_` contain the start of the ray.
    std::vector<SurfaceHit> firstHits_;
    std::vector<Seam> firstSeams_;

    /// How rays of one direction pass a box.
    struct BoxApproach {
        std::size_t place = 0;
        Vec3 direction{0};
        Vec3 perM{0}; ///< The reciprocal of the direction in the box's space.
        Vec3 farCornerM{0};
        bool isAlongAFace = false;
    };
    LegFaces faces_;
    std::array<BoxApproach, 8> approaches_;
    std::array<Judged, 4> judged_; ///< By the layer's place in its shot line.

    // The state of the shot line that is being traced.
    ShotLine* shotLine_ = nullptr;
    Deflections deflections_;
    Extent extent_ = Extent::Inside;
    Ray ray_;
    TriangleNumber lastTriangle_ = 0;
    bool throughALayer_ = false;
    bool inside_ = false;
    double stackChance_ = 0; ///< Of a ricochet off any of the sheets that the last layer lies among.
    std::optional<std::pair<Ray, Extent>> secondLeg_; ///< What `secondHits_` were found for.
    std::vector<SurfaceHit> secondHits_;
    std::vector<Seam> secondSeams_;
    std::vector<BoxEntry> secondBoxes_;
    std::vector<BoxId> freeBoxes_;
    std::vector<SpacedEntry> enteredSpaced_;
};

} // namespace glacis
