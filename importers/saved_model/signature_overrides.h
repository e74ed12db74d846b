// Changes signatures as the user asks: other input shapes, and other outputs.
#pragma once

#include "importers/saved_model/import.h"
#include "importers/saved_model/meta_graph.h"

namespace mini::saved_model {

// `overrides` must outlive the signatures. Throws an Error that lists what they have instead.
void applyOverrides(std::vector<Signature>& signatures, const SignatureOverrides& overrides);

}  // namespace mini::saved_model
