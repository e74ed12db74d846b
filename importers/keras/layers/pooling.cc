// Maxima and means over windows, over whole axes, and down to a given size.
#include "importers/keras/call.h"
#include "ir/support/limits.h"

namespace mini::keras {
namespace {

bool takesMaximum(const Call& call) {
  return call.layer.className.find("Max") != std::string::npos;
}

Term pool(const Call& call, Term x, DimsRef window, DimsRef strides, std::string_view padding) {
  const size_t rank = window.size();
  const OpDef& def = takesMaximum(call) ? (rank == 3 ? tf::MaxPool3D : tf::MaxPool)
                                        : (rank == 3 ? tf::AvgPool3D : tf::AvgPool);
  if (padding != "same" && padding != "valid") fail("has the unknown padding '{}'", padding);
  const Term y =
      call.apply(def, {rank == 1 ? call.make.expandDims(x, 1) : Value(x)},
                 {{attr::ksize, windowAttribute(call.builder, window)},
                  {attr::strides, windowAttribute(call.builder, strides)},
                  {attr::padding, call.builder.string(padding == "same" ? "SAME" : "VALID")}});
  return rank == 1 ? call.term(call.make.squeeze(y, 1)) : y;
}

void buildPooling(Call& call) {
  const int64_t rank = call.spatialRank();
  const Term x = call.toChannelsLast(call.input(rank + 2));
  const Dims window = call["pool_size"].integers(rank, 1, 2);
  const Dims strides = call["strides"].isNull() ? window : call["strides"].integers(rank, 1);
  call.give(call.fromChannelsLast(pool(call, x, window, strides, call["padding"].string("valid"))));
}

void buildGlobalPooling(Call& call) {
  TensorBuilder& make = call.make;
  const int64_t rank = call.spatialRank();
  const Term x = call.toChannelsLast(call.input(rank + 2));
  const Dims axes = DimsRef(identityOrder(rank + 1)).dropFirst().toVector();
  const bool keepsAxes = call["keepdims"].flag();
  const auto reduce = [&](const OpDef& def, Term values) {
    const Term y = call.term(make.reduce(def, values, axes, keepsAxes));
    return keepsAxes ? call.fromChannelsLast(y) : y;
  };
  const Value mask = rank == 1 && !takesMaximum(call) ? call.mask() : Value();
  if (!mask) return call.give(reduce(takesMaximum(call) ? tf::Max : tf::Mean, x));
  const Term counts = call.term(make.expandDims(mask, 2));
  const Term total = reduce(tf::Sum, where(counts, x, x.constant(0)));
  call.give(total / reduce(tf::Sum, counts.cast(x.type().dtype())));
}

// Where the sizes do not divide, the windows differ in size and overlap.
void buildAdaptivePooling(Call& call) {
  TensorBuilder& make = call.make;
  const int64_t rank = call.spatialRank();
  Term x = call.toChannelsLast(call.realInput(rank + 2));
  const Dims counts = call["output_size"].integers(rank, 1);
  Dims window(rank, 1);
  for (int64_t axis = 1; axis <= rank; ++axis) {
    const int64_t size = x.type().dim(axis);
    const int64_t count = counts[axis - 1];
    if (size < count)
      fail("needs an input whose sizes are known, and at least those of its output");
    if (size % count == 0) {
      window[axis - 1] = size / count;
      continue;
    }
    if (count > limits::kUnrolledIterations) fail("has too many windows");
    Values parts;
    for (int64_t i = 0; i < count; ++i) {
      const int64_t begin = i * size / count;
      const Value part =
          make.sliceAxis(x, axis, begin, ((i + 1) * size + count - 1) / count - begin);
      parts.push_back(make.reduce(takesMaximum(call) ? tf::Max : tf::Mean, part, {axis}, true));
    }
    x = call.term(make.concat(parts, axis));
  }
  if (numElements(window) != 1) x = pool(call, x, window, window, "valid");
  call.give(call.fromChannelsLast(x));
}

constexpr LayerKind kPoolingLayers[] = {
    {"MaxPooling1D MaxPooling2D MaxPooling3D AveragePooling1D AveragePooling2D AveragePooling3D",
     buildPooling, ""},
    {"GlobalMaxPooling1D GlobalMaxPooling2D GlobalMaxPooling3D GlobalAveragePooling1D "
     "GlobalAveragePooling2D GlobalAveragePooling3D",
     buildGlobalPooling, ""},
    {"AdaptiveMaxPooling1D AdaptiveMaxPooling2D AdaptiveMaxPooling3D AdaptiveAveragePooling1D "
     "AdaptiveAveragePooling2D AdaptiveAveragePooling3D",
     buildAdaptivePooling, ""},
};

}  // namespace

Span<LayerKind> poolingLayers() { return kPoolingLayers; }

}  // namespace mini::keras
