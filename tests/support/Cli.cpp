#include "tests/support/Cli.h"

#include <QProcess>

namespace glacis::test {

CliRun runCli(const Scratch& folder, const QString& line) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("LC_ALL", "de_DE.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory((folder / "").c_str());
    process.start(programPath("glacis-cli").c_str(), QProcess::splitCommand(line));
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Json cliJson(const Scratch& folder, const QString& line) {
    const CliRun result = runCli(folder, line + " --json");
    QTest::qVerify(result.status == 0, qPrintable(line), qPrintable(result.err), __FILE__, __LINE__);
    return Json::parse(result.out.toStdString());
}

} // namespace glacis::test
