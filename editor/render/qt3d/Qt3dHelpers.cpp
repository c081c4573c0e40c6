#include "editor/render/qt3d/Qt3dHelpers.h"

#include <QResource>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>
#include <glm/gtc/type_ptr.hpp>

namespace glacis {
namespace {

using namespace Qt3DRender;

QByteArray shaderSource(const QString& name) {
    return QResource(":/shaders/" + name).uncompressedData();
}

class PixelGenerator : public QTextureImageDataGenerator {
public:
    PixelGenerator(const QSize& size, QByteArray rgba) : size_(size), rgba_(std::move(rgba)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setTarget(QOpenGLTexture::Target2D);
        data->setFormat(QOpenGLTexture::RGBA8_UNorm);
        data->setPixelFormat(QOpenGLTexture::RGBA);
        data->setPixelType(QOpenGLTexture::UInt8);
        data->setWidth(size_.width());
        data->setHeight(size_.height());
        data->setDepth(1);
        data->setFaces(1);
        data->setLayers(1);
        data->setMipLevels(1);
        data->setData(rgba_, 4, false);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(PixelGenerator)
    QT_WARNING_POP

private:
    QSize size_;
    QByteArray rgba_;
};

} // namespace

QFilterKey* filterKeyOf(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QStringList definesOf(const Appearance& look) {
    QStringList defines;
    for (const auto& [wanted, define] : {std::pair(look.colourTexture.has_value(), "COLOUR_TEXTURE"),
                                         {look.normalTexture.has_value(), "NORMAL_TEXTURE"},
                                         {look.metalRoughTexture.has_value(), "METAL_ROUGH_TEXTURE"},
                                         {!look.transparency.isOpaque(), "CUTOUT"},
                                         {look.transparency.mode == AlphaMode::Blend, "BLEND"},
                                         {look.backsHidden, "BACKS_HIDDEN"}}) {
        if (wanted) {
            defines.append(define);
        }
    }
    return defines;
}

void setLook(QMaterial* material, const Appearance& look) {
    setUniform(material, "baseColour", toQt(look.colour));
    setUniform(material, "roughAndMetal", QVector2D(QPointF(look.roughness, look.metallic)));
    if (!look.transparency.isOpaque()) {
        setUniform(material, "opacity", static_cast<float>(look.transparency.opacity));
        setUniform(material, "alphaCutoff", static_cast<float>(look.transparency.cutoff));
    }
}

QRenderPass* makePass(Pass pass, const QString& vertexShader, const QString& fragmentShader, Quality quality,
                      QStringList defines) {
    if (quality == Quality::High) {
        defines.append("HIGH_QUALITY");
    }
    QByteArray preamble = "#version 330 core\n";
    for (const QString& define : defines) {
        preamble += "#define " + define.toLatin1() + "\n";
    }
    preamble += shaderSource("common.glsl");
    preamble += defines.contains(outdoorsDefine) ? shaderSource("outdoors.glsl") : QByteArray();

    auto* program = new QShaderProgram;
    program->setVertexShaderCode(preamble + shaderSource(vertexShader));
    program->setFragmentShaderCode(preamble + shaderSource("alpha.glsl") + shaderSource(fragmentShader));
    auto* renderPass = new QRenderPass;
    renderPass->setShaderProgram(program);
    renderPass->addFilterKey(filterKeyOf(pass));
    return renderPass;
}

QEffect* makeEffect(const std::vector<QRenderPass*>& passes, Qt3DCore::QNode* parent) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

QGeometryRenderer* makeGeometryRenderer(Qt3DCore::QGeometry* geometry) {
    auto* renderer = new QGeometryRenderer;
    renderer->setGeometry(geometry);
    // Qt3D neither culls nor picks here. Any bounds will do, and spare it a pass over the mesh for each batch.
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    return renderer;
}

QGeometryRenderer* makeScreenTriangle() {
    auto* geometry = new Qt3DCore::QGeometry;
    addField<glm::vec3>(geometry, makeBuffer(std::vector<glm::vec3>{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}}, geometry),
                        Qt3DCore::QAttribute::defaultPositionAttributeName(), 3, 0);
    QGeometryRenderer* renderer = makeGeometryRenderer(geometry);
    renderer->setVertexCount(3);
    return renderer;
}

void addIndices(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* triangles, uint firstTriangle, uint triangleCount) {
    auto* indices = new Qt3DCore::QAttribute(triangles, Qt3DCore::QAttribute::UnsignedInt, 1, triangleCount * 3,
                                             firstTriangle * uint{sizeof(glm::uvec3)});
    indices->setAttributeType(Qt3DCore::QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
}

MeshBuffers::MeshBuffers(const Mesh& mesh, Qt3DCore::QNode* parent)
    : buffers_{makeBuffer(mesh.positions, parent), makeBuffer(mesh.normals, parent), makeBuffer(mesh.uvs, parent),
               makeBuffer(mesh.colours, parent)},
      count_(static_cast<uint>(mesh.positions.size())) {}

Qt3DCore::QGeometry* MeshBuffers::makeGeometry() const {
    using Qt3DCore::QAttribute;
    auto* geometry = new Qt3DCore::QGeometry;
    geometry->addAttribute(
        new QAttribute(buffers_[0], QAttribute::defaultPositionAttributeName(), QAttribute::Float, 3, count_));
    geometry->addAttribute(new QAttribute(buffers_[1], "normal", QAttribute::Float, 3, count_));
    geometry->addAttribute(new QAttribute(buffers_[2], "uv", QAttribute::Float, 2, count_));
    geometry->addAttribute(new QAttribute(buffers_[3], "colour", QAttribute::UnsignedByte, 4, count_));
    return geometry;
}

QMatrix4x4 toQt(const Mat4& matrix) {
    const glm::mat4 rows = glm::transpose(matrix);
    return QMatrix4x4(glm::value_ptr(rows));
}

QVector3D toQt(const Vec3& vector) {
    const glm::vec3 single = vector;
    return {single.x, single.y, single.z};
}

class PixelSource : public QAbstractTextureImage {
public:
    void set(const QSize& size, const QByteArray& rgba) {
        generator_ = QSharedPointer<PixelGenerator>::create(size, rgba);
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    QTextureImageDataGeneratorPtr generator_;
};

PixelTexture::PixelTexture(Use use, Qt3DCore::QNode* parent) : QTexture2D(parent), source_(new PixelSource) {
    setFormat(RGBA8_UNorm);
    if (use == Use::Surface) {
        setGenerateMipMaps(true);
        setMinificationFilter(LinearMipMapNearest);
        setSampler({});
    } else if (use == Use::Smooth) {
        setMinificationFilter(Linear);
        setMagnificationFilter(Linear);
    }
    setPixels({1, 1}, QByteArray(4, 0));
    addTextureImage(source_);
}

void PixelTexture::setSampler(const Sampler& sampler) {
    constexpr std::array modes{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                               QTextureWrapMode::MirroredRepeat};
    wrapMode()->setX(modes.at(static_cast<std::size_t>(sampler.wrapU)));
    wrapMode()->setY(modes.at(static_cast<std::size_t>(sampler.wrapV)));
    setMagnificationFilter(sampler.isPixelated ? Nearest : Linear);
}

void PixelTexture::setPixels(const QSize& size, const QByteArray& rgba) {
    setSize(size.width(), size.height());
    source_->set(size, rgba);
}

QAbstractTexture* makeTextureArray(const std::vector<const Image*>& layers, Quality quality, Qt3DCore::QNode* parent) {
    auto* texture = new QTexture2DArray;
    const int side = layers.front()->width;
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setSize(side, side);
    texture->setLayers(static_cast<int>(layers.size()));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(quality == Quality::High ? QAbstractTexture::LinearMipMapLinear
                                                            : QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    for (int layer = 0; const Image* image : layers) {
        auto* source = new PixelSource;
        source->setLayer(layer++);
        source->set({side, side}, bytesOfItems(image->pixels));
        texture->addTextureImage(source);
    }
    texture->setParent(parent);
    return texture;
}

} // namespace glacis
