#pragma once

#include "sim/battle/series/Results.h"

namespace glacis {

struct BattleFigure {
    std::string name;
    std::string value;
};

/// The results, as the rows of a table.
std::vector<BattleFigure> figuresOf(const BattleResults& results);
/// Such as "3: team 1 by capture, 4:05".
std::string describeBattle(const BattleRecord& battle);
/// Such as "4:05".
std::string minutesText(double seconds);

} // namespace glacis
