#include "sim/format/RecordJson.h"
#include "sim/model/Trial.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {
namespace {

// An object in docs/schemas whose "$comment" is "Fields of Plate", "Exported fields of Plate" or "Numbers of Plate"
// gets its properties from that record's declarations. `./dev schemas` writes them.

Json boundOf(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// Null for a type whose schema is written by hand.
template <typename Value>
Json schemaOf(const Field& field) {
    if constexpr (isA<Value, std::optional>) {
        const Json inner = schemaOf<typename Value::value_type>(field);
        return inner.is_null() ? inner : Json{{"anyOf", {inner, {{"type", "null"}}}}};
    } else if constexpr (isA<Value, std::vector>) {
        const Json inner = schemaOf<typename Value::value_type>(field);
        return inner.is_null() ? inner : Json{{"type", "array"}, {"items", inner}};
    } else if constexpr (isA<Value, Id>) {
        return {{"type", field.isRequired ? Json("integer") : Json::array({"integer", "null"})},
                {"minimum", 1},
                {"maximum", limits::highestId}};
    } else if constexpr (std::is_same_v<Value, Properties>) {
        return {{"type", "object"}, {"additionalProperties", {{"type", "string"}}}};
    } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec3>) {
        return {{"type", "array"},
                {"items", schemaOf<double>(field)},
                {"minItems", Value::length()},
                {"maxItems", Value::length()}};
    } else if constexpr (std::is_same_v<Value, Surface>) {
        return {{"type", "string"}};
    } else if constexpr (std::is_enum_v<Value>) {
        return {{"enum", spellings(Value{})}};
    } else if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, bool>) {
        return {{"type", std::is_same_v<Value, bool> ? "boolean" : "string"}};
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return {{"type", std::is_integral_v<Value> ? "integer" : "number"},
                {"minimum", boundOf(field.range.min)},
                {"maximum", boundOf(field.range.max)}};
    } else {
        return {};
    }
}

template <Record Owner>
void writeProperties(Json& properties, std::string_view comment) {
    const JsonStyle style = comment.starts_with("Exported") ? exportStyle : JsonStyle{};
    Owner::fields([&]<typename Value>(Value Owner::*, const Field& field) {
        if (style.has(field) && (!comment.starts_with("Numbers") || std::is_same_v<Value, double>)) {
            Json& own = properties[std::string(style.keyOf(field))];
            own = schemaOf<Value>(field).is_null() ? own : schemaOf<Value>(field);
            QVERIFY2(!own.is_null(), fmt::format("Write the schema of {} by hand", field.key).c_str());
        }
    });
}

void followRecords(Json& schema) {
#define RECORD(Type) {#Type, writeProperties<Type>}
    static const std::map<std::string_view, void (*)(Json&, std::string_view)> records{RECORD(Box),
                                                                                       RECORD(BehindArmourRules),
                                                                                       RECORD(Reactive),
                                                                                       RECORD(DeMarreFormula),
                                                                                       RECORD(Firing),
                                                                                       RECORD(ImportSettings),
                                                                                       RECORD(Joint),
                                                                                       RECORD(JointAngle),
                                                                                       RECORD(Landform),
                                                                                       RECORD(LongRod),
                                                                                       RECORD(LongRodFormula),
                                                                                       RECORD(MainAngles),
                                                                                       RECORD(Marker),
                                                                                       RECORD(Material),
                                                                                       RECORD(ObjectKind),
                                                                                       RECORD(Part),
                                                                                       RECORD(Plate),
                                                                                       RECORD(Road),
                                                                                       RECORD(Rules),
                                                                                       RECORD(Sampler),
                                                                                       RECORD(Shell),
                                                                                       RECORD(ShellRules),
                                                                                       RECORD(Specs),
                                                                                       RECORD(SuspensionPoint),
                                                                                       RECORD(Unit),
                                                                                       RECORD(VehicleSource),
                                                                                       RECORD(Weapon),
                                                                                       RECORD(Wind),
                                                                                       RECORD(Bookmark),
                                                                                       RECORD(Building),
                                                                                       RECORD(Fence),
                                                                                       RECORD(PlacedPrefab),
                                                                                       RECORD(Plot),
                                                                                       RECORD(Sky),
                                                                                       RECORD(SurfaceType),
                                                                                       RECORD(Traction),
                                                                                       RECORD(Water),
                                                                                       RECORD(MatchRules),
                                                                                       RECORD(Trigger)};
#undef RECORD
    if (schema.contains("$comment")) {
        const std::string comment = schema["$comment"];
        for (const std::string_view name : split(std::string_view(comment).substr(comment.find(" of ") + 4), ',')) {
            records.at(trimmed(name))(schema["properties"], comment);
        }
    }
    if (schema.is_structured()) {
        std::ranges::for_each(schema, followRecords);
    }
}

/// Each value that is short enough, or holds no object, stands on one line.
std::string compactText(const Json& json, std::size_t indent) {
    if (!json.is_object() || json.dump().size() + indent < 130) {
        return json.dump();
    }
    std::vector<std::string> lines;
    for (const auto& [key, value] : json.items()) {
        lines.push_back(fmt::format("{:{}}\"{}\": {}", "", indent + 2, key, compactText(value, indent + 2)));
    }
    return fmt::format("{{\n{}\n{:{}}}}", fmt::join(lines, ",\n"), "", indent);
}

} // namespace

class SchemasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSchemasFollowTheDeclaredFields() {
        for (const Path& file : std::filesystem::directory_iterator(sourceFolder() / "docs/schemas")) {
            const Json kept = readJsonFile(file).value();
            Json followed = kept;
            followRecords(followed);
            if (qEnvironmentVariableIsSet("GLACIS_NEW_SCHEMAS")) {
                VERIFY_OK(writeFileAtomically(file, compactText(followed, 0) + '\n'));
            } else {
                QVERIFY2(followed == kept, (file.string() + " is out of date. Run ./dev schemas").c_str());
            }
        }
    }
};

GLACIS_TEST(SchemasTest);

} // namespace glacis::test

#include "SchemasTest.moc"
