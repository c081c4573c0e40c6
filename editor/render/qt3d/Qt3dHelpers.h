#pragma once

#include "editor/render/Scene.h"

#include <QMatrix4x4>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTexture>

namespace glacis {

enum class Pass : std::uint8_t { Shadow, Surface, Sprites, Ground, Translucent, Ghost, Edges, Backdrop, Compose };

Qt3DRender::QFilterKey* filterKeyOf(Pass pass);

/// With this among its #defines, a shader also gets the light, haze and water of a level.
constexpr const char* outdoorsDefine = "OUTDOORS";
QStringList definesOf(const Appearance& look);
/// Sets the uniforms that all surface shaders share.
void setLook(Qt3DRender::QMaterial* material, const Appearance& look);

/// Builds a pass from the named shader resources, each prefixed with the common code and these #defines.
Qt3DRender::QRenderPass* makePass(Pass pass, const QString& vertexShader, const QString& fragmentShader,
                                  Quality quality, QStringList defines = {});
Qt3DRender::QEffect* makeEffect(const std::vector<Qt3DRender::QRenderPass*>& passes, Qt3DCore::QNode* parent);

Qt3DRender::QGeometryRenderer* makeGeometryRenderer(Qt3DCore::QGeometry* geometry);
/// One triangle that covers the whole screen, for a pass that works on every pixel.
Qt3DRender::QGeometryRenderer* makeScreenTriangle();

template <typename Item>
QByteArray bytesOfItems(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

template <typename Item>
Qt3DCore::QBuffer* makeBuffer(const std::vector<Item>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytesOfItems(items));
    return buffer;
}

/// Adds a vertex attribute of floats at an offset within each item of a buffer.
template <typename Item>
Qt3DCore::QAttribute* addField(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const QString& name,
                               uint floats, std::size_t offset) {
    auto* attribute = new Qt3DCore::QAttribute(buffer, name, Qt3DCore::QAttribute::Float, floats, 0,
                                               static_cast<uint>(offset), sizeof(Item));
    geometry->addAttribute(attribute);
    return attribute;
}

void addIndices(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* triangles, uint firstTriangle, uint triangleCount);

/// A mesh's vertices, which any number of geometries can share.
class MeshBuffers {
public:
    MeshBuffers(const Mesh& mesh, Qt3DCore::QNode* parent);
    Qt3DCore::QGeometry* makeGeometry() const;

private:
    std::array<Qt3DCore::QBuffer*, 4> buffers_;
    uint count_;
};

/// Sets a uniform on anything that holds parameters, and adds it the first time.
template <typename Holder, typename Value>
void setUniform(Holder* holder, const char* name, const Value& value) {
    for (Qt3DRender::QParameter* parameter : holder->parameters()) {
        if (parameter->name() == QLatin1String(name)) {
            parameter->setValue(QVariant::fromValue(value));
            return;
        }
    }
    holder->addParameter(new Qt3DRender::QParameter(QLatin1String(name), QVariant::fromValue(value)));
}

template <typename Holder>
void setTexture(Holder* holder, const char* name, Qt3DRender::QAbstractTexture* texture) {
    setUniform(holder, name, texture);
}

QMatrix4x4 toQt(const Mat4& matrix);
QVector3D toQt(const Vec3& vector);

class PixelSource;

/// An RGBA texture whose pixels come from memory.
class PixelTexture : public Qt3DRender::QTexture2D {
public:
    /// The sampling mode: repeating and mipmapped, linearly filtered, or unfiltered.
    enum class Use : std::uint8_t { Surface, Smooth, Exact };

    PixelTexture(Use use, Qt3DCore::QNode* parent);
    void setSampler(const Sampler& sampler);
    void setPixels(const QSize& size, const QByteArray& rgba);
    void setImage(const Image& image) { setPixels({image.width, image.height}, bytesOfItems(image.pixels)); }

private:
    PixelSource* source_;
};

/// A stack of square, repeating RGBA textures.
Qt3DRender::QAbstractTexture* makeTextureArray(const std::vector<const Image*>& layers, Quality quality,
                                               Qt3DCore::QNode* parent);

} // namespace glacis
