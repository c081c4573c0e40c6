#include "editor/core/Image.h"
#include "editor/export/GameExport.h"
#include "editor/import/ModelReader.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/VehicleImport.h"
#include "sim/format/VehicleFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Fixtures.h"

#include <archive.h>
#include <archive_entry.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

namespace glacis::test {

class ModelFeaturesTest : public QObject {
    Q_OBJECT

    static Result<SourceModel> read(const Path& file) {
        Progress progress;
        return readModels({file}, progress);
    }
    template <typename Value>
    static Bytes bytesOf(const std::vector<Value>& values) {
        return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
    }
    static Bytes png(const Rgba& colour) { return encodePng({1, 1, {colour}}); }
    static Rgba firstPixel(const Model& model, std::optional<std::uint32_t> texture) {
        return decodeImage(*model.textures.at(texture.value()).image).value().pixels.at(0);
    }
    static void verifyBounds(const Model& model, const Vec3& min, const Vec3& max) {
        VERIFY_NEAR(model.mesh.bounds().min, min, 1e-4);
        VERIFY_NEAR(model.mesh.bounds().max, max, 1e-4);
    }
    static Bounds uvBounds(const Model& model) {
        Bounds bounds;
        std::ranges::for_each(model.mesh.uvs, [&](const glm::vec2& uv) { bounds.add(Vec3(uv, 0)); });
        return bounds;
    }

    /// One triangle, (0, 0, 0), (1, 0, 0), (0, 2, 0), with its x and y as texture coordinates. Accessor 2 is those
    /// corners again, and `more` follows at byte 60. The patch is merged into the JSON.
    static Path gltfWith(const Scratch& scratch, const char* patch, const Bytes& more = {}) {
        const Bytes buffer = bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 2}) + more;
        Json gltf =
            Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": "t.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 60}], "buffers": [{"uri": "t.bin"}]})");
        gltf["buffers"][0]["byteLength"] = buffer.size();
        const Json changes = Json::parse(patch);
        for (const auto& [pointer, value] : changes.items()) {
            gltf[Json::json_pointer(pointer)] = value;
        }
        scratch.write("t.bin", buffer);
        scratch.write("t.png", png({9, 9, 200, 100}));
        return scratch.write("t.gltf", gltf.dump());
    }

    /// The same triangle on a node "Child", whose parent may have it too. Each takes some properties.
    static Model fbxWith(const std::string& child, const std::string& parent, bool parentHasMesh = false) {
        const Scratch scratch;
        scratch.write("n.png", png({128, 128, 255, 255}));
        const std::string text = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
 FBXHeaderVersion: 1003
 FBXVersion: 7400
}
GlobalSettings: {
 Properties70: {
  P: "UnitScaleFactor", "double", "Number", "",100
 }
}
Objects: {
 Geometry: 1, "Geometry::", "Mesh" {
  Vertices: *9 {
   a: 0,0,0,1,0,0,0,2,0
  }
  PolygonVertexIndex: *3 {
   a: 0,1,-3
  }
  LayerElementMaterial: 0 {
   MappingInformationType: "AllSame"
   ReferenceInformationType: "IndexToDirect"
   Materials: *1 {
    a: 0
   }
  }
  Layer: 0 {
   LayerElement: {
    Type: "LayerElementMaterial"
    TypedIndex: 0
   }
  }
 }
 Material: 4, "Material::Paint", "" {
  ShadingModel: "phong"
 }
 Texture: 5, "Texture::N", "" {
  FileName: "n.png"
  RelativeFilename: "n.png"
 }
 Model: 2, "Model::Child", "Mesh" {
  Properties70: {
)" + child + R"(
  }
 }
 Model: 3, "Model::Parent", "Mesh" {
  Properties70: {
)" + parent + R"(
  }
 }
}
Connections: {
 C: "OO",3,0
 C: "OO",2,3
 C: "OO",1,2
 C: "OO",4,2
 C: "OP",5,4, "Maya|TEX_normal_map"
)" + (parentHasMesh ? " C: \"OO\",1,3\n C: \"OO\",4,3\n}\n" : "}\n");
        return read(scratch.write("t.fbx", text)).value().model;
    }
    static std::string vectorProperty(const std::string& name, const std::string& value) {
        return fmt::format("P: \"{}\", \"Vector3D\", \"Vector\", \"\",{}\n", name, value);
    }

    static Bytes zipOf(const std::map<std::string, Bytes>& files) {
        Bytes out(1 << 16, '\0');
        std::size_t used = 0;
        archive* zip = archive_write_new();
        archive_write_set_format_zip(zip);
        archive_write_set_bytes_in_last_block(zip, 1);
        archive_write_open_memory(zip, out.data(), out.size(), &used);
        for (const auto& [name, bytes] : files) {
            const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                                 archive_entry_free);
            archive_entry_set_pathname(entry.get(), name.c_str());
            archive_entry_set_filetype(entry.get(), AE_IFREG);
            archive_entry_set_size(entry.get(), std::ssize(bytes));
            archive_write_header(zip, entry.get());
            archive_write_data(zip, bytes.data(), bytes.size());
        }
        archive_write_free(zip);
        return out.substr(0, used);
    }
    static inline const std::string paintedCube = "mtllib c.mtl\nusemtl m\n" + cubeObj();

private Q_SLOTS:
    void anFbxNodeKeepsItsPivots() {
        const Model moved = fbxWith("", vectorProperty("GeometricTranslation", "0,0,7"), true);
        verifyBounds(moved, {0, 0, 0}, {1, 2, 7});
        QCOMPARE(moved.nodes.size(), 3U);
        verifyBounds(fbxWith(vectorProperty("PostRotation", "0,0,90"), ""), {0, -1, 0}, {2, 0, 0});
        const Model turned =
            fbxWith(vectorProperty("RotationPivot", "3,0,0") + vectorProperty("Lcl Rotation", "0,0,180"), "");
        verifyBounds(turned, {5, -2, 0}, {6, 0, 0});
        VERIFY_NEAR(turned.nodes.back().origin, Vec3(3, 0, 0), 1e-4);
    }

    void anFbxChildTakesItsParentsScaleAsItSays() {
        const auto child = [](int inherit) {
            return fmt::format("P: \"InheritType\", \"enum\", \"\", \"\",{}\n", inherit) +
                   vectorProperty("Lcl Translation", "1,0,0") + vectorProperty("Lcl Rotation", "0,0,90");
        };
        const std::string parent = vectorProperty("Lcl Scaling", "5,1,1");
        verifyBounds(fbxWith(child(0), parent), {3, 0, 0}, {5, 5, 0});
        verifyBounds(fbxWith(child(1), parent), {-5, 0, 0}, {5, 1, 0});
        verifyBounds(fbxWith(child(2), parent), {3, 0, 0}, {5, 1, 0});
    }

    void normalMapsAndMasksAreKept() {
        const Model maya = fbxWith("", "");
        QVERIFY(firstPixel(maya, maya.appearances.at(0).normalTexture) == Rgba(128, 128, 255, 255));
        const Scratch scratch;
        scratch.write("n.png", png({120, 130, 250, 255}));
        scratch.write("c.png", png({200, 0, 0, 255}));
        scratch.write("a.png", png({70, 70, 70, 255}));
        scratch.write("c.mtl", "newmtl m\nmap_Kd c.png\nmap_d a.png\nmap_Bump -bm 0.5 n.png\n");
        const Model model = read(scratch.write("c.obj", paintedCube)).value().model;
        const Appearance& look = model.appearances.at(model.mesh.pieces[0].appearance);
        QVERIFY(firstPixel(model, look.normalTexture) == Rgba(120, 130, 250, 255));
        QVERIFY(firstPixel(model, look.colourTexture) == Rgba(200, 0, 0, 70));
        QCOMPARE(model.textures.size(), 2U);
    }

    void transparencyAndSamplersSurviveSavingAndExport() {
        for (const char* mode : {"BLEND", "MASK"}) {
            const Scratch scratch;
            const std::string patch = fmt::format(
                R"({{"/materials/0/alphaMode": "{}", "/materials/0/alphaCutoff": 0.25, "/textures/0/sampler": 0,
                "/materials/0/pbrMetallicRoughness/baseColorFactor": [1, 1, 1, 0.75], "/samplers": [{{"wrapS": 33648, "wrapT": 33071, "magFilter": 9728}}]}})",
                mode);
            must(saveVehicle(importVehicle(read(gltfWith(scratch, patch.c_str())).value(), {.asIs = true}).value(),
                             scratch / "v.gvehicle"));
            QCOMPARE(faultsAgainst("vehicle", {scratch / "v.gvehicle"}), "");
            must(writeExport(exportVehicle(loadVehicle(scratch / "v.gvehicle").value(), scratch / "v.glb").value()));
            const Json gltf = Json::parse(readGltfJson(scratch / "v.glb").value());
            const Json& material = gltf.at("materials").at(0);
            COMPARE_JSON(material.at("alphaMode"), mode);
            QCOMPARE(material.value("alphaCutoff", 0.5), mode == std::string("MASK") ? 0.25 : 0.5);
            COMPARE_JSON(material.at("pbrMetallicRoughness").at("baseColorFactor").at(3), 0.75);
            COMPARE_JSON(gltf.at("samplers").at(0).at("wrapS"), 33'648);
            COMPARE_JSON(gltf.at("samplers").at(0).at("wrapT"), 33'071);
            COMPARE_JSON(gltf.at("samplers").at(0).at("magFilter"), 9728);
        }
    }

    void aMeshWithNoNormalsIsExportedWithThoseOfItsFaces() {
        const Scratch scratch;
        const Vehicle cube = importVehicle(read(scratch.write("c.obj", cubeObj())).value(), {.asIs = true}).value();
        must(writeExport(exportVehicle(cube, scratch / "v.glb").value()));
        const Mesh mesh = read(scratch / "v.glb").value().model.mesh;
        QCOMPARE(mesh.positions.size(), 24U);
        for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
            VERIFY_NEAR(Vec3(mesh.normals[mesh.triangles[number].z]), mesh.triangle(number).normal(), 1e-6);
        }
    }

    void aTextureTransformIsBaked() {
        // By the extension's formula, (u, v) goes to (5 + 3v, 7 - 2u).
        const Model model = read(gltfWith(Scratch(), R"({"/extensionsUsed": ["KHR_texture_transform"],
            "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform": {"rotation": 1.57079633, "scale": [2, 3], "offset": [5, 7]}})"))
                                .value()
                                .model;
        VERIFY_NEAR(uvBounds(model).min, Vec3(5, 5, 0), 1e-4);
        VERIFY_NEAR(uvBounds(model).max, Vec3(11, 7, 0), 1e-4);
    }

    void instancesMorphsAndSparseValuesAreApplied() {
        const Scratch scratch;
        const Model copies =
            read(gltfWith(scratch, R"({"/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION": 2})"))
                .value()
                .model;
        QCOMPARE(copies.mesh.triangleCount(), 3U);
        verifyBounds(copies, {0, 0, 0}, {2, 4, 0});
        verifyBounds(
            read(
                gltfWith(
                    scratch,
                    R"({"/meshes/0/primitives/0/targets": [{"POSITION": 2}], "/meshes/0/weights": [1], "/nodes/0/weights": [0.5]})"))
                .value()
                .model,
            {0, 0, 0}, {1.5, 3, 0});
        verifyBounds(read(gltfWith(scratch, R"({"/bufferViews/1": {"buffer": 0, "byteOffset": 60, "byteLength": 26},
            "/accessors/0": {"bufferView": 1, "componentType": 5122, "count": 3, "type": "VEC3", "sparse": {"count": 1,
                "indices": {"bufferView": 1, "byteOffset": 18, "componentType": 5123}, "values": {"bufferView": 1, "byteOffset": 20}}}})",
                                   bytesOf<std::int16_t>({0, 0, 0, 1, 0, 0, 0, 2, 0, 2, 0, 6, -3})))
                         .value()
                         .model,
                     {0, 0, -3}, {1, 6, 0});
        VERIFY_CONTAINS(failureOf(read(gltfWith(scratch, R"({"/extensionsRequired": ["ACME_voxels"]})"))),
                        "ACME_voxels");
    }

    void meshoptAndWebpAreRead() {
        const Scratch scratch;
        const std::vector<float> corners{0, 0, 0, 4, 0, 0, 0, 5, 6};
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners.data(), 3, 12));
        std::uint8_t* webp = nullptr;
        const std::size_t size = WebPEncodeLosslessRGB(std::array<std::uint8_t, 3>{10, 200, 30}.data(), 1, 1, 3, &webp);
        scratch.write("t.webp", {reinterpret_cast<const char*>(webp), size});
        WebPFree(webp);
        const std::string patch =
            R"({"/extensionsRequired": ["EXT_meshopt_compression", "EXT_texture_webp"], "/images/0/uri": "t.webp",
            "/textures/0": {"extensions": {"EXT_texture_webp": {"source": 0}}}, "/accessors/0/bufferView": 1,
            "/buffers/1": {"byteLength": 36, "extensions": {"EXT_meshopt_compression": {"fallback": true}}},
            "/bufferViews/1": {"buffer": 1, "byteLength": 36, "extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteOffset": 60,
                "byteStride": 12, "count": 3, "mode": "ATTRIBUTES", "byteLength": )" +
            std::to_string(packed.size()) + "}}}}";
        const Model model = read(gltfWith(scratch, patch.c_str(), bytesOf(packed))).value().model;
        verifyBounds(model, {0, 0, 0}, {4, 5, 6});
        QVERIFY(firstPixel(model, model.appearances.at(0).colourTexture) == Rgba(10, 200, 30, 255));
        VERIFY_CONTAINS(failureOf(read(gltfWith(scratch, patch.c_str(), Bytes(packed.size(), 'x')))),
                        "cannot be unpacked");
    }

    void aDownloadIsUnpacked() {
        const Scratch scratch;
        const Bytes inner = zipOf({{"c.obj", paintedCube},
                                   {"c.mtl", "newmtl m\nmap_Kd C:\\art\\paint.png\n"},
                                   {"c.stl", "x"},
                                   {"__MACOSX/._c.obj", "x"}});
        const Path file =
            scratch.write("tank.zip", zipOf({{"source/tank.zip", inner}, {"textures/paint.png", png({1, 2, 3, 255})}}));
        const SourceModel source = read(file).value();
        QCOMPARE(source.model.mesh.triangleCount(), 12U);
        QVERIFY(firstPixel(source.model, 0) == Rgba(1, 2, 3, 255));
        QCOMPARE(source.inputs.at(0).file, file);
    }

    void anArchiveLeadsNowhereElse() {
        const Scratch scratch;
        const auto readZip = [&](const std::map<std::string, Bytes>& files) {
            return read(scratch.write("a.zip", zipOf(files)));
        };
        VERIFY_CONTAINS(failureOf(readZip({{"../c.obj", cubeObj()}})), "leads out of it");
        const Path outside = scratch.write("private.png", png({1, 2, 3, 255}));
        QVERIFY(readZip({{"c.obj", paintedCube}, {"c.mtl", "newmtl m\nmap_Kd " + outside.string()}})
                    .value()
                    .model.textures.empty());
        VERIFY_CONTAINS(failureOf(readZip({{"a.obj", cubeObj()}, {"b.obj", cubeObj()}})), "a.obj, b.obj");
        VERIFY_CONTAINS(failureOf(readZip({{"notes.txt", "x"}})), "no model");
        VERIFY_CONTAINS(failureOf(read(scratch.write("b.zip", zipOf({{"c.obj", cubeObj()}}).substr(0, 70)))),
                        "damaged");
    }

    void theKnownFaultsAreRight() {
        REQUIRE_CORPUS();
        const auto modelOf = [](const char* name) {
            return read(corpusFolder() / "faults/models" / name).value().model;
        };
        verifyBounds(modelOf("moved-pivot.fbx"), {0, 0, 0}, {11, 2, 4});
        verifyBounds(modelOf("post-rotation.fbx"), {0, -4, 0}, {1, 0, 2});
        verifyBounds(modelOf("inherit-type.fbx"), {0, 0, 0}, {1, 2, 4});
        verifyBounds(modelOf("sparse-quantized.gltf"), {0, 0, 0}, {1, 2, 9});
        verifyBounds(modelOf("morph.gltf"), {0, 0, 0}, {1, 2, 8});
        QCOMPARE(modelOf("instances.gltf").mesh.triangleCount(), 36U);
        VERIFY_NEAR(uvBounds(modelOf("uv-rotation.gltf")).min, Vec3(0, -2, 0), 1e-4);
        VERIFY_NEAR(uvBounds(modelOf("uv-rotation.gltf")).max, Vec3(4, 0, 0), 1e-4);
        for (const char* name : {"bump.obj", "maya-normal.fbx"}) {
            const Model model = modelOf(name);
            QVERIFY2(model.appearances.at(model.mesh.pieces[0].appearance).normalTexture, name);
        }
        for (const char* name : {"download.zip", "webp-texture.gltf"}) {
            const Rgba colour = firstPixel(modelOf(name), 0);
            QVERIFY2(colour.r > 3 * colour.g, name);
        }
        QCOMPARE(modelOf("blend.gltf").appearances.at(0).transparency.mode, AlphaMode::Blend);
        QVERIFY(modelOf("sampler.gltf").textures.at(0).sampler == Sampler(Wrap::Clamp, Wrap::Mirror, true));
        const Vehicle stubby = importVehicle(read(corpusFolder() / "faults/models/stubby-gun.obj").value(), {}).value();
        VERIFY_NEAR(mainGun(stubby)->muzzleM.value(), Vec3(0, 1.85, 1.45), 0.1);
    }
};

GLACIS_TEST(ModelFeaturesTest);

} // namespace glacis::test

#include "ModelFeaturesTest.moc"
