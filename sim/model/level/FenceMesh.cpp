#include "sim/model/level/MasonryMesh.h"

namespace glacis {

Mesh fenceMesh(FenceKind kind, const Vec3& halfM, double heightM, double widthM) {
    MasonryMesh mesh;
    const double sideM = widthM / 2;
    // Panels overlap a little, to close the gaps on a bend.
    const Vec3 endM = halfM * (1 + std::min(sideM * 0.4 / halfM.z, 0.3));
    if (kind == FenceKind::Fence) {
        mesh.use(MasonryRow::Plain, {0.3, 0.23, 0.16});
        mesh.box(-halfM - axisZ * sideM, -halfM + axisZ * sideM, {-sideM, sideM}, {-0.3, heightM});
        for (const double share : {0.3, 0.58, 0.86}) {
            const Vec3 low = axisY * (heightM * (share - 0.05));
            const Vec3 high = axisY * (heightM * (share + 0.05));
            mesh.quad({low - halfM, low + halfM, high + halfM, high - halfM}, {0, 0.25});
        }
    } else if (kind == FenceKind::Wall) {
        mesh.use(MasonryRow::Stone, Vec3(0.8));
        mesh.box(-endM, endM, {-sideM, sideM}, {-0.6, heightM});
    } else {
        mesh.use(MasonryRow::Leaves, Vec3(0.5));
        const Vec2 sizeM(sideM, heightM);
        mesh.beam(-endM, endM,
                  std::array{Vec2(0.9, -0.15) * sizeM, Vec2(1, 0.72) * sizeM, Vec2(0.5, 1) * sizeM,
                             Vec2(-0.5, 1) * sizeM, Vec2(-1, 0.72) * sizeM, Vec2(-0.9, -0.15) * sizeM});
    }
    return mesh.finish();
}

Mesh bridgeMesh(const Vec3& halfM, double widthM, const Vec3& deckColour, bool hasPier) {
    constexpr double parapetM = 0.4;
    MasonryMesh mesh;
    const double sideM = widthM / 2;
    const Vec3 endM = halfM * (1 + 0.15 / halfM.z);
    mesh.use(MasonryRow::Plain, deckColour * 1.45);
    mesh.box(-endM, endM, {-sideM, sideM}, {-0.45, 0.02});
    mesh.use(MasonryRow::Stone, Vec3(0.85));
    mesh.box(-endM, endM, {sideM, sideM + parapetM}, {-0.6, 0.9});
    mesh.box(-endM, endM, {-sideM - parapetM, -sideM}, {-0.6, 0.9});
    if (hasPier) {
        mesh.box(-axisZ * 0.5, axisZ * 0.5, {-sideM, sideM}, {-8, -0.45});
    }
    return mesh.finish();
}

} // namespace glacis
