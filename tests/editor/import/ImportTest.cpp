#include "editor/import/ModelReader.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/VehicleImport.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ImportTest : public QObject {
    Q_OBJECT

    static Result<SourceModel> read(const std::vector<Path>& files, const ReadOptions& options = {}) {
        Progress progress;
        return readModels(files, progress, options);
    }

    static std::vector<std::string> warningsOf(const SourceModel& source) {
        std::vector<std::string> messages;
        std::ranges::transform(source.warnings, std::back_inserter(messages), &ImportWarning::message);
        return messages;
    }

    /// One triangle that faces +Z, in a buffer named "t.bin".
    static Json triangleGltf() {
        return Json::parse(
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "A", "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "t.bin", "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], "bufferViews": [{"buffer": 0, "byteLength": 36}]})");
    }

    template <typename Component>
    static Bytes triangleBuffer(Component unit) {
        const std::array<Component, 9> corners{0, 0, 0, unit, 0, 0, 0, unit, 0};
        return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
    }

private Q_SLOTS:
    void blenderAppliesARealModelsModifiers() {
        REQUIRE_CORPUS();
        if (!findBlender()) {
            QSKIP("Blender is not installed");
        }
        QCOMPARE(
            read({corpusFolder() / "models/m113-tobalation-blend/m113_lowPoly.blend"})->model.mesh.triangles.size(),
            4'802U);
    }

    void realModelsHaveTheirListedSize() {
        REQUIRE_CORPUS();
        // The list is as Assimp reads them.
        qputenv("GLACIS_BLENDER", "");
        for (const auto& [file, triangles, size] : std::vector<std::tuple<std::string, std::size_t, Vec3>>{
                 {"tank-j/scene.gltf", 49'388, {443.3, 383.2, 1205.8}},
                 {"kv1-goyko/KV.obj", 36'999, {6.369, 2.742, 3.102}},
                 {"quaternius-skinned/tank.glb", 6'064, {17.202, 7.478, 10.093}},
                 {"chaotic-rage-dae/tank.dae", 988, {5.147, 4.412, 10.714}},
                 {"rltanks-fbx/Tank.fbx", 414, {4.0, 3.207, 6.37}},
                 {"love-und-panzer-iqe/models/tank.iqe", 8'660, {4.70, 6.85, 2.65}},
                 {"m113-tobalation-blend/m113_lowPoly.blend", 4'376, {6.40, 5.74, 2.59}},
                 {"abrams-freeciv-blend/abrams-tank.blend", 43'904, {4.045, 4.739, 3.011}},
                 {"light-tank-zsky/apc.glb", 3'088, {2.056, 2.401, 4.61}},
                 {"light-tank-zsky-quantized/apc.glb", 3'050, {2.056, 2.401, 4.61}},
                 {"stylized-makcutka250/tank.glb", 4'704, {3.24, 3.164, 4.873}}}) {
            const Result<SourceModel> source = read({corpusFolder() / "models" / file}, {.posesSkins = false});
            VERIFY_OK(source);
            QCOMPARE(source->model.mesh.triangles.size(), triangles);
            VERIFY_NEAR(source->model.mesh.bounds().size(), size, largest(size) * 2e-3);

            QCOMPARE(std::ranges::any_of(source->model.appearances, &Appearance::backsHidden),
                     file.starts_with("stylized"));
        }
    }

    void aRealModelKeepsItsNodesAndTextures() {
        REQUIRE_CORPUS();
        const SourceModel source = read({corpusFolder() / "models/tank-j/scene.gltf"}).value();
        QCOMPARE(trianglesOfNodes(source.model, {"Head"}).value().size(), 9'468U);
        QCOMPARE(trianglesOfNodes(source.model, {"Cannon*"}).value().size(), 1'390U);
        QCOMPARE(source.model.textures.size(), 4U);
        QCOMPARE(source.warnings.size(), 6U);
        QCOMPARE(std::ranges::count(warningsOf(source), "Texture not found: Head_normal.png"), 1);
    }

    void anObjReadsTheSameHoweverItIsSaved() {
        const QString clean = QString::fromStdString(cubeObj("Left track") + cubeObj("Левая гусеница"));
        const Mesh expected = read({Scratch().write("a.obj", clean.toStdString())}).value().model.mesh;
        QCOMPARE(expected.triangles.size(), 24U);
        for (const Bytes& text :
             {"\xEF\xBB\xBF" + QString(clean).replace('\n', "\r\n").toStdString(), asUtf16(clean, false, true),
              asUtf16(clean, true, true),
              QString(clean).replace("\nv ", "\n\n  V\t").replace("\nf ", " # note\nF  ").trimmed().toStdString()}) {
            const Result<SourceModel> source = read({Scratch().write("танк 1.OBJ", text)});
            VERIFY_OK(source);
            QVERIFY(source->model.mesh.positions == expected.positions);
            QVERIFY(source->model.mesh.triangles == expected.triangles);
            QCOMPARE(trianglesOfNodes(source->model, {"Left track"}).value().back(), 11U);
            QCOMPARE(trianglesOfNodes(source->model, {"Левая*"}).value().front(), 12U);
        }
    }

    void objGroupsAndRepeatedNamesKeepTheirFaces() {
        const std::string face = "f 1 2 3\n";
        const SourceModel source =
            read({Scratch().write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + face + "o Schürze\ng a\n" + face +
                                               "l 1 2\ng b\n" + face + "o Other\n" + face + "o Schürze\ng a\n" + face)})
                .value();
        QCOMPARE(source.model.mesh.triangles.size(), 5U);
        QCOMPARE(trianglesOfNodes(source.model, {"Schürze"}).value(), TriangleList({1, 2, 4}));
        QCOMPARE(trianglesOfNodes(source.model, {"b"}).value(), TriangleList({2}));
    }

    void iqeFacesRunClockwiseAndCountThreeWays() {
        const std::string corners = "vp 0 0 0\n\tvt 0 0.25\nvp 0 1 0\n\tvt 0 0.25\nVP 1 0\n\tvt 0 0.25\n";
        const std::string text = "# Inter-Quake Export\nmesh \"Lower body\"\n" + corners + "fm 0 1 2\nmesh B\n" +
                                 corners + "fm 0 1 2\nfa 3 4 5\nfa -3 -2 -1\nmesh C\n" + corners;
        const SourceModel source = read({Scratch().write("a.iqe", text + "comment\nfm x\n")}).value();
        QCOMPARE(source.model.mesh.triangles.size(), 5U);
        for (TriangleNumber i = 0; i < 5; ++i) {
            QCOMPARE(source.model.mesh.triangle(i).normal(), axisZ);
        }
        QCOMPARE(source.model.mesh.uvs[0].y, 0.25F);
        QCOMPARE(trianglesOfNodes(source.model, {"Lower body", "C"}).value(), TriangleList({0, 4}));
        VERIFY_CONTAINS(failureOf(read({Scratch().write("a.iqe", text + "fm 0 1 3")})),
                        "on line 27, a face names a vertex");
    }

    void stlAndPlyAreRead() {
        const Scratch scratch;
        for (const Path& file :
             {scratch.write("a.stl", "\xEF\xBB\xBFsolid a\r\nfacet normal 0 0 1\r\nouter loop\r\nvertex 0 0 "
                                     "0\r\nvertex 2 0 0\r\nvertex 0 3 0\r\nendloop\r\nendfacet\r\nendsolid a\r\n"),
              scratch.write("a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float "
                                     "y\nproperty float z\nelement face 1\nproperty list uchar int "
                                     "vertex_indices\nend_header\n0 0 0\n2 0 0\n0 3 0\n3 0 1 2\n")}) {
            QCOMPARE(read({file}).value().model.mesh.bounds().size(), Vec3(2, 3, 0));
        }
    }

    void severalFilesCountInOrder() {
        const Scratch scratch;
        const SourceModel source =
            read({scratch.write("KV gun.obj", cubeObj("B")), scratch.write("KV.obj", cubeObj("A"))}).value();
        QCOMPARE(trianglesOfNodes(source.model, {"A"}).value().front(), 12U);
        QCOMPARE(nodeLabel(source.model, source.model.mesh.pieces[0].node), "KV gun");
        QCOMPARE(makeVehicle(source, {}).name, "KV");
    }

    void texturesAreFoundWhereverTheyWereLeft() {
        const Bytes png = encodePng({1, 1, {Rgba(200, 10, 10, 255)}});
        for (const char* reference :
             {"Maps/Paint 1.png", "maps\\PAINT 1.PNG", "C:\\Users\\x\\Paint 1.png", "Maps/Paint%201.png"}) {
            const Scratch scratch;
            scratch.write("Maps/Paint 1.png", png);
            scratch.write("my tank.mtl", asUtf16(QString("NEWMTL p\r\n\tMAP_KD %1\r\n").arg(reference), false, true));
            const SourceModel source =
                read({scratch.write("a.obj", "mtllib my tank.mtl\nusemtl p\n" + cubeObj())}).value();
            QVERIFY2(source.warnings.empty(), reference);
            const Appearance& look = source.model.appearances[source.model.mesh.pieces[0].appearance];
            QCOMPARE(*source.model.textures.at(look.colourTexture.value_or(9)).image, png);
        }
    }

    void texturesNamedAfterAMaterialStandInForAMissingLibrary() {
        const Scratch scratch;
        scratch.write("Textures/Steel_albedo.png", encodePng({1, 1, {Rgba(9)}}));
        Progress progress;
        const Path file = scratch.write("m.obj", "mtllib gone.mtl\nusemtl Steel.001\n" + cubeObj());
        const Model model = readModels({file}, progress)->model;
        QCOMPARE(model.textures.at(model.appearances.at(model.mesh.pieces[0].appearance).colourTexture.value()).name,
                 "Steel_albedo.png");
    }

    void aBadTextureIsAWarning() {
        const Scratch scratch;
        scratch.write("bad.png", "not a picture");
        scratch.write("a.mtl", "newmtl p\nmap_Kd bad.png\nnorm gone.png\n");
        const SourceModel source =
            read({scratch.write("a.obj", "mtllib a.mtl lost.mtl\nusemtl p\n" + cubeObj())}).value();
        QCOMPARE(
            warningsOf(source),
            std::vector<std::string>({"Material file not found: lost.mtl",
                                      "Texture not read: bad.png (it is not a PNG, JPEG, WebP, TGA, BMP or PSD image)",
                                      "Texture not found: gone.png"}));
    }

    void aMirroredNodeKeepsItsFront() {
        const Scratch scratch;
        scratch.write("t.bin", triangleBuffer(1.0F));
        Json gltf = triangleGltf();
        gltf["nodes"][0]["scale"] = {-2, 1, 1};
        const Mesh mesh = read({scratch.write("t.gltf", gltf.dump())}).value().model.mesh;
        QCOMPARE(mesh.bounds().min.x, -2.0);
        QCOMPARE(mesh.triangle(0).normal(), axisZ);
    }

    void quantizedPositionsAreRead() {
        Json gltf = triangleGltf();
        gltf["extensionsRequired"] = gltf["extensionsUsed"] = {"KHR_mesh_quantization"};
        gltf["buffers"][0] = {
            {"uri", "data:application/octet-stream;base64," +
                        QByteArray::fromStdString(triangleBuffer<std::int16_t>(32767)).toBase64().toStdString()},
            {"byteLength", 18}};
        gltf["bufferViews"][0]["byteLength"] = 18;
        gltf["accessors"][0].update({{"componentType", 5122}, {"normalized", true}});
        QCOMPARE(read({Scratch().write("t.gltf", gltf.dump())}).value().model.mesh.bounds().size(), Vec3(1, 1, 0));
    }

    void dracoIsDecoded() {
        // A rectangle of 2 × 3 m.
        Json gltf = triangleGltf();
        gltf["extensionsRequired"] = gltf["extensionsUsed"] = {"KHR_draco_mesh_compression"};
        gltf["buffers"][0] = {{"uri",
                               "data:application/octet-stream;base64,RFJBQ08CAgEBAAAABAIAAgAAAR//AREB/"
                               "wAAAQAJAwAAAgEBAQAMAwEgIwEgAwDwg6hqAABgVQAAAAAAAAD/BwAAAAAAAAAAAAAAAAAAAABAQAs="},
                              {"byteLength", 83}};
        gltf["bufferViews"][0]["byteLength"] = 83;
        gltf["accessors"] = Json::parse(
            R"([{"componentType": 5126, "count": 4, "type": "VEC3"}, {"componentType": 5123, "count": 6, "type": "SCALAR"}])");
        gltf["meshes"][0]["primitives"][0].update(Json::parse(
            R"({"indices": 1, "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}})"));
        const Mesh mesh = read({Scratch().write("t.gltf", gltf.dump())}).value().model.mesh;
        VERIFY_NEAR(mesh.bounds().size(), Vec3(2, 3, 0), 0.01);
        VERIFY_NEAR(mesh.triangle(0).area() + mesh.triangle(1).area(), 6.0, 0.02);
    }

    void aSkinnedMeshGoesWhereItsBonesAre() {
        const Scratch scratch;
        const std::array<float, 12> weights{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
        const glm::mat4 unbound(1);
        scratch.write("t.bin", triangleBuffer(1.0F) + Bytes(12, 0) +
                                   Bytes(reinterpret_cast<const char*>(weights.data()), sizeof weights) +
                                   Bytes(reinterpret_cast<const char*>(&unbound), sizeof unbound));
        Json gltf = triangleGltf();
        gltf.update(Json::parse(R"({"scenes": [{"nodes": [0, 1]}], "skins": [{"joints": [1], "inverseBindMatrices": 3}],
            "nodes": [{"mesh": 0, "skin": 0, "translation": [9, 0, 0]}, {"name": "Bone", "translation": [0, 5, 0]}]})"));
        gltf["buffers"][0]["byteLength"] = gltf["bufferViews"][0]["byteLength"] = 160;
        for (const auto& [offset, component, count, type] :
             {std::tuple(36, 5121, 3, "VEC4"), {48, 5126, 3, "VEC4"}, {96, 5126, 1, "MAT4"}}) {
            gltf["accessors"].push_back({{"bufferView", 0},
                                         {"byteOffset", offset},
                                         {"componentType", component},
                                         {"count", count},
                                         {"type", type}});
        }
        gltf["meshes"][0]["primitives"][0]["attributes"].update({{"JOINTS_0", 1}, {"WEIGHTS_0", 2}});
        QCOMPARE(read({scratch.write("t.gltf", gltf.dump())}).value().model.mesh.bounds().min, Vec3(0, 5, 0));
    }

    void badFilesAreNamedWithTheirCause() {
        const Scratch scratch;
        const auto gltfWith = [&](const std::string& name, const std::string& pointer, const Json& value) {
            Json gltf = triangleGltf();
            gltf[Json::json_pointer(pointer)] = value;
            return scratch.write(name, gltf.dump());
        };
        scratch.write("t.bin", triangleBuffer(1.0F));
        scratch.write("nan.bin", triangleBuffer(NAN));
        // A node that holds itself overflows Assimp's stack.
        const std::string endlessCollada =
            "<COLLADA version='1.4.1'><library_visual_scenes><visual_scene id='s'><node id='a'><instance_node "
            "url='#a'/></node></visual_scene></library_visual_scenes><scene><instance_visual_scene "
            "url='#s'/></scene></COLLADA>";
        for (const auto& [file, cause] : std::vector<std::pair<Path, QString>>{
                 {scratch / "gone.glb", "there is no such file"},
                 {scratch / "", "a folder"},
                 {scratch.write("empty.fbx", ""), "empty"},
                 {scratch.write("notes.txt", "hello"), "not a kind of model"},
                 {scratch.write("noise.fbx", "hello there"), "damaged"},
                 {scratch.write("noise.obj", "hello there"), "no faces"},
                 {scratch.write("cut.obj", cubeObj() + "f 1 2"), "cut short"},
                 {scratch.write("half.obj", cubeObj() + QString("v 0 0 0\n").repeated(20).toStdString() + "f 1 2 3"),
                  "no face uses 20 of its 28"},
                 {scratch.write("endless.dae", endlessCollada), "the model reader crashed"},
                 {scratch.write("index.obj", "v 0 0 0\nf 1 2 3\n"), "damaged"},
                 {scratch.write("cut.dae", "<?xml version=\"1.0\"?><COLLADA><asset>"), "damaged"},
                 {scratch.write("cut.gltf", triangleGltf().dump().substr(0, 80)), "cut short"},
                 {scratch.write("cut.glb", Bytes("glTF\2\0\0\0\xFF\xFF\0\0............", 24)), "cut short"},
                 {scratch.write("lfs.glb", "version https://git-lfs.github.com/spec/v1\n"), "Git LFS pointer"},
                 {gltfWith("lost.gltf", "/buffers/0/uri", "lost.bin"), "lost.bin is missing"},
                 {gltfWith("short.gltf", "/buffers/0/byteLength", 99), "t.bin is cut short"},
                 {gltfWith("nan.gltf", "/buffers/0/uri", "nan.bin"), "not a number"},
                 {gltfWith("loop.gltf", "/nodes/0/children", {0}), "limit of 1,000"},
                 {gltfWith("huge.gltf", "/accessors/0/count", 2e9), "limit of 5,000,000"}}) {
            const QString message = failureOf(read({file}));
            VERIFY_CONTAINS(message, QString::fromStdString(file.string() + ": "));
            VERIFY_CONTAINS(message, cause);
        }
    }

    void theOriginGoesUnderTheMiddleOfTheHull() {
        // The block tank as a Z-up model in centimetres that faces -X, and lies off to one side.
        Model model = *blockTank().model;
        for (glm::vec3& p : model.mesh.positions) {
            p = glm::vec3(-p.z, -p.x, p.y) * 100.0F + glm::vec3(500, -300, 40);
        }
        const Bounds bounds = importVehicle({model}, {Axis::PlusZ, Axis::MinusX}).value().mesh().bounds();
        VERIFY_NEAR(bounds.min, Vec3(-1.5, 0, -3), 1e-5);
        VERIFY_NEAR(bounds.max, Vec3(1.5, 2, 4.5), 1e-5);
    }
};

GLACIS_TEST(ImportTest);

} // namespace glacis::test

#include "ImportTest.moc"
