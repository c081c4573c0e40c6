#pragma once

#include "tests/support/Testing.h"

namespace glacis::test {

struct CliRun {
    int status = -1;
    QString out;
    QString err;
};

/// In that folder, with no display.
CliRun runProgram(const Path& folder, const Path& program, const QStringList& arguments);
/// What the Khronos validator objects to, and what a schema in docs/schemas does.
QString faultsInGltf(const Path& file);
QString faultsAgainst(const std::string& schema, const std::vector<Path>& files);

/// In that folder, with no display, and in a locale that writes a decimal comma.
CliRun runCli(const Scratch& folder, const QString& line);
/// The test fails unless the command succeeds.
Json cliJson(const Scratch& folder, const QString& line);

} // namespace glacis::test
