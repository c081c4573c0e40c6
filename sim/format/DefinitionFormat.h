#pragma once

#include "sim/core/Result.h"
#include "sim/format/JsonFwd.h"
#include "sim/model/ArmourPreset.h"
#include "sim/model/Material.h"
#include "sim/model/Rules.h"

namespace glacis {

/// Reads a Shell, Rules, Material or ArmourPreset. An unknown field is refused, since it is most likely a misspelling.
template <typename Definition>
Result<Definition> readDefinition(const Json& json);

template <>
Result<Shell> readDefinition(const Json& json);
template <>
Result<Rules> readDefinition(const Json& json);
template <>
Result<Material> readDefinition(const Json& json);
template <>
Result<ArmourPreset> readDefinition(const Json& json);

/// The JSON that `readDefinition` reads back as an equal definition, provided that it is valid.
Json definitionJson(const Shell& shell);
Json definitionJson(const Rules& rules);
Json definitionJson(const Material& material);

} // namespace glacis
