#include "editor/import/ModelReader.h"
#include "tests/support/Testing.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    glacis::serveModelReaderIfAsked(argc, argv);
    if (glacis::test::listTestsIfAsked(argc, argv)) {
        return 0;
    }
    const QCoreApplication application(argc, argv);
    return glacis::test::runTests(QCoreApplication::arguments());
}
