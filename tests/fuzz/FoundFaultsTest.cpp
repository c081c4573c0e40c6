#include "tests/fuzz/Readers.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class FoundFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The seeds are sound files. The others once crashed a reader, or made it hang or leak.
    void seedsAreReadAndWhatWasFoundIsRefused() {
        const Scratch scratch;
        std::filesystem::copy(sourceFolder() / "tests/formats/1", scratch / "",
                              std::filesystem::copy_options::recursive);
        for (const auto& [folder, isSound] : {std::pair("seeds", true), {"found", false}}) {
            for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "tests/fuzz" / folder)) {
                const Path& file = entry.path();
                const Result<> read = readAnyFile(scratch.write(file.filename(), contentOf(file)));
                QVERIFY2(read.has_value() == isSound, qPrintable(file.c_str() + (": " + failureOf(read))));
            }
        }
    }
};

GLACIS_TEST(FoundFaultsTest);

} // namespace glacis::test

#include "FoundFaultsTest.moc"
