// Finds the signatures of a model that compute the same.
#pragma once

#include "ir/operation.h"

namespace mini::saved_model {

// Equal exported functions become one, which has all their keys. The functions have no regions.
// Keras exports each model as both "serve" and "serving_default": `keepsServe` keeps that alias.
void mergeEqualSignatures(Operation& module, bool keepsServe);

}  // namespace mini::saved_model
