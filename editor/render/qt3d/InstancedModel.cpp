#include "editor/render/qt3d/InstancedModel.h"

namespace glacis {

Qt3DRender::QEffect* InstanceEffects::effectFor(const Appearance& look, bool isFoliage, Pass pass) {
    QStringList defines = definesOf(look) << outdoorsDefine;
    if (isFoliage && pass == Pass::Surface) {
        // Leaves overlap too deeply to be blended unsorted, so they are alpha-tested.
        defines.removeAll("BLEND");
        defines.append("FOLIAGE");
    }
    Qt3DRender::QEffect*& effect = effects_[{defines.join(' '), pass}];
    if (effect == nullptr) {
        std::vector passes{makePass(pass, "instance.vert", pass == Pass::Surface ? "instance.frag" : "shadow.frag",
                                    quality_, defines)};
        if (pass == Pass::Surface && defines.contains("BLEND")) {
            passes.push_back(makePass(Pass::Translucent, "instance.vert", "instance.frag", quality_,
                                      defines + QStringList{"TRANSLUCENT"}));
        }
        effect = makeEffect(passes, nullptr);
        effect->setParent(owner_);
    }
    return effect;
}

const std::vector<PixelTexture*>& InstanceEffects::texturesFor(const TextureImages& images) {
    std::erase_if(textures_, [](const auto& entry) {
        std::ranges::for_each(entry.first.expired() ? entry.second : std::span<PixelTexture* const>(),
                              [](const PixelTexture* texture) { delete texture; });
        return entry.first.expired();
    });
    std::vector<PixelTexture*>& textures = textures_[images];
    while (textures.size() < images->size()) {
        const Image& image = (*images)[textures.size()];
        textures.emplace_back(new PixelTexture(PixelTexture::Use::Surface, owner_))->setImage(image);
        if (quality_ == Quality::High) {
            textures.back()->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapLinear);
        }
    }
    return textures;
}

InstancedModel::InstancedModel(Qt3DCore::QEntity* parent, const InstanceBatch& batch, InstanceEffects& effects)
    : model_(batch.model), isFoliage_(batch.isFoliage), entity_(new Qt3DCore::QEntity) {
    const std::vector<PixelTexture*>& textures = effects.texturesFor(batch.textures);
    for (std::size_t detail = 0; detail < batch.model->detailCount(); ++detail) {
        const Mesh& mesh = batch.model->mesh(detail);
        const MeshBuffers buffers(mesh, entity_);
        Qt3DCore::QBuffer* triangles = makeBuffer(mesh.triangles, entity_);
        for (const Pass pass : {Pass::Surface, Pass::Shadow}) {
            Drawn& drawn = drawn_.emplace_back(Drawn{pass, detail, makeBuffer(std::vector<Instance>(1), entity_)});
            for (const MeshPiece& piece : mesh.pieces) {
                const Appearance& look = batch.model->model.appearances[piece.appearance];
                if (look.backsHidden && pass == Pass::Shadow) {
                    continue;
                }
                Qt3DCore::QGeometry* geometry = buffers.makeGeometry();
                addIndices(geometry, triangles, piece.first, piece.count);
                for (const auto& [name, size, offset] :
                     {std::tuple("placementX", 4, offsetof(Instance, rows)),
                      {"placementY", 4, offsetof(Instance, rows) + sizeof(glm::vec4)},
                      {"placementZ", 4, offsetof(Instance, rows) + sizeof(glm::vec4) * 2},
                      {"shadeSelectedWater", 3, offsetof(Instance, shade)},
                      {"tint", 3, offsetof(Instance, tint)}}) {
                    addField<Instance>(geometry, drawn.instances, name, size, offset)->setDivisor(1);
                }
                auto* material = new Qt3DRender::QMaterial;
                material->setEffect(effects.effectFor(look, isFoliage_, pass));
                setLook(material, look);
                for (const auto& [name, texture] :
                     {std::pair("colourTexture", look.colourTexture), {"metalRoughTexture", look.metalRoughTexture}}) {
                    if (texture) {
                        textures[*texture]->setSampler(batch.model->model.textures[*texture].sampler);
                        setTexture(material, name, textures[*texture]);
                    }
                }
                const auto& [entity, renderer] =
                    drawn.pieces.emplace_back(new Qt3DCore::QEntity(entity_), makeGeometryRenderer(geometry));
                entity->addComponent(renderer);
                entity->addComponent(material);
            }
        }
    }
    entity_->setParent(parent);
}

InstancedModel::~InstancedModel() {
    delete entity_;
}

void InstancedModel::show(const std::vector<InstanceBatch>& batches, Pass pass) {
    const std::shared_ptr<const DetailedModel> model = model_.lock();
    for (const Drawn& drawn : drawn_) {
        if (drawn.pass != pass) {
            continue;
        }
        const auto batch = std::ranges::find_if(
            batches, [&](const InstanceBatch& each) { return each.model == model && each.detail == drawn.detail; });
        if (batch != batches.end()) {
            drawn.instances->setData(bytesOfItems(batch->instances));
        }
        for (const auto& [entity, renderer] : drawn.pieces) {
            entity->setEnabled(batch != batches.end());
            renderer->setInstanceCount(batch != batches.end() ? static_cast<int>(batch->instances.size()) : 1);
        }
    }
}

} // namespace glacis
