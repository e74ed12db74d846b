// Convolutions and fully_connected, seen alike: an input times a filter, plus a bias.
#pragma once

#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {

class WeightedOp {
 public:
  // Nothing unless the op is one of these, gives floats, and has a filter of known channels.
  static std::optional<WeightedOp> of(Operation* op);

  Operation& op() const { return *op_; }
  Value input() const { return op_->operand(inputIndex_); }
  Value filter() const { return op_->operand(1); }
  Value bias() const { return op_->operand(op_->numOperands() - 1); }
  bool hasBias() const { return !bias().type().isNone(); }

  // The quantize op of a filter that is dequantize(quantize(w)), or null.
  Operation* filterQuantizer() const;
  // The constant of floats that the filter is, or that is quantized to give it. Or null.
  const Tensor* weights() const;

  // Of the result, and the filter's axis that goes with them.
  int64_t channels() const { return filter().type().dim(channelAxis_); }
  int64_t channelAxis() const { return channelAxis_; }

  // The bias, plus a number or one for each channel. Nothing unless the bias is constant or absent.
  std::optional<Tensor> biasPlus(const Tensor& shift) const;

  // An op like this one, with other operands.
  Value rebuild(Builder& builder, Value input, Value filter, Value bias, Type type,
                std::string_view activation) const;

 private:
  WeightedOp(Operation& op, size_t inputIndex, int64_t channelAxis)
      : op_(&op), inputIndex_(inputIndex), channelAxis_(channelAxis) {}

  Operation* op_;
  size_t inputIndex_;
  int64_t channelAxis_;
};

// A float constant that is broadcast against x, as a scalar or as a vector of `channels`. Nothing
// unless it varies along the last axis alone, and leaves the shape of x as it is.
std::optional<Tensor> perChannelConstant(Value constant, Type x, int64_t channels);

// What a mul or a div multiplies by, and what an add or a sub adds, given its right operand.
// Nothing if that is not finite.
std::optional<Tensor> factorOf(Operation& op, const Tensor& operand);
std::optional<Tensor> addendOf(Operation& op, const Tensor& operand);

// The filter times a scalar, or times a vector along that axis. It reads no weight.
std::optional<Tensor> scaledAlong(const Tensor& filter, const Tensor& factor, int64_t axis);

}  // namespace mini::tfl
