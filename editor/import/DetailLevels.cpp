#include "editor/import/DetailLevels.h"

#include "editor/core/Image.h"

#include <meshoptimizer.h>

#include <map>
#include <unordered_map>

namespace glacis {
namespace {

using CornerList = std::vector<unsigned>;

/// Adds these triangles of another mesh as one piece, with their colours multiplied by a tint.
void appendTinted(Mesh& mesh, const Mesh& source, const CornerList& corners, std::uint32_t appearance,
                  const Vec3& tint) {
    if (corners.empty()) {
        return;
    }
    if (mesh.pieces.empty() || mesh.pieces.back().appearance != appearance) {
        mesh.pieces.push_back({mesh.triangleCount(), 0, 0, appearance});
    }
    std::unordered_map<unsigned, unsigned> renumbered;
    const auto take = [&](unsigned corner) {
        const auto [entry, isNew] = renumbered.try_emplace(corner, mesh.positions.size());
        if (isNew) {
            mesh.positions.push_back(source.positions[corner]);
            mesh.normals.push_back(source.normals[corner]);
            mesh.uvs.push_back(source.uvs[corner]);
            mesh.colours.emplace_back(glm::round(Vec3(source.colours[corner]) * tint), source.colours[corner].a);
        }
        return entry->second;
    };
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::uvec3 taken{take(corners[i]), take(corners[i + 1]), take(corners[i + 2])};
        mesh.triangles.push_back(taken);
    }
    mesh.pieces.back().count = mesh.triangleCount() - mesh.pieces.back().first;
}

CornerList cornersOf(const Mesh& mesh, const MeshPiece& piece) {
    const unsigned* first = &mesh.triangles[piece.first].x;
    return {first, first + std::size_t{piece.count} * 3};
}

Texture shrunk(const Texture& texture) {
    constexpr int mostPx = 1024;
    Result<Image> image = decodeImage(*texture.image);
    if (!image || std::max(image->width, image->height) <= mostPx) {
        return texture;
    }
    while (std::max(image->width, image->height) > mostPx) {
        *image = halved(*image);
    }
    return {texture.name, std::make_shared<const Bytes>(encodePng(*image)), texture.sampler};
}

Model withFewLooks(const Model& model) {
    Model merged{.nodes = {{"Model"}}};
    std::map<std::uint32_t, std::uint32_t> textureNumbers;
    std::vector<MeshPiece> pieces = model.mesh.pieces;
    const auto lookKey = [&](const MeshPiece& piece) {
        const Appearance& look = model.appearances[piece.appearance];
        const Transparency own =
            look.colourTexture || look.transparency.opacity < 1 ? look.transparency : Transparency{};
        // Surfaces that shine about alike are drawn together.
        return std::tuple(look.colourTexture, own.mode, own.opacity, own.cutoff, look.backsHidden,
                          look.metalRoughTexture, std::round(look.metallic * 2) / 2,
                          std::ceil(look.roughness * 3) / 3 - 0.1);
    };
    std::ranges::stable_sort(pieces, {}, lookKey);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const auto [texture, mode, opacity, cutoff, backsHidden, metalRough, metallic, roughness] = lookKey(pieces[i]);
        const auto kept = [&](std::optional<std::uint32_t> own) {
            if (own && textureNumbers.try_emplace(*own, merged.textures.size()).second) {
                merged.textures.push_back(model.textures[*own]);
            }
            return own ? std::optional(textureNumbers[*own]) : std::nullopt;
        };
        const Appearance& look = model.appearances[pieces[i].appearance];
        if (i == 0 || lookKey(pieces[i]) != lookKey(pieces[i - 1])) {
            merged.appearances.push_back({.name = look.name,
                                          .roughness = std::max(roughness, 0.0),
                                          .transparency = {mode, opacity, cutoff},
                                          .backsHidden = backsHidden,
                                          .colourTexture = kept(texture),
                                          .metallic = metallic,
                                          .metalRoughTexture = kept(metalRough)});
        }
        appendTinted(merged.mesh, model.mesh, cornersOf(model.mesh, pieces[i]), merged.appearances.size() - 1,
                     look.colour);
    }
    return merged;
}

/// Leaves on cards have nothing to collapse, so some are dropped and the others grow to fill the crown.
void appendThinnedCards(Mesh& coarse, const Mesh& mesh, const MeshPiece& piece, double share) {
    const auto stride = static_cast<std::uint32_t>(std::ceil(1 / share));
    const auto growth = static_cast<float>(std::min(std::sqrt(stride), 5.0));
    for (TriangleNumber first = 0; first < piece.count; first += stride * 2) {
        const std::size_t firstVertex = coarse.positions.size();
        appendTinted(coarse, mesh, cornersOf(mesh, {piece.first + first, std::min(2U, piece.count - first)}),
                     piece.appearance, Vec3(1));
        const std::span card = std::span(coarse.positions).subspan(firstVertex);
        glm::vec3 centre(0);
        std::ranges::for_each(card,
                              [&](const glm::vec3& corner) { centre += corner / static_cast<float>(card.size()); });
        std::ranges::for_each(card, [&](glm::vec3& corner) { corner = centre + (corner - centre) * growth; });
    }
}

Mesh simplified(const Model& model, std::size_t triangles) {
    const Mesh& mesh = model.mesh;
    const double share = static_cast<double>(triangles) / mesh.triangleCount();
    const double sizeM = mesh.bounds().radius();
    const float* positions = &mesh.positions[0].x;
    Mesh coarse;
    for (const MeshPiece& piece : mesh.pieces) {
        const CornerList corners = cornersOf(mesh, piece);
        const std::size_t wanted = std::max<std::size_t>(static_cast<std::size_t>(piece.count * share), 12) * 3;
        CornerList kept(corners.size());
        kept.resize(meshopt_simplify(kept.data(), corners.data(), corners.size(), positions, mesh.positions.size(),
                                     sizeof(glm::vec3), std::min(wanted, corners.size()), 0.02F, 0, nullptr));
        const bool isCards = !model.appearances[piece.appearance].transparency.isOpaque() &&
                             mesh.triangle(piece.first).area() < sizeM * sizeM / 20;
        if (isCards && corners.size() > wanted) {
            appendThinnedCards(coarse, mesh, piece, share);
            continue;
        }
        // Seams and loose parts, common in game art, stall the topology-preserving simplifier, so use the sloppy one.
        if (kept.size() > wanted * 3 / 2) {
            kept.resize(corners.size());
            kept.resize(meshopt_simplifySloppy(kept.data(), corners.data(), corners.size(), positions,
                                               mesh.positions.size(), sizeof(glm::vec3), wanted, 1, nullptr));
        }
        appendTinted(coarse, mesh, kept, piece.appearance, Vec3(1));
    }
    return coarse;
}

} // namespace

void shrinkTextures(Model& model) {
    for (const Appearance& look : model.appearances) {
        for (const std::optional<std::uint32_t>& texture : {look.colourTexture, look.metalRoughTexture}) {
            if (texture) {
                model.textures[*texture] = shrunk(model.textures[*texture]);
            }
        }
    }
}

Model coarsened(const Model& model, double share) {
    Model coarse = withFewLooks(model);
    coarse.mesh = simplified(coarse, static_cast<std::size_t>(coarse.mesh.triangleCount() * share));
    return coarse;
}

std::shared_ptr<const DetailedModel> withDetailLevels(Model model, TextureSizes textures) {
    DetailedModel detailed{withFewLooks(std::exchange(model, {}))};
    if (textures == TextureSizes::Shrunk) {
        shrinkTextures(detailed.model);
    }
    detailed.boundsM = detailed.model.mesh.bounds();
    for (const std::size_t triangles : {16'000, 3'000, 700, 150}) {
        if (triangles * 2 <= detailed.mesh(detailed.coarser.size()).triangles.size()) {
            if (Mesh coarse = simplified(detailed.model, triangles); !coarse.triangles.empty()) {
                detailed.coarser.push_back(std::move(coarse));
            }
        }
    }
    return std::make_shared<const DetailedModel>(std::move(detailed));
}

} // namespace glacis
