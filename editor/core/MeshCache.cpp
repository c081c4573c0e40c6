#include "editor/core/MeshCache.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

namespace glacis {

TextureImages decodeTextures(const Model& model) {
    auto images = std::make_shared<std::vector<Image>>(model.textures.size());
    tbb::parallel_for(std::size_t{0}, images->size(), [&](std::size_t i) {
        (*images)[i] = decodeImage(*model.textures[i].image).value_or(Image{1, 1, {Rgba(128, 128, 128, 255)}});
    });
    return images;
}

bool shareTextures(const Model& a, const Model& b) {
    return std::ranges::equal(a.textures, b.textures, {}, &Texture::image, &Texture::image);
}

MeshCache makeMeshCache(const std::shared_ptr<const Model>& model, TextureImages textures) {
    MeshCache meshCache{.model = model, .textures = std::move(textures)};
    tbb::parallel_invoke(
        [&] { meshCache.index = std::make_shared<TriangleIndex>(model); },
        [&] { meshCache.topology = std::make_shared<MeshTopology>(model->mesh); },
        [&] { meshCache.textures = meshCache.textures ? meshCache.textures : decodeTextures(*model); });
    return meshCache;
}

} // namespace glacis
