#include "editor/import/ModelReader.h"
#include "editor/render/qt3d/SceneWindow.h"
#include "editor/widgets/Theme.h"
#include "tests/support/Testing.h"

#include <QApplication>
#include <QProcess>
#include <sys/prctl.h>

#include <csignal>

/// Starts a display of its own, and keeps its settings in a temporary folder.
int main(int argc, char** argv) {
    glacis::serveModelReaderIfAsked(argc, argv);
    if (glacis::test::listTestsIfAsked(argc, argv)) {
        return 0;
    }
    QProcess display;
    display.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    display.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"});
    while (!display.canReadLine()) {
        if (!display.waitForReadyRead(60'000)) {
            fmt::print(stderr, "Xvfb did not start: {}\n", display.readAllStandardError().toStdString());
            return 1;
        }
    }
    const QTemporaryDir home;
    qputenv("DISPLAY", ":" + display.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toUtf8());
    }
    for (const char* name : {"WAYLAND_DISPLAY", "QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME"}) {
        qunsetenv(name);
    }

    int status = 0;
    {
        glacis::prepareRendering();
        const QApplication application(argc, argv);
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setQuitOnLastWindowClosed(false);
        glacis::applyTheme();
        status = glacis::test::runTests(QApplication::arguments());
    }
    display.terminate();
    display.waitForFinished();
    return status;
}
