#pragma once

#include "sim/model/Trial.h"

namespace glacis {

constexpr int trialFormatVersion = 1;
constexpr std::string_view trialExtension = ".gtrial";

/// An unknown field of the trial or of a unit is kept. One that may be a misspelling is refused, since a lost order or
/// expectation would pass unseen.
Result<Trial> loadTrial(const Path& file);
/// Reads a trial that has no file, and so may name only samples and built-in definitions.
Result<Trial> parseTrial(std::string_view text);
Result<> saveTrial(const Trial& trial, const Path& file);

} // namespace glacis
