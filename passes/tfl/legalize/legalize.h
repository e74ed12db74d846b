// The families of rewrites that turn tf ops into builtin ones, and what they share.
#pragma once

#include <optional>
#include <string>

#include "ir/rewriter.h"

namespace mini::tfl {

void addLegalizations(RewriteSet& rewrites);

void addOneToOneLegalizations(RewriteSet& rewrites);
void addArrayLegalizations(RewriteSet& rewrites);
void addMathLegalizations(RewriteSet& rewrites);
void addWindowLegalizations(RewriteSet& rewrites);
void addRecurrentLegalizations(RewriteSet& rewrites);
void addFakeQuantLegalizations(RewriteSet& rewrites);
void addExactSuppression(RewriteSet& rewrites);
void addIndexSaturation(RewriteSet& rewrites);

// TensorFlow's own pass gives some of the ops that it makes no shape.
enum class NewShapes : uint8_t { Unranked, Inferred };

// These belong to tfl-prepare-tf, which folds what they do to the weights.
void addConvolutionPreparations(RewriteSet& rewrites, NewShapes shapes);
void addQuantizedPairPreparations(RewriteSet& rewrites);

// The builtin op that takes the same operands as this tf op, or null.
const OpDef* oneToOneBuiltin(const OpDef& def);

// Makes `builtin` with the results of `op`. An attribute that is not `given` comes from the one of
// the same name on `op`, and there is no fused activation.
Operation& createBuiltin(Builder& builder, Operation& op, const OpDef& builtin,
                         Span<Value> operands, Span<NamedAttribute> given = {});
bool replaceWithBuiltin(Rewriter& rewriter, Operation& op, const OpDef& builtin,
                        Span<Value> operands, Span<NamedAttribute> given = {});

// Indices, sizes or axes as i32. A constant saturates, since a slice may end at the largest i64.
Value narrowToI32(Builder& builder, Value indices);

// The operands, each broadcast to the shape of them all. None unless they have ranks, may differ in
// shape, and have more axes than `rankLimit`.
Values broadcastOperands(Builder& builder, Operation& op, int64_t rankLimit);

// The declared constraint for which the IR verifier would reject a tfl op, worded to follow
// "'tfl.add' op ". Reports nothing.
std::optional<std::string> whyInvalid(Operation& op);

}  // namespace mini::tfl
