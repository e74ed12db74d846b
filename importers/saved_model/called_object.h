// Stands a model's own `__call__` in for the signature that it lacks, as TensorFlow Hub's reusable
// models need. Everything here throws an Error.
#pragma once

#include "importers/saved_model/import.h"
#include "importers/saved_model/signature_module.h"

namespace mini::saved_model {

// Exports it as "serving_default", with a session initializer for what it captures.
void addCallOfRoot(SignatureModule& imported, const MetaGraph& model,
                   const SignatureOverrides& overrides);

}  // namespace mini::saved_model
