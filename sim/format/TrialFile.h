#pragma once

#include "sim/model/Trial.h"

namespace glacis {

constexpr int trialFormatVersion = 1;
constexpr std::string_view trialExtension = ".gtrial";

/// A field that it does not know is refused, since a misspelt expectation would pass unseen.
Result<Trial> loadTrial(const Path& file);
Result<> saveTrial(const Trial& trial, const Path& file);

} // namespace glacis
