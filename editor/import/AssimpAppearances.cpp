#include "editor/import/AssimpAppearances.h"

#include "editor/core/Image.h"
#include "editor/import/FileFinder.h"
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
    Bounds place; ///< The bounding box of the triangles that use the texture.
    std::optional<Path> file;
    const aiTexture* embedded = nullptr;
    Result<Bytes> image = fail("not read");
    Vec3 meanColour{0};
    bool isGrey = true;
    bool hasAlpha = false;
    std::optional<std::uint32_t> index; ///< The texture's index in the model.
};

using WantedTextures = std::map<std::string, WantedTexture>;

/// A material's use of a texture.
struct TextureUse {
    std::string reference; ///< Empty if there is no texture.
    Sampler sampler;
};

TextureUse textureUse(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
    constexpr int glNearest = 9728;
    for (const aiTextureType type : types) {
        if (aiString path; material.GetTexture(type, 0, &path) == aiReturn_SUCCESS && path.length > 0) {
            const auto setting = [&](const char* key, unsigned kind, unsigned index) {
                int value = 0;
                material.Get(key, kind, index, value);
                return value;
            };
            const auto wrap = [](int mode) {
                return mode == aiTextureMapMode_Wrap     ? Wrap::Repeat
                       : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                         : Wrap::Clamp;
            };
            return {path.C_Str(),
                    {wrap(setting(AI_MATKEY_MAPPINGMODE_U(type, 0))), wrap(setting(AI_MATKEY_MAPPINGMODE_V(type, 0))),
                     setting(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == glNearest}};
        }
    }
    return {};
}

TextureUse colourUse(const aiMaterial& material) {
    return textureUse(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
}

/// Finds the normal map. Maya's comes as NORMAL_CAMERA, and Blender's OBJ bump map comes as HEIGHT.
TextureUse normalUse(const aiMaterial& material) {
    return textureUse(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
}

/// Only glTF packs the two into one image. Assimp lists that as UNKNOWN.
TextureUse metalRoughUse(const aiMaterial& material) {
    aiString alphaMode;
    return material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == aiReturn_SUCCESS
               ? textureUse(material, {aiTextureType_METALNESS, aiTextureType_UNKNOWN})
               : TextureUse{};
}

TextureUse opacityUse(const aiMaterial& material) {
    return textureUse(material, {aiTextureType_OPACITY});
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

/// Decoding the image here, in the child process, proves that the editor can decode it later.
Result<Bytes> readTextureImage(WantedTexture& wanted) {
    GLACIS_TRY(Bytes bytes, wanted.file ? readFile(*wanted.file, limits::modelBytes) : embeddedBytes(*wanted.embedded));
    GLACIS_TRY(const Image image, decodeImage(bytes));
    const std::size_t step = image.pixels.size() / 4099 + 1;
    double samples = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += step, ++samples) {
        const Vec3 colour = image.pixels[i];
        wanted.meanColour += colour / 255.0;
        wanted.isGrey = wanted.isGrey && largest(colour) + largest(-colour) < 8;
    }
    wanted.hasAlpha = std::ranges::any_of(image.pixels, [](const Rgba& pixel) { return pixel.a < 255; });
    wanted.meanColour = glm::pow(wanted.meanColour / samples, Vec3(2.2));
    return isPngOrJpeg(bytes) ? bytes : encodePng(image);
}

/// Maps each material that the mesh uses to the bounding box of its triangles.
using MaterialPlaces = std::map<std::uint32_t, Bounds>;

WantedTextures findTextures(const aiScene& scene, const MaterialPlaces& used, FileFinder& finder) {
    WantedTextures textures;
    for (const auto& [index, place] : used) {
        const aiMaterial& material = *scene.mMaterials[index];
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            textures[textureUse(material, {static_cast<aiTextureType>(type)}).reference].place.add(place);
        }
        for (const TextureUse& use :
             {colourUse(material), normalUse(material), opacityUse(material), metalRoughUse(material)}) {
            textures[use.reference].drawn = true;
        }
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

/// Returns the index of a texture with the image of `texture` and this sampler, adding one if necessary.
std::uint32_t sampledAs(Model& model, std::uint32_t texture, const Sampler& sampler) {
    Texture wanted = model.textures[texture];
    wanted.sampler = sampler;
    const auto found = std::ranges::find_if(
        model.textures, [&](const Texture& each) { return each.image == wanted.image && each.sampler == sampler; });
    const auto number = static_cast<std::uint32_t>(found - model.textures.begin());
    if (found == model.textures.end()) {
        model.textures.push_back(wanted);
    }
    return number;
}

/// The older formats keep a surface's alpha in a separate image. Returns a texture that combines colour and alpha.
std::uint32_t withAlphaFrom(Model& model, std::optional<std::uint32_t> colour, const WantedTexture& mask) {
    Texture made = model.textures[colour.value_or(*mask.index)];
    const Image alpha = decodeImage(*model.textures[*mask.index].image).value();
    Image image = colour ? decodeImage(*made.image).value()
                         : Image{alpha.width, alpha.height, std::vector(alpha.pixels.size(), Rgba(255))};
    const auto width = static_cast<std::size_t>(image.width);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Rgba& from =
            alpha.pixels[i / width * alpha.height / image.height * alpha.width + i % width * alpha.width / width];
        image.pixels[i].a = mask.hasAlpha ? from.a : from.r;
    }
    made.image = std::make_shared<const Bytes>(encodePng(image));
    model.textures.push_back(std::move(made));
    return static_cast<std::uint32_t>(model.textures.size() - 1);
}

Transparency transparencyOf(const aiMaterial& material) {
    float opacity = 1;
    if (aiString mode; material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode) == aiReturn_SUCCESS) {
        aiColor4D colour(1, 1, 1, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        float cutoff = 0.5F;
        material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
        return mode == aiString("BLEND")  ? Transparency{AlphaMode::Blend, asFraction(colour.a)}
               : mode == aiString("MASK") ? Transparency{AlphaMode::Cutout, asFraction(colour.a), asFraction(cutoff)}
                                          : Transparency{};
    }
    material.Get(AI_MATKEY_OPACITY, opacity);
    // Programs disagree on whether 0 or 1 is transparent, so a surface that would vanish is taken as opaque.
    if (opacity > 0.01F && opacity < 1) {
        return {AlphaMode::Blend, opacity};
    }
    return {opacityUse(material).reference.empty() ? AlphaMode::Opaque : AlphaMode::Cutout};
}

Appearance appearanceOf(const aiMaterial& material, const WantedTextures& textures, Model& model) {
    const auto loaded = [&](const TextureUse& use) {
        const auto found = textures.find(use.reference);
        return found != textures.end() && found->second.index ? &found->second : nullptr;
    };
    const auto numberOf = [&](const TextureUse& use) {
        return loaded(use) != nullptr ? std::optional(sampledAs(model, *loaded(use)->index, use.sampler))
                                      : std::nullopt;
    };
    // A grey bump map holds heights, not normals.
    const WantedTexture* normals = loaded(normalUse(material));
    Appearance look{.name = asUtf8(material.GetName().C_Str()),
                    .transparency = transparencyOf(material),
                    .colourTexture = numberOf(colourUse(material)),
                    .normalTexture =
                        normals != nullptr && !normals->isGrey ? numberOf(normalUse(material)) : std::nullopt};
    aiString alphaMode;
    const bool isGltf = material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == aiReturn_SUCCESS;
    // In glTF the colour tints the texture. In the older formats the texture takes its place.
    if (isGltf || !look.colourTexture) {
        aiColor4D colour(0.6F, 0.6F, 0.6F, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        look.colour = {asFraction(colour.r), asFraction(colour.g), asFraction(colour.b)};
    }
    if (const WantedTexture* mask = loaded(opacityUse(material));
        mask != nullptr && mask != loaded(colourUse(material))) {
        look.colourTexture = withAlphaFrom(model, look.colourTexture, *mask);
    }
    float factor = 0;
    if (material.Get(AI_MATKEY_GLOSSINESS_FACTOR, factor) == aiReturn_SUCCESS) {
        look.roughness = asFraction(1 - factor * 0.6);
    } else if (isGltf && material.Get(AI_MATKEY_ROUGHNESS_FACTOR, factor) == aiReturn_SUCCESS) {
        look.roughness = asFraction(factor);
        look.metalRoughTexture = numberOf(metalRoughUse(material));
        // Without the image that it multiplies, the factor would make the whole surface metal.
        const bool lacksImage = !look.metalRoughTexture && !metalRoughUse(material).reference.empty();
        look.metallic =
            !lacksImage && material.Get(AI_MATKEY_METALLIC_FACTOR, factor) == aiReturn_SUCCESS ? asFraction(factor) : 0;
    }
    return look;
}

void dropUnusedTextures(Model& model) {
    const std::vector<Texture> all = std::exchange(model.textures, {});
    std::map<std::uint32_t, std::uint32_t> numbers;
    const auto forEachUse = [&](const auto& visit) {
        for (Appearance& look : model.appearances) {
            for (std::optional<std::uint32_t>* texture :
                 {&look.colourTexture, &look.normalTexture, &look.metalRoughTexture}) {
                if (*texture) {
                    visit(**texture);
                }
            }
        }
    };
    forEachUse([&](std::uint32_t old) { numbers[old]; });
    for (auto& [old, number] : numbers) {
        number = static_cast<std::uint32_t>(model.textures.size());
        model.textures.push_back(all[old]);
    }
    forEachUse([&](std::uint32_t& texture) { texture = numbers[texture]; });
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

    // A surface whose texture is missing would glare white beside the rest. It takes the most saturated of the other
    // textures' mean colours, which on a vehicle is the paint.
    Vec3 standIn(0.22, 0.24, 0.16);
    double bestChroma = -1;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        source.model.appearances.push_back(appearanceOf(*material, textures, source.model));
        if (const auto paint = textures.find(colourUse(*material).reference);
            paint != textures.end() && paint->second.index) {
            const Vec3 mean = paint->second.meanColour;
            if (const double chroma = largest(mean) + largest(-mean); chroma > bestChroma) {
                bestChroma = chroma;
                standIn = mean;
            }
        }
    }
    for (const auto& [index, place] : used) {
        Appearance& look = source.model.appearances[index];
        if (!look.colourTexture && !colourUse(*scene.mMaterials[index]).reference.empty()) {
            look.colour = standIn;
        }
    }
    dropUnusedTextures(source.model);
    hideOutlineBacks(scene, source.model);
}

} // namespace glacis
