#include "editor/import/rig/NameHints.h"

#include "sim/core/Text.h"

#include <algorithm>

namespace glacis::rig {
namespace {

/// Splits a name into words: "TankTurret_LOD1" becomes tank, turret, lod and 1.
std::vector<std::string> wordsOf(std::string_view name) {
    enum class Letter : std::uint8_t { Other, Digit, Lower, Upper };
    const auto classOf = [](char c) {
        if (c >= '0' && c <= '9') {
            return Letter::Digit;
        }
        if (c >= 'A' && c <= 'Z') {
            return Letter::Upper;
        }
        return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) > 127 ? Letter::Lower : Letter::Other;
    };
    std::vector<std::string> words;
    Letter before = Letter::Other;
    for (const char c : name) {
        const Letter letter = classOf(c);
        if (letter != Letter::Other) {
            if (letter != before && (before != Letter::Upper || letter != Letter::Lower)) {
                words.emplace_back();
            }
            words.back() += lowerCase({&c, 1});
        }
        before = letter;
    }
    return words;
}

Hint hintOfName(std::string_view name) {
    // The first row that matches wins: "turret_gun" is a gun, and "turret_collision" a helper.
    static const std::vector<std::pair<Hint, std::vector<std::string_view>>> vocabulary{
        {Hint::Helper, {"ucx", "ubx", "collision", "collider", "colonly", "hitbox"}},
        {Hint::Gun,
         {"gun", "maingun", "cannon", "canon", "barrel", "kanone", "rohr", "пушка", "Пушка", "ствол", "Ствол"}},
        {Hint::Turret, {"turret", "turm", "tourelle", "torreta", "tower", "башня", "Башня", "炮塔", "砲塔"}},
        {Hint::Track, {"track", "tracks", "tread", "treads", "caterpillar", "kette", "гусеница", "Гусеница"}},
        {Hint::Casemate, {"casemate", "superstructure"}},
        {Hint::Front, {"front", "headlight", "headlights", "headlamp", "glacis", "driver", "windshield"}},
        {Hint::Rear, {"rear", "exhaust", "taillight", "ramp"}}};
    const std::vector<std::string> words = wordsOf(name);
    const auto level = std::ranges::find(words, "lod");
    if (words.end() - level > 1 && parseNumber(level[1]).value_or(0) > 0) {
        return Hint::Helper;
    }
    for (const auto& [hint, known] : vocabulary) {
        if (std::ranges::find_first_of(words, known) != words.end()) {
            return hint;
        }
    }
    return Hint::None;
}

} // namespace

std::vector<Hint> hintsOfNodes(const Model& model) {
    // A lone root is named after the file, which says nothing about any one part of it.
    const bool oneFile = std::ranges::count(model.nodes, std::optional<NodeNumber>(), &ModelNode::parent) == 1;
    std::vector<Hint> hints;
    for (const ModelNode& node : model.nodes) {
        const Hint own = oneFile && !node.parent ? Hint::None : hintOfName(node.name);
        const Hint above = node.parent ? hints[*node.parent] : Hint::None;
        hints.push_back(own == Hint::None || above == Hint::Helper ? above : own);
    }
    return hints;
}

} // namespace glacis::rig
