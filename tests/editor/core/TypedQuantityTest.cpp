#include "editor/core/TypedQuantity.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class TypedQuantityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherUnitIsConverted() {
        constexpr Range any{0, 1e6};
        QCOMPARE(parseTypedQuantity("45 t", "kg", any).value(), 45'000.0);
        QCOMPARE(parseTypedQuantity("45,5T", "kg", any).value(), 45'500.0);
        QCOMPARE(parseTypedQuantity("8 cm", "mm", any).value(), 80.0);
        QCOMPARE(parseTypedQuantity("800 mm", "m", any).value(), 0.8);
        QCOMPARE(parseTypedQuantity("10 m/s", "km/h", any).value(), 36.0);
        QCOMPARE(parseTypedQuantity("2 min", "s", any).value(), 120.0);
        QCOMPARE(parseTypedQuantity("12 KG", "kg", any).value(), 12.0);
        QCOMPARE(parseTypedQuantity("30°", "°", any).value(), 30.0);
        QVERIFY(!parseTypedQuantity("45 m", "kg", any));
        QVERIFY(!parseTypedQuantity("2000 t", "kg", any));
    }
};

GLACIS_TEST(TypedQuantityTest);

} // namespace glacis::test

#include "TypedQuantityTest.moc"
