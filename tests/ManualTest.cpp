#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace glacis::test {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLinkLeadsSomewhereAndEveryPageIsListed() {
        const Bytes contents = contentOf(sourceFolder() / "docs/README.md");
        std::vector<Path> pages{sourceFolder() / "README.md"};
        std::ranges::copy_if(std::filesystem::directory_iterator(sourceFolder() / "docs"), std::back_inserter(pages),
                             [](const Path& file) { return extensionOf(file) == ".md"; });
        for (const Path& page : pages) {
            QVERIFY2(page.filename() == "README.md" ||
                         contents.find('(' + page.filename().string() + ')') != Bytes::npos,
                     page.c_str());
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\(([^)#]*)#?([^)]*)\))").globalMatch(QString(contentOf(page).c_str()))) {
                const Path target =
                    link.captured(1).isEmpty() ? page : page.parent_path() / link.captured(1).toStdString();
                QVERIFY2(std::filesystem::exists(target), qPrintable(page.c_str() + link.captured()));
                const QRegularExpression heading("(?im)^#+ \\W*" + link.captured(2).replace('-', "\\W+") + "\\W*$");
                QVERIFY2(link.captured(2).isEmpty() || QString(contentOf(target).c_str()).contains(heading),
                         qPrintable(page.c_str() + link.captured()));
            }
        }
    }
};

GLACIS_TEST(ManualTest);

} // namespace glacis::test

#include "ManualTest.moc"
