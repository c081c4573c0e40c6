#include "tests/support/Testing.h"

#include <fstream>

namespace glacis::test {
namespace {

std::map<QString, TestClass>& registry() {
    static std::map<QString, TestClass> tests;
    return tests;
}

} // namespace

bool registerTest(const QString& name, TestClass test) {
    return registry().emplace(name, std::move(test)).second;
}

bool listTestsIfAsked(int argc, char** argv) {
    if (argc != 2 || std::string_view(argv[1]) != "--list") {
        return false;
    }
    for (const auto& [name, test] : registry()) {
        const QMetaObject& type = *test.type;
        if (type.indexOfSlot("initTestCase()") >= 0) {
            fmt::print("{}\n", name.toStdString());
            continue;
        }
        for (int i = type.methodOffset(); i < type.methodCount(); ++i) {
            if (const QByteArray slot = type.method(i).name();
                !slot.endsWith("_data") && slot != "init" && !slot.startsWith("cleanup")) {
                fmt::print("{}.{}\n", name.toStdString(), slot.toStdString());
            }
        }
    }
    return true;
}

int runTests(QStringList arguments) {
    const auto test = registry().find(arguments.value(1));
    if (test == registry().end()) {
        for (const auto& entry : registry()) {
            fmt::print(stderr, "Usage: {} {} [FUNCTION...]\n", arguments[0].toStdString(), entry.first.toStdString());
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second.make().get(), arguments);
}

Path sourceFolder() {
    return GLACIS_SOURCE_DIR;
}

Path programPath(const std::string& name) {
    return Path(GLACIS_BIN_DIR) / name;
}

Path corpusFolder() {
    return qEnvironmentVariableIsSet("GLACIS_CORPUS") ? Path(qgetenv("GLACIS_CORPUS").toStdString())
                                                      : sourceFolder().parent_path() / "shared";
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::map<std::string, Bytes> Scratch::contents() const {
    std::map<std::string, Bytes> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*this / "")) {
        files[entry.path().lexically_relative(*this / "").string()] =
            entry.is_regular_file() ? contentOf(entry.path()) : "";
    }
    return files;
}

Bytes contentOf(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

Bytes asUtf16(const QString& text, bool bigEndian, bool withMark) {
    Bytes bytes;
    for (const QChar unit : (withMark ? QString(QChar(0xFEFF)) : QString()) + text) {
        bytes += static_cast<char>(bigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(bigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

} // namespace glacis::test
