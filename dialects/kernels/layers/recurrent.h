// TFLite's recurrent layers. Each takes one step at a time: x is [batch, features].
#pragma once

#include "dialects/kernels/layers/layer.h"

namespace mini::kernels {

struct Activation {
  Tensor operator()(const Tensor& x) const;

  fast::Curve curve = fast::Curve::Identity;
  fast::Bounds bounds;
};

struct LstmWeights {
  using Operand = std::optional<integer::ScaledTensor>;

  struct Gate {
    Operand input;  // an input gate without it is 1 - forget
    Operand auxiliary;
    Operand recurrent;  // a matrix, or its diagonal
    Operand peephole;
    Operand norm;
    Operand bias;
  };

  enum GateIndex : uint8_t { kInput, kForget, kCell, kOutput, kNumGates };

  Gate gates[kNumGates];
  Operand projection;
  Operand projectionBias;
  float cellClip = 0;  // zero for none
  float projectionClip = 0;
};

struct LstmState {
  Tensor output;  // [batch, outputs]
  Tensor cell;    // [batch, cells]
};

// With float weights, or hybrid.
class FloatLstm {
 public:
  FloatLstm(const LstmWeights& weights, Activation activation, bool isAsymmetric);

  void step(const Tensor& x, const Tensor* auxiliary, LstmState& state) const;

 private:
  struct Gate {
    std::optional<Layer> input, auxiliary, recurrent;
    std::optional<Tensor> diagonal, peephole, norm, bias;
  };

  Tensor sumOf(const Gate& gate, const Tensor& x, const Tensor* auxiliary,
               const LstmState& state) const;

  Gate gates_[LstmWeights::kNumGates];
  std::optional<Layer> projection_;
  std::optional<Tensor> projectionBias_;
  fast::Bounds cellBounds_;
  fast::Bounds projectionBounds_;
  Activation activation_;
  bool isAsymmetric_;
};

// Input, output and weights have 8 bits; the gates and the cell 16.
class IntegerLstm {
 public:
  struct Formats {
    integer::Format input;
    integer::Format output;
    integer::Format hidden;  // before the projection
    float cellScale;
    float gateScales[LstmWeights::kNumGates];  // before the layer norm, if there is one
  };

  IntegerLstm(const LstmWeights& weights, const Formats& formats);

  void step(const Tensor& x, LstmState& state) const;
  // TFLite Micro's kernel, which has none of the optional parts, and rounds as MUL and TANH do.
  void stepAsMicro(const Tensor& x, LstmState& state) const;

 private:
  Tensor sumOf(int gate, const Tensor& x, const LstmState& state) const;

  LstmWeights weights_;
  Formats formats_;
  int cellIntegerBits_;
  std::optional<Layer> inputs_[LstmWeights::kNumGates];
  std::optional<Layer> recurrents_[LstmWeights::kNumGates];
  std::optional<Layer> projection_;
};

// A basic LSTM's update of the state, from the sums of its gates: [batch, 4 * cells] in the order
// input, cell, forget, output. They are f32; or i16 with three integer bits, while the cell has
// four and the output is u8.
void updateBasicLstm(const Tensor& gates, LstmState& state);

// An SVDF's memory, [batch, filters * size], loses the oldest of each filter and gains `features`.
Tensor remember(const Tensor& memory, const Tensor& features);
// The memory weighted by [filters, size], and summed for each `rank` filters. Of f32 or i32.
Tensor recall(const Tensor& memory, const Tensor& weights, int64_t rank);

}  // namespace mini::kernels
