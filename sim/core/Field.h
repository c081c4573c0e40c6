#pragma once

#include "sim/core/Limits.h"

#include <cstdint>
#include <string_view>

namespace glacis {

// A record declares its fields once, in a function that it has as a member:
//
//     static void fields(auto declare) {
//         declare(&Plate::thicknessMm, Field{"thickness_mm", "Thickness"}.in("mm", limits::plateMm).required());
//     }
//
// Its file format, its schema, its inspector, `info`, `set` and the export all follow from that.

/// Where a field is written. Each value includes the ones before it.
enum class Written : std::uint8_t { InFile, InExportJson, InNodeExtras };

struct Field {
    std::string_view key;   ///< Its name in a file and on the command line.
    std::string_view label; ///< Empty for a field that the inspector leaves out, or shows with a control of its own.
    std::string_view unit;
    Range range = limits::coordinateM;
    double step = 1; ///< What a small drag adds. With 0, a drag adds a share of the value.
    int decimals = 2;
    bool isRequired = false; ///< Otherwise a file that lacks the field gets the member's default.
    std::string_view exportKey = key;
    Written written = Written::InNodeExtras;
    std::string_view heading; ///< A heading that the inspector puts above this field.

    Field in(std::string_view unitName, Range allowed, double smallStep = 1, int shownDecimals = 2) const {
        Field field = with(&Field::unit, unitName).with(&Field::range, allowed).with(&Field::step, smallStep);
        return field.with(&Field::decimals, shownDecimals);
    }
    Field required() const { return with(&Field::isRequired, true); }
    Field exportedAs(std::string_view name) const { return with(&Field::exportKey, name); }
    Field under(std::string_view text) const { return with(&Field::heading, text); }
    Field fileOnly() const { return with(&Field::written, Written::InFile); }
    /// For what a glTF node holds in another way, such as by its place or its parent.
    Field notInExtras() const { return with(&Field::written, Written::InExportJson); }

    template <typename Value>
    Field with(Value Field::* member, Value value) const {
        Field field = *this;
        field.*member = value;
        return field;
    }
};

template <typename Type>
concept Record = requires { Type::fields(0); };

/// Whether a type is made from a template, as `std::optional<double>` is from `std::optional`.
template <typename Type, template <typename...> typename Template>
constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

/// Calls `visit(member, field)` for each of a record's plain numbers.
template <Record Owner>
void forEachNumber(auto visit) {
    Owner::fields([&]<typename Value>([[maybe_unused]] Value Owner::* member, [[maybe_unused]] const Field& field) {
        if constexpr (std::is_same_v<Value, double>) {
            visit(member, field);
        }
    });
}

} // namespace glacis
