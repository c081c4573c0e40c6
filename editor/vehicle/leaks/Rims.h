#pragma once

#include "editor/vehicle/leaks/LeakProbe.h"
#include "editor/vehicle/leaks/OpenEdges.h"

namespace glacis {

/// Points just past the open edges of main armour, where any hole must begin, however small it is.
class RimSamples {
public:
    /// The triangles that are flagged in `reversed` are taken to face the other way.
    RimSamples(const Vehicle& vehicle, const std::vector<std::vector<OpenEdge>>& chains,
               const std::vector<bool>& reversed, double widthM);

    /// Tests the samples that have not leaked yet, and whose rest position passes `isWorthTrying`.
    void probe(const LeakProbe& probe, const JointAngle& turned,
               const std::function<bool(PartId, const Vec3&)>& isWorthTrying);

    /// A hole for each chain at which any sample leaked.
    std::vector<Leak> holes() const;

private:
    struct Sample {
        std::size_t chain = 0;
        PartId part;
        Vec3 from{0}; ///< The start of the stretch of edge that the sample represents.
        Vec3 to{0};
        Vec3 past{0}; ///< Away from the edge's triangle, in its plane.
        Vec3 normal{0};
        std::optional<bool> isBuried; ///< Absent until the sample has been tested.
        std::optional<Vec3> inward;   ///< Set if the sample leaks, as are the next three fields.
        bool isInner = false;
        JointAngle turned;
        double gapM = 0;

        Vec3 middle() const { return (from + to) / 2.0; }
    };

    Leak holeOf(std::span<const Sample> ofChain) const;

    const Vehicle& vehicle_;
    const std::vector<std::vector<OpenEdge>>& chains_;
    double widthM_;
    std::vector<Sample> samples_; ///< Grouped by chain.
};

} // namespace glacis
