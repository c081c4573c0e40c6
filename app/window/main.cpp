#include "editor/export/Outputs.h"
#include "editor/import/ModelReader.h"
#include "editor/shell/Inbox.h"
#include "editor/shell/MainWindow.h"
#include "editor/widgets/Labels.h"
#include "editor/workspace/Settings.h"
#include "sim/platform/System.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QMessageBox>

#include <iostream>

namespace glacis {
namespace {

int refuse(std::string_view message) {
    std::cerr << "glacis: " << message << '\n';
    return 2;
}

int takeScreenshot(Quality quality, const std::vector<Path>& files, const Path& output, Replace replace) {
    MainWindow window(quality, FileFlow::Manner::Unattended);
    QString failure;
    QObject::connect(&window.files(), &FileFlow::failed, [&](const QString& message) { failure = message; });
    window.files().open(files);
    while (window.isBusy()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (!failure.isEmpty()) {
        return refuse(failure.toStdString());
    }
    if (const std::shared_ptr<OpenDocument>& front = window.documents().front()) {
        front->prepareScreenshot();
    }
    window.documents().refreshNow();
    window.show();

    // Once the window is on the screen, the panels take a few passes of the event loop to settle.
    constexpr int patienceMs = 30'000;
    QElapsedTimer clock;
    clock.start();
    for (int settledRounds = 0; settledRounds < 10;) {
        QEventLoop round;
        QTimer::singleShot(20, &round, &QEventLoop::quit);
        round.exec();
        settledRounds += !window.isBusy() && (files.empty() || window.viewport().isOnScreen()) ? 1 : 0;
        if (settledRounds == 0 && !window.isBusy() && clock.hasExpired(patienceMs)) {
            return refuse("the window never came up on the display");
        }
    }
    QBuffer png;
    window.screenshot().save(&png, "PNG");
    const Result<> written = writeOutput(output, markedPng(png.data().toStdString(), OutputKind::Screenshot),
                                         OutputKind::Screenshot, replace);
    return written ? 0 : refuse(written.error().message);
}

int runWindow(int argc, char** argv) {
    QCommandLineParser parser;
    parser.setApplicationDescription("An editor for tank games.\nExample: glacis tank.gvehicle --screenshot tank.png");
    parser.addPositionalArgument(
        "FILE", "Vehicles, levels and trials to open, and models, heightmaps and maps to import.", "[FILE...]");
    parser.addOptions(
        {{{"h", "help"}, "Print this help."},
         {"version", "Print the version."},
         {"screenshot", "Open the files with no dialog, save a picture of the window, and exit.", "OUT.png"},
         {"force", "Let --screenshot replace a file that Glacis did not write."},
         {"send",
          "Re-import this model in the open window, into the vehicle that is one of the files or came from one.",
          "MODEL"},
         {"quality", "low or high, in place of the setting.", "QUALITY"}});
    std::vector<Path> files;
    {
        // Help and a mistyped flag need no display.
        const QCoreApplication plain(argc, argv);
        if (!parser.parse(QCoreApplication::arguments())) {
            return refuse(parser.errorText().toStdString());
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            std::cout << (parser.isSet("help") ? parser.helpText().toStdString() : "glacis " GLACIS_VERSION "\n");
            return 0;
        }
        std::ranges::transform(parser.values("send") + parser.positionalArguments(), std::back_inserter(files), pathOf);
        if (parser.isSet("send") && Inbox::send(files)) {
            return 0;
        }
    }
    const Result<Quality> asked = withContext("--quality", parseEnum<Quality>(parser.value("quality").toStdString()));
    if (parser.isSet("quality") && !asked) {
        return refuse(asked.error().message);
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        return refuse("there is no display. Run it on a desktop or under xvfb-run, or use glacis-cli");
    }

    prepareRendering();
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(GLACIS_VERSION);
    QApplication::setDesktopFileName("glacis");
    applyTheme();
    const Result<Quality> suited = probeRenderer();
    if (!suited) {
        if (!parser.isSet("screenshot")) {
            QMessageBox::critical(nullptr, "Glacis", qt(suited.error().message));
        }
        return refuse(suited.error().message);
    }
    const Quality quality = asked.value_or(settings::quality().value_or(*suited));
    if (parser.isSet("screenshot")) {
        return takeScreenshot(quality, files, pathOf(parser.value("screenshot")),
                              parser.isSet("force") ? Replace::Any : Replace::OwnOnly);
    }
    MainWindow window(quality);
    window.show();
    const Inbox inbox([&window](const Inbox::Message& message) {
        window.files().receive(message);
        window.raise();
    });
    parser.isSet("send") ? window.files().receive(files) : window.files().open(files);
    window.files().offerRecovery();
    return QApplication::exec();
}

} // namespace
} // namespace glacis

int main(int argc, char** argv) {
    glacis::serveModelReaderIfAsked(argc, argv);
    glacis::keepHeapSmall();
    glacis::surviveFileSizeLimit();
    return glacis::runWindow(argc, argv);
}
