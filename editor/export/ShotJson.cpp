#include "editor/export/ShotJson.h"

#include "sim/format/Json.h"

#include <fmt/compile.h>

namespace glacis {

namespace {

/// Prints a number as a `Json` would: a whole number keeps its ".0", and an infinite one is null.
char* printNumber(char* out, std::string_view before, std::optional<double> value) {
    out = std::ranges::copy(before, out).out;
    if (!value || !std::isfinite(*value)) {
        return std::copy_n("null", 4, out);
    }
    if (*value == std::floor(*value) && std::abs(*value) < 1e15) {
        return fmt::format_to(out, FMT_COMPILE("{}.0"), static_cast<std::int64_t>(*value));
    }
    return fmt::format_to(out, FMT_COMPILE("{}"), *value);
}

char* printText(char* out, std::string_view before, std::string_view text) {
    return std::ranges::copy(text, std::ranges::copy(before, out).out).out;
}

void appendAftermath(std::string& json, const Aftermath& after) {
    const auto point = [](const Vec3& p) { return fmt::format(FMT_COMPILE("[{},{},{}]"), p.x, p.y, p.z); };
    json += R"(,"fragments":[)";
    for (const Fragment& fragment : after.fragments) {
        fmt::format_to(std::back_inserter(json), R"({}{{"from":{},"to":{}}})",
                       &fragment == after.fragments.data() ? "" : ",", point(fragment.from), point(fragment.to));
    }
    const Json harms = toJsonList(after.harms, [](const Harm& harm) {
        return Json{{"name", harm.name}, {"damage", harm.damage}, {"broken", harm.breaks}, {"burning", harm.burns}};
    });
    fmt::format_to(std::back_inserter(json), R"(],"burst":{},"damaged":{},"harms":{},"kill":"{}")",
                   after.burst ? point(*after.burst) : "null",
                   toJsonList(after.harms, [](const Harm& harm) { return harm.name; }).dump(), harms.dump(),
                   nameOf(after.kill));
}

} // namespace

void appendShotJson(std::string& json, const ShotResult& shot) {
    // Room for the keys and the numbers of a shot, or of one layer.
    std::array<char, 512> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): only what is written is read.
    char* out = printText(buffer.data(), R"({"outcome":")", nameOf(shot.outcome));
    out = printText(out, R"(","leak":)", shot.leak ? "true" : "false");
    out = printNumber(out, R"(,"chance":)", shot.chance);
    out = printNumber(out, R"(,"damage":)", shot.damage);
    out = printNumber(out, R"(,"roll":)", shot.roll.value_or(1));
    json.append(buffer.data(), printText(out, R"(,"layers":)", "["));
    for (const Layer& layer : shot.layers) {
        const bool needsEscapes =
            std::ranges::any_of(layer.name, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; });
        json += &layer == shot.layers.data() ? R"({"name":)" : R"(,{"name":)";
        needsEscapes ? json.append(Json(layer.name).dump()) : json.append(1, '"').append(layer.name).append(1, '"');
        out = printText(buffer.data(), R"(,"kind":")", nameOf(layer.kind));
        out = printNumber(out, R"(","point":[)", layer.point.x);
        out = printNumber(out, ",", layer.point.y);
        out = printNumber(out, ",", layer.point.z);
        out = printNumber(out, R"(],"angle_deg":)", layer.angleDeg);
        out = printNumber(out, R"(,"nominal_mm":)", layer.nominalMm);
        out = printNumber(out, R"(,"effective_mm":)", layer.resistance.effectiveMm);
        out = printNumber(out, R"(,"penetration_mm":)", layer.penetrationMm);
        out = printText(out, R"(,"result":")", nameOf(layer.result));
        out = printNumber(out, R"(","left_mm":)", layer.leftMm);
        out = printNumber(out, R"(,"ricochet_chance":)", layer.resistance.ricochetChance);
        json.append(buffer.data(), out).append(1, '}');
    }
    json += ']';
    if (shot.aftermath) {
        appendAftermath(json, *shot.aftermath);
    }
    json += '}';
}

Json shotJson(const ShotResult& shot) {
    std::string json;
    appendShotJson(json, shot);
    return Json::parse(json);
}

} // namespace glacis
