#include "tests/support/Cli.h"

#include <QProcess>

namespace glacis::test {
namespace {

CliRun runIn(const char* locale, const Path& folder, const Path& program, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("LC_ALL", locale);
    environment.insert("NODE_PATH", (programPath("") / "../validator/node_modules").c_str());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    process.start(program.c_str(), arguments);
    const bool ended = process.waitForFinished(300'000);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QString faultsOf(const CliRun& check) {
    return check.status == 0 ? QString() : "It failed: " + check.err;
}

} // namespace

CliRun runProgram(const Path& folder, const Path& program, const QStringList& arguments) {
    return runIn("C.UTF-8", folder, program, arguments);
}

QString faultsInGltf(const Path& file) {
    return faultsOf(runProgram(sourceFolder(), "node", {"tests/support/check-gltf.js", file.c_str()}));
}

QString faultsAgainst(const std::string& schema, const std::vector<Path>& files) {
    QStringList arguments{"tests/support/check-schema.py", QString("docs/schemas/%1.schema.json").arg(schema.c_str())};
    std::ranges::for_each(files, [&](const Path& file) { arguments.append(file.c_str()); });
    // Debian's own Python, which has Debian's modules.
    return faultsOf(runProgram(sourceFolder(), "/usr/bin/python3", arguments));
}

CliRun runCli(const Scratch& folder, const QString& line) {
    return runIn("de_DE.UTF-8", folder / "", programPath("glacis-cli"), QProcess::splitCommand(line));
}

Json cliJson(const Scratch& folder, const QString& line) {
    const CliRun result = runCli(folder, line + " --json");
    QTest::qVerify(result.status == 0, qPrintable(line), qPrintable(result.err), __FILE__, __LINE__);
    return Json::parse(result.out.toStdString());
}

} // namespace glacis::test
