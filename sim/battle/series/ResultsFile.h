#pragma once

#include "sim/battle/series/Results.h"
#include "sim/format/JsonFwd.h"

namespace glacis {

/// docs/battles.md describes it.
Json resultsJson(const BattleResults& results);
Result<BattleResults> readResults(const Json& json);

} // namespace glacis
