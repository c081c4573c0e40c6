#include "editor/import/AssimpAppearances.h"

#include "editor/import/FileFinder.h"
#include "editor/import/Image.h"
#include "sim/core/Limits.h"
#include "sim/core/Text.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <tbb/parallel_for_each.h>

#include <cmath>
#include <map>
#include <set>

namespace glacis {
namespace {

/// A texture that the scene names. Only those that are drawn are read.
struct WantedTexture {
    bool drawn = false;
    Bounds place; ///< Of the triangles that use it.
    std::optional<Path> file;
    const aiTexture* embedded = nullptr;
    Result<Bytes> image = fail("not read");
    Vec3 meanColour{0};
    std::optional<std::uint32_t> index; ///< In the model.
};

using WantedTextures = std::map<std::string, WantedTexture>;

std::string textureReference(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
    for (const aiTextureType type : types) {
        if (aiString path; material.GetTexture(type, 0, &path) == aiReturn_SUCCESS && path.length > 0) {
            return path.C_Str();
        }
    }
    return {};
}

std::string colourReference(const aiMaterial& material) {
    return textureReference(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
}

std::string normalReference(const aiMaterial& material) {
    return textureReference(material, {aiTextureType_NORMALS});
}

Bytes embeddedBytes(const aiTexture& texture) {
    if (texture.mHeight == 0) {
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    Image image{static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight)};
    for (const aiTexel& texel : std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight)) {
        image.pixels.emplace_back(texel.r, texel.g, texel.b, texel.a);
    }
    return encodePng(image);
}

/// Decoding it here, in the child, shows that the editor can decode it later.
Result<Bytes> readTextureImage(WantedTexture& wanted) {
    GLACIS_TRY(Bytes bytes, wanted.file ? readFile(*wanted.file, limits::modelBytes) : embeddedBytes(*wanted.embedded));
    GLACIS_TRY(const Image image, decodeImage(bytes));
    const std::size_t step = image.pixels.size() / 4099 + 1;
    double samples = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += step, ++samples) {
        wanted.meanColour += Vec3(image.pixels[i]) / 255.0;
    }
    wanted.meanColour = glm::pow(wanted.meanColour / samples, Vec3(2.2));
    return isPngOrJpeg(bytes) ? bytes : encodePng(image);
}

/// For each material that the mesh uses, where it does.
using MaterialPlaces = std::map<std::uint32_t, Bounds>;

WantedTextures findTextures(const aiScene& scene, const MaterialPlaces& used, FileFinder& finder) {
    WantedTextures textures;
    for (const auto& [index, place] : used) {
        const aiMaterial& material = *scene.mMaterials[index];
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            textures[textureReference(material, {static_cast<aiTextureType>(type)})].place.add(place);
        }
        textures[colourReference(material)].drawn = textures[normalReference(material)].drawn = true;
    }
    textures.erase("");
    for (auto& [reference, wanted] : textures) {
        wanted.embedded = scene.GetEmbeddedTexture(reference.c_str());
        wanted.file = wanted.embedded == nullptr ? finder.find(reference) : std::nullopt;
    }
    return textures;
}

void loadTextures(WantedTextures& textures, SourceModel& source) {
    const auto isFound = [](const WantedTexture& wanted) { return wanted.file || wanted.embedded != nullptr; };
    tbb::parallel_for_each(textures.begin(), textures.end(), [&](auto& entry) {
        if (entry.second.drawn && isFound(entry.second)) {
            entry.second.image = readTextureImage(entry.second);
        }
    });
    for (auto& [reference, wanted] : textures) {
        const std::string name = reference.starts_with('*') ? fmt::format("embedded image {}", reference.substr(1))
                                                            : FileFinder::fileNameOf(reference);
        if (!isFound(wanted)) {
            source.warnings.push_back({WarningKind::Texture, fmt::format("Texture not found: {}", name), wanted.place});
        } else if (wanted.image) {
            wanted.index = static_cast<std::uint32_t>(source.model.textures.size());
            source.model.textures.push_back({name, std::make_shared<Bytes>(std::move(*wanted.image))});
        } else if (wanted.drawn) {
            source.warnings.push_back({WarningKind::Texture,
                                       fmt::format("Texture not read: {} ({})", name, wanted.image.error().message),
                                       wanted.place});
        }
    }
}

double asFraction(double value) {
    return std::isnan(value) ? 1 : std::clamp(value, 0.0, 1.0);
}

Appearance appearanceOf(const aiMaterial& material, const WantedTextures& textures) {
    const auto indexOf = [&](const std::string& reference) {
        return textures.contains(reference) ? textures.at(reference).index : std::nullopt;
    };
    Appearance look{.name = asUtf8(material.GetName().C_Str()),
                    .colourTexture = indexOf(colourReference(material)),
                    .normalTexture = indexOf(normalReference(material))};
    aiString alphaMode;
    const bool isGltf = material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == aiReturn_SUCCESS;
    look.cutout = isGltf ? alphaMode != aiString("OPAQUE") : material.GetTextureCount(aiTextureType_OPACITY) > 0;
    // In glTF the colour tints the texture. In the older formats the texture takes its place.
    if (isGltf || !look.colourTexture) {
        aiColor4D colour(0.6F, 0.6F, 0.6F, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        look.colour = {asFraction(colour.r), asFraction(colour.g), asFraction(colour.b)};
    }
    float factor = 0;
    if (material.Get(AI_MATKEY_GLOSSINESS_FACTOR, factor) == aiReturn_SUCCESS) {
        look.roughness = asFraction(1 - factor * 0.6);
    } else if (isGltf && material.Get(AI_MATKEY_ROUGHNESS_FACTOR, factor) == aiReturn_SUCCESS) {
        look.roughness = asFraction(factor);
    }
    return look;
}

/// For each appearance, from 1 where all its triangles face outward to -1 where all face inward.
std::vector<double> outwardness(const Model& model) {
    std::vector<Bounds> bounds(model.appearances.size());
    std::vector<Vec2> sums(model.appearances.size(), Vec2(0));
    for (const bool boundsKnown : {false, true}) {
        for (const MeshPiece& piece : model.mesh.pieces) {
            for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
                const Triangle t = model.mesh.triangle(number);
                const double volume =
                    glm::dot(t.a - bounds[piece.appearance].centre(), glm::cross(t.b - t.a, t.c - t.a));
                sums[piece.appearance] += boundsKnown ? Vec2(volume, std::abs(volume)) : Vec2(0);
                bounds[piece.appearance].add(t.a);
            }
        }
    }
    std::vector<double> result;
    std::ranges::transform(sums, std::back_inserter(result),
                           [](const Vec2& sum) { return sum.y > 0 ? sum.x / sum.y : 0; });
    return result;
}

void hideOutlineBacks(const aiScene& scene, Model& model) {
    constexpr double clearly = 0.1;
    const std::vector<double> facing = outwardness(model);
    if (std::ranges::max(facing) < clearly) {
        return;
    }
    for (std::size_t i = 0; i < facing.size(); ++i) {
        int twoSided = 0;
        scene.mMaterials[i]->Get(AI_MATKEY_TWOSIDED, twoSided);
        model.appearances[i].backsHidden = twoSided == 0 && facing[i] < -clearly;
    }
}

} // namespace

void readAppearances(const aiScene& scene, FileFinder finder, SourceModel& source) {
    const Mesh& mesh = source.model.mesh;
    MaterialPlaces used;
    for (const MeshPiece& piece : mesh.pieces) {
        Bounds& place = used[piece.appearance];
        for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
            place.add(mesh.boundsOf({&number, 1}));
        }
    }
    WantedTextures textures = findTextures(scene, used, finder);
    loadTextures(textures, source);

    // A surface whose texture is missing would glare white beside the rest. It takes the most colourful of their
    // means, which on a vehicle is the paint.
    Vec3 standIn(0.22, 0.24, 0.16);
    double bestChroma = -1;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        if (source.model.appearances.emplace_back(appearanceOf(*material, textures)).colourTexture) {
            const Vec3 mean = textures.at(colourReference(*material)).meanColour;
            if (const double chroma = largest(mean) + largest(-mean); chroma > bestChroma) {
                bestChroma = chroma;
                standIn = mean;
            }
        }
    }
    for (const auto& [index, place] : used) {
        Appearance& look = source.model.appearances[index];
        if (!look.colourTexture && !colourReference(*scene.mMaterials[index]).empty()) {
            look.colour = standIn;
        }
    }
    hideOutlineBacks(scene, source.model);
}

} // namespace glacis
