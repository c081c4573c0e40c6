#pragma once

#include "editor/scene/Scene.h"

#include <QMatrix4x4>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTexture>

namespace glacis {

enum class Pass : std::uint8_t { Shadow, Surface, Ghost, Edges, Backdrop, Compose };

Qt3DRender::QFilterKey* filterKeyOf(Pass pass);

/// From the shaders of those names in the resources, each after the common code and these #defines.
Qt3DRender::QRenderPass* makePass(Pass pass, const QString& vertexShader, const QString& fragmentShader,
                                  Quality quality, QStringList defines = {});
Qt3DRender::QEffect* makeEffect(const std::vector<Qt3DRender::QRenderPass*>& passes, Qt3DCore::QNode* parent);

Qt3DRender::QGeometryRenderer* makeGeometryRenderer(Qt3DCore::QGeometry* geometry);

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

QMatrix4x4 toQt(const Mat4& matrix);
QVector3D toQt(const Vec3& vector);

/// An RGBA texture whose pixels come from memory.
class PixelTexture : public Qt3DRender::QTexture2D {
public:
    enum class Use : std::uint8_t { Surface, Exact };

    PixelTexture(Use use, Qt3DCore::QNode* parent);
    void setPixels(const QSize& size, const QByteArray& rgba);

private:
    class Source;
    Source* source_;
};

} // namespace glacis
