#include "editor/import/TextFile.h"
#include "sim/core/Text.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingReadsTheSame() {
        const QString text = "Башня 砲塔 𝔸\r\nzwei\r";
        const std::string expected = "Башня 砲塔 𝔸\nzwei\n";
        QCOMPARE(decodeText(text.toStdString()), expected);
        QCOMPARE(decodeText("\xEF\xBB\xBF" + text.toStdString()), expected);
        for (const bool bigEndian : {false, true}) {
            QCOMPARE(decodeText(asUtf16(text, bigEndian, true)), expected);
            VERIFY_CONTAINS(failureOf(readTextFile(Scratch().write("a", asUtf16(text, bigEndian, false)))), "UTF-16");
        }
    }

    void aBadByteCostsOnlyItself() {
        QCOMPARE(asUtf8("Sch\xFCrze Башня \xD0"), "Sch\uFFFDrze Башня \uFFFD");
        QCOMPARE(decodeText("Sch\xFCrze Башня"), "Sch\uFFFDrze Башня");
    }

    void aCommaThatMayGroupThousandsIsRefused() {
        VERIFY_CONTAINS(failureOf(parseTypedNumber(" 30,000 ", {1, 1e6})), "could mean 30 or 30000");
        QCOMPARE(parseTypedNumber("0,125", {0, 1}).value(), 0.125);
        QCOMPARE(parseTypedNumber("7,5", {0, 10}).value(), 7.5);
        VERIFY_CONTAINS(failureOf(parseTypedNumber("11", {0, 10})), "from 0 to 10");
    }

    void numbersAreReadAsTheyAreTyped() {
        QCOMPARE(parseNumber("7,5"), 7.5);
        QCOMPARE(parseNumber(" +1.5E+02\t"), 150.0);
        QCOMPARE(parseNumber("−.5"), -0.5);
        for (const char* bad : {"", "nan", "inf", "1e999", "1,2,3", "12 mm", "+-1", "0x10"}) {
            QVERIFY2(!parseNumber(bad), bad);
        }
    }

    void numbersAreWrittenPlainly() {
        QCOMPARE(formatNumber(100, 2), "100");
        QCOMPARE(formatNumber(174.34), "174.3");
        QCOMPARE(formatNumber(-0.001), "0");
        QCOMPARE(counted(1234567, "triangle"), "1,234,567 triangles");
        QCOMPARE(counted(1, "shot"), "1 shot");
    }
};

GLACIS_TEST(TextTest);

} // namespace glacis::test

#include "TextTest.moc"
