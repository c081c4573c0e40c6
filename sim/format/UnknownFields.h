#pragma once

#include "sim/format/JsonFwd.h"

#include <memory>

namespace glacis {

struct UnknownFields;

/// Null where the file holds nothing that writing it again would lose.
std::shared_ptr<const UnknownFields> findUnknownFields(const Json& read, Json understood);

/// Puts the unknown fields back, at any depth. Entries of a list are matched by "id" or "at", or else by place.
void restoreUnknownFields(Json& written, const UnknownFields& unknown);

} // namespace glacis
