#pragma once

#include "sim/format/JsonFwd.h"

#include <memory>

namespace glacis {

struct UnknownFields;

/// Finds the fields that Glacis does not know, so that a save can keep them. Returns null if there are none.
std::shared_ptr<const UnknownFields> findUnknownFields(const Json& read, Json understood);

/// Puts the unknown fields back, at any depth. Entries of a list are matched by "id" or "at", or else by place.
void restoreUnknownFields(Json& written, const UnknownFields& unknown);

} // namespace glacis
