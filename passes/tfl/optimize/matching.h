// What the rewrites of tfl-optimize ask about ops, and how they build ops like them.
#pragma once

#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"
#include "ir/rewriter.h"

namespace mini::tfl {

// Every kernel of every runtime broadcasts up to this rank.
inline constexpr int64_t kSafeBroadcastRank = 4;

inline constexpr OpRef kBroadcastingOps[] = {
    add,        sub,     mul,           div,         floor_div,  floor_mod,
    pow,        maximum, minimum,       equal,       not_equal,  less,
    less_equal, greater, greater_equal, logical_and, logical_or, squared_difference,
};

// These apply a fused relu. Others have the attribute too, but ignore or refuse it.
inline constexpr OpRef kOpsWithActivation[] = {
    conv_2d,
    depthwise_conv_2d,
    transpose_conv,
    conv_3d,
    conv_3d_transpose,
    fully_connected,
    average_pool_2d,
    max_pool_2d,
    add,
    sub,
    mul,
    div,
};

// "NONE" for an op that has none.
std::string_view activationOf(Operation& op);
inline bool hasActivation(Operation& op) { return activationOf(op) != "NONE"; }

// The producer, if it is that op and has no fused activation. The first also needs a sole use.
Operation* solePlainProducer(Value value, const OpDef& def);
Operation* plainProducer(Value value, const OpDef& def);

// The value of a binary op's operand, if it is a splat that does not enlarge the other operand.
std::optional<double> scalarOperand(Operation& op, size_t index = 1);

// Equal, but for the last digits of a float.
bool isNear(std::optional<double> value, double expected);

// Whether a last digit of these floats may become a whole unit soon after: in a rounding, a cast to
// integers or a comparison, with only exact steps or plain arithmetic between.
bool feedsRounding(Value value);

// Null unless it is a constant of floats.
const Tensor* floatConstant(Value value);
// Whether no element is a NaN, or is larger in magnitude than `bound`.
bool isWithin(const Tensor& tensor, double bound);
// Nothing if an element's reciprocal is not a normal number.
std::optional<Tensor> reciprocalOf(const Tensor& tensor);
// An addend up to this size costs a float few digits, so it may be applied elsewhere.
inline constexpr double kLargestMovableAddend = 1024;

inline bool isF32(Operation& op) { return op.type().dtype() == DType::F32; }
bool hasSafeRank(Value value);
// A constant axis operand, with one entry, that names the last axis of x.
bool namesLastAxis(Value axis, Value x);
// Whether the op's first operand has the elements of its result, with no scale for each channel.
bool keepsElements(Operation& op);

// An op like this one, with other operands and another type, and with some attributes changed.
Value rebuild(Builder& builder, Operation& op, Span<Value> operands, Type type,
              Span<NamedAttribute> changes = {});
NamedAttribute fusedActivation(Builder& builder, std::string_view name);

// False if the value's type is not the op's.
bool replaceIfSameType(Operation& op, Value value, Rewriter& rewriter);
// With x under the op's shape. False if that shape cannot be told from the op's type.
bool replaceWithReshape(Operation& op, Value x, Rewriter& rewriter);

}  // namespace mini::tfl
