// Gives layers their weights, from either layout of a Keras file.
#pragma once

#include "importers/keras/layer.h"
#include "importers/keras/model_file.h"

namespace mini::keras {

// Fills in the weights of `needed`, which are parts of the model, and of the layers within them.
void loadWeights(const ModelFile& file, Layer& model, Span<const Layer*> needed);

}  // namespace mini::keras
