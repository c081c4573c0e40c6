#pragma once

#include "sim/core/EnumNames.h"
#include "sim/platform/Files.h"

// What Glacis writes for other programs is marked, so that it can be written again and nothing else is replaced.

namespace glacis {

enum class OutputKind : std::uint8_t { Map, Chart, Screenshot, Heightmap, Export, TestReport, Battles };
constexpr std::array<std::string_view, 7> spellings(OutputKind) {
    return {"map", "chart", "screenshot", "heightmap", "export", "test report", "battle report"};
}

/// Whether an output may replace only an earlier one of its own kind, or any file.
enum class Replace : std::uint8_t { OwnOnly, Any };

/// What an image's Software field says, such as "Glacis map".
std::string softwareMark(OutputKind kind);
/// Adds that Software field to a PNG file.
Bytes markedPng(Bytes png, OutputKind kind);
/// How the JUnit XML that we write begins.
constexpr std::string_view testReportStart =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=";

/// Whether there is a file of that name that holds something, and is not our own output of that kind.
bool isOthersFile(const Path& file, OutputKind kind);
/// A failure's message names the file, and --force.
Result<> checkReplaceable(const Path& file, OutputKind kind, Replace replace);
/// Checks first. A failure's message names the file.
Result<> writeOutput(const Path& file, std::string_view bytes, OutputKind kind, Replace replace);

} // namespace glacis
