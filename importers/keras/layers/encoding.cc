// Layers that turn numbers into indices, and indices into vectors.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

// The indices as `output_mode` wants them, out of `depth` possible ones.
Term encode(const Call& call, Term indices, int64_t depth, std::string_view mode) {
  TensorBuilder& make = call.make;
  if (call["sparse"].flag()) fail("gives a sparse tensor");
  if (mode == "int") return indices.cast(call.layer.isKeras3 ? DType::I32 : DType::I64);
  if (!hasWord("one_hot multi_hot binary count", mode)) fail("has the output_mode '{}'", mode);
  if (indices.type().rank() == 0) indices = call.term(make.expandDims(indices, 0));
  const int64_t last = indices.type().rank() - 1;
  // A last axis of size 1 becomes the vector.
  if (mode == "one_hot" && last > 0 && indices.type().dim(last) == 1) {
    indices = call.term(make.squeeze(indices, last));
  }
  const Values operands = {indices.cast(DType::I32), make.scalar(static_cast<double>(depth)),
                           make.scalar(1, DType::F32), make.scalar(0, DType::F32)};
  const Term vectors = call.apply(tf::OneHot, operands);
  if (mode == "one_hot") return vectors;
  return call.term(make.reduce(mode == "count" ? tf::Sum : tf::Max, vectors, {last}, false));
}

void buildCategoryEncoding(Call& call) {
  const int64_t depth = call["num_tokens"].integers(1, 1).front();
  call.give(encode(call, call.input(), depth, call["output_mode"].string("multi_hot")));
}

void buildDiscretization(Call& call) {
  if (call["bin_boundaries"].isNull()) fail("has no bin_boundaries in its config");
  std::vector<Attribute> bounds;
  for (const Json& bound : call["bin_boundaries"].items())
    bounds.push_back(call.builder.f32(bound.number()));
  const Term x = call.input();
  const Value bins = call.builder.build(tf::Bucketize, {x}, x.type().withElement(DType::I32),
                                        {{attr::boundaries, call.builder.array(bounds)}});
  call.give(
      encode(call, call.term(bins), std::ssize(bounds) + 1, call["output_mode"].string("int")));
}

constexpr LayerKind kLayers[] = {
    {"CategoryEncoding", buildCategoryEncoding, ""},
    {"Discretization", buildDiscretization, "num_bins epsilon"},
};

}  // namespace

Span<LayerKind> encodingLayers() { return kLayers; }

}  // namespace mini::keras
