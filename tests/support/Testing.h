#pragma once

#include "sim/format/Json.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace glacis::test {

struct TestClass {
    const QMetaObject* type = nullptr;
    std::function<std::unique_ptr<QObject>()> make;
};

bool registerTest(const QString& name, TestClass test);
/// With --list, prints each test as CLASS.FUNCTION and returns true. A class with an initTestCase is one test.
bool listTestsIfAsked(int argc, char** argv);
/// The first argument after the program's name is the class to run, and the rest go to QtTest.
int runTests(QStringList arguments);

Path sourceFolder();
Path programPath(const std::string& name);
/// The folder of real models and reference tables: $GLACIS_CORPUS, or ../shared. It may be absent.
Path corpusFolder();

/// A temporary folder, removed with this.
class Scratch {
public:
    Path operator/(const std::string& name) const { return resolvedPath(folder_.path().toStdString()) / name; }
    Path write(const std::string& name, std::string_view bytes) const;
    /// Every file under it, by relative path, with its bytes.
    std::map<std::string, Bytes> contents() const;

private:
    QTemporaryDir folder_;
};

Bytes contentOf(const Path& file);
Bytes asUtf16(const QString& text, bool bigEndian, bool withMark);
/// For setting a test up: a failure throws.
inline void must(const Result<>& result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
}
/// The failure's message, or "no failure".
template <typename T>
QString failureOf(const Result<T>& result) {
    return result ? QString("no failure") : QString::fromStdString(result.error().message);
}

} // namespace glacis::test

#define GLACIS_TEST(Class)                                                                                             \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        ::glacis::test::registerTest(#Class, {&Class::staticMetaObject, [] { return std::make_unique<Class>(); }})

#define REQUIRE_CORPUS()                                                                                               \
    if (!std::filesystem::exists(::glacis::test::corpusFolder() / "models"))                                           \
    QSKIP("The folder of real models is absent")

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(glm::distance(actual, std::decay_t<decltype(actual)>(expected)) <= (tolerance),                           \
             qPrintable(QString("off by %1").arg(glm::distance(actual, std::decay_t<decltype(actual)>(expected)))))

#define COMPARE_JSON(actual, expected)                                                                                 \
    QVERIFY2((actual) == (expected), ((actual).dump() + " is not " + ::glacis::Json(expected).dump()).c_str())

#define VERIFY_OK(result) QCOMPARE(::glacis::test::failureOf(result), "no failure")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
