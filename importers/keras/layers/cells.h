// One step of a recurrent layer.
#pragma once

#include "importers/keras/call.h"

namespace mini::keras {

using Terms = std::vector<Term>;

// Its weights are constants outside the loop. `step` builds its ops wherever the builder stands.
struct Cell {
  // Gives the new states. That at `outputState` is also the cell's output.
  std::function<Terms(Term input, Span<Term> states)> step;
  // For each state, its sizes without the batch.
  std::vector<Sizes> stateSizes;
  size_t outputState = 0;
};

// Of a recurrent layer, for steps that are like `input` but for its first two axes.
Cell cellOf(const Call& call, Term input);

// For LSTM and its like, and for their cells as layers of their own.
void declareCellWeights(Layer& layer);

}  // namespace mini::keras
