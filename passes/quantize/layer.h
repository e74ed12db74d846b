// An op that multiplies by weights and adds a bias.
#pragma once

#include "dialects/kernels/quantize/rounding.h"
#include "ir/builder.h"

namespace mini::quantize {

struct Layer {
  // Nothing unless the op is declared with weights, and their shape is known.
  static std::optional<Layer> of(Operation& op);

  Use& input() const { return op->use(inputIndex); }
  Use& filter() const { return op->use(1); }
  Use& bias() const { return op->use(op->numOperands() - 1); }
  bool hasBias() const { return !bias().value().type().isNone(); }
  // Null unless they are a constant of floats.
  const Tensor* weights() const;
  // Whether each channel may have a scale of its own on the target.
  bool allowsScalePerChannel() const;
  int channelAxis() const;

  Operation* op = nullptr;
  size_t inputIndex = 0;
  kernels::LayerGeometry geometry;
};

// On a constant of weights: the scales of the symmetric grid that training kept them on.
inline constexpr Identifier kTrainedScales = "tfl.trained_scales";

// The ops of the layers whose weights are also another layer's. They must stay equal, so that the
// file holds them once.
HashSet<const Operation*> layersThatShareWeights(Operation& module);

// The scales that make the largest weight 127: one, or one for each output.
std::vector<double> weightScales(const kernels::LayerGeometry& geometry, const Tensor& weights,
                                 bool isPerChannel);
// A matrix of one row.
kernels::LayerGeometry asOneRow(const Tensor& weights);

Value buildQuantizedConstant(Builder& builder, const Tensor& stored, Type element);
void eraseUnusedConstants(Operation& root);

}  // namespace mini::quantize
