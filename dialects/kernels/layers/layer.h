// A layer's weights, in each arithmetic that TFLite has: float, integer, and the hybrid one that
// quantizes a float input as it comes.
#pragma once

#include "dialects/kernels/fast/products.h"
#include "dialects/kernels/integer/quantized.h"

namespace mini::kernels {

class Layer {
 public:
  enum class Kind : uint8_t { Dense, Convolution, Depthwise, Transposed };
  using Layout = fast::PackedWeights::Layout;

  // All but Dense need the geometry, here and below. A Transposed filter is [taps..., out, in].
  explicit Layer(const integer::ScaledTensor& weights, Kind kind = Kind::Dense,
                 Layout layout = Layout::OutputsFirst, const fast::Geometry* geometry = nullptr);

  // Of f32. For integer weights it quantizes each row or image, around zero unless `isAsymmetric`.
  Tensor applyToFloats(const Tensor& x, const fast::Finish& finish = {}, bool isAsymmetric = false,
                       const fast::Geometry* geometry = nullptr) const;

  // Of integers. The sums have 64 bits if `isWide`.
  Tensor applyToIntegers(const integer::Quantized& x, const Tensor* bias,
                         const integer::Format& result, bool isWide,
                         const fast::Geometry* geometry = nullptr);

  // The i32 sums of x, less its zero point.
  Tensor sumsOf(const integer::Quantized& x, const fast::Geometry* geometry = nullptr) const;
  // The same in i64, for an x of 16 bits.
  Tensor wideSums(const integer::Quantized& x, const fast::Geometry* geometry) const;

  bool hasEqualScales() const;

 private:
  // Weights of f32 or i16, ready for their kernel.
  struct Packed {
    std::optional<fast::PackedWeights> panels;
    Tensor depthwise;
  };

  Packed pack(const Tensor& weights, const fast::Geometry* geometry) const;
  Tensor sums(const Packed& weights, const Tensor& x, const fast::Geometry* geometry,
              const fast::Finish& finish = {}) const;
  float scaleOf(int64_t channel) const;

  integer::ScaledTensor weights_;
  Kind kind_;
  Layout layout_;
  int64_t numOutputs_;
  Packed packed_;  // of 16-bit weights, only their low bytes
  std::optional<Packed> highBytes_;
  std::vector<integer::Multiplier> multipliers_;  // from the first call on
};

}  // namespace mini::kernels
