// The canonical forms of tf.IfRegion, tf.CaseRegion and tf.WhileRegion.
#pragma once

#include "ir/rewriter.h"

namespace mini::tf {

void addRegionOpRewrites(RewriteSet& rewrites);

// Rebuilds a tf.WhileRegion or a tfl.while without some of its values. Their initial values stand
// for them, within the loop and after it. Returns true.
bool removeLoopValues(Operation& loop, const std::vector<bool>& dropped, Rewriter& rewriter);

// The value under that type, through a tf.Cast if it has another.
Value castToType(Builder& builder, Value value, Type type);

// Whether the op is a tf.Cast that changes only what is known of a value.
bool isShapeCast(const Operation& op);

}  // namespace mini::tf
