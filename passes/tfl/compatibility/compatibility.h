// Rewrites that exist so that a pass gives what TensorFlow's pass of the same name gives. The
// converter runs none of them.
#pragma once

#include "ir/rewriter.h"

namespace mini::tfl {

// Of tfl-prepare-tf.
void addCompatiblePreparations(RewriteSet& rewrites);
// Of tfl-legalize-tf.
void addExplicitBroadcasts(RewriteSet& rewrites);

}  // namespace mini::tfl
