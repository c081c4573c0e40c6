#include "editor/core/TypedQuantity.h"

namespace glacis {

Result<double> parseTypedQuantity(std::string_view text, std::string_view unit, Range range) {
    struct Measure {
        std::string_view name;
        std::string_view of;
        double size = 1;
    };
    // A name comes before any other that it ends with.
    constexpr auto measures = std::to_array<Measure>({{"km/h", "speed", 1},
                                                      {"kph", "speed", 1},
                                                      {"mph", "speed", 1.609344},
                                                      {"m/s", "speed", 3.6},
                                                      {"min", "time", 60},
                                                      {"mm", "length", 0.001},
                                                      {"cm", "length", 0.01},
                                                      {"km", "length", 1000},
                                                      {"m", "length", 1},
                                                      {"ft", "length", 0.3048},
                                                      {"in", "length", 0.0254},
                                                      {"kg", "mass", 1},
                                                      {"g", "mass", 0.001},
                                                      {"t", "mass", 1000},
                                                      {"lb", "mass", 0.45359237},
                                                      {"kw", "power", 1},
                                                      {"hp", "power", 0.7457},
                                                      {"s", "time", 1}});
    const std::string typed = lowerCase(trimmed(text));
    const auto own = std::ranges::find(measures, lowerCase(unit), &Measure::name);
    const auto given = std::ranges::find_if(measures, [&](const Measure& each) { return typed.ends_with(each.name); });
    if (own == measures.end() || given == measures.end() || given == own || given->of != own->of || unit == "HP") {
        const bool endsInOwn = typed.ends_with(lowerCase(unit));
        return parseTypedNumber(trimmed(text).substr(0, typed.size() - (endsInOwn ? unit.size() : 0)), range);
    }
    const double factor = given->size / own->size;
    return parseTypedNumber(typed.substr(0, typed.size() - given->name.size()),
                            {range.min / factor, range.max / factor})
        .map([&](double value) { return std::clamp(value * factor, range.min, range.max); });
}

} // namespace glacis
