// Layers that move elements: reshaping, cropping, padding and repeating.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

// The batch stays, and one entry of `sizes` may be kDynamic for what is left.
Value reshapeEach(const Call& call, Value x, DimsRef sizes) {
  TensorBuilder& make = call.make;
  if (x.type().rank() < 1) fail("needs a batch in '{}'", x.type());
  const Sizes given = make.sizesOf(x);
  const Size count = make.product(Span<Size>(given).dropFirst());
  Dims named = sizes.toVector();
  const size_t unknown = std::erase(named, kDynamic);
  const int64_t known = numElements(named);
  const bool fits =
      !count.isKnown() || (unknown ? known > 0 && count.known % known == 0 : count.known == known);
  if (unknown > 1 || std::ranges::any_of(named, [](int64_t size) { return size < 0; }) || !fits) {
    fail("cannot give '{}' the shape ({})", x.type(), join(sizes));
  }
  Sizes result = {given.front()};
  for (const int64_t size : sizes)
    result.push_back(size == kDynamic ? make.quotient(count, known) : Size(size));
  return make.reshapeTo(x, result);
}

void buildReshape(Call& call) {
  call.give(reshapeEach(call, call.input(), call["target_shape"].integers()));
}

void buildFlatten(Call& call) {
  const Term x = call.input();
  const bool movesChannels = call.isChannelsFirst() && x.type().rank() > 1;
  call.give(reshapeEach(call, movesChannels ? call.toChannelsLast(x) : x, {kDynamic}));
}

void buildPermute(Call& call) {
  Dims order = call["dims"].integers();
  order.insert(order.begin(), 0);
  if (!isPermutation(order)) fail("its dims are no permutation");
  call.give(call.make.transpose(call.input(std::ssize(order)), order));
}

void buildRepeatVector(Call& call) {
  const Value rows = call.make.expandDims(call.input(2), 1);
  call.give(call.make.tile(rows, {1, call["n"].integers(1, 1).front(), 1}));
}

// Before and after, for each spatial axis. One number may stand for a pair, or for all.
Dims margins(const Json& given, int64_t rank) {
  if (rank == 1 || !given.is(Json::Kind::List)) return given.integers(2 * rank, 0);
  Dims all;
  for (int64_t axis = 0; axis < rank; ++axis) {
    for (const int64_t margin : given.at(axis).integers(2, 0)) all.push_back(margin);
  }
  return all;
}

void buildCropping(Call& call) {
  TensorBuilder& make = call.make;
  const int64_t rank = call.spatialRank();
  const Term x = call.input(rank + 2);
  const Dims cut = margins(call["cropping"], rank);
  const int64_t first = call.isChannelsFirst() ? 2 : 1;
  Sizes begins(rank + 2, 0);
  Sizes sizes(rank + 2, -1);
  Dims shape = x.type().shape().toVector();
  for (int64_t i = 0; i < rank; ++i) {
    const int64_t margin = cut[2 * i] + cut[2 * i + 1];
    if (shape[first + i] != kDynamic && shape[first + i] < margin)
      fail("crops more than '{}' has", x.type());
    begins[first + i] = cut[2 * i];
    sizes[first + i] = make.difference(make.sizeOf(x, first + i), margin);
    shape[first + i] = sizes[first + i].known;
  }
  const Values operands = {x, make.shape(begins), make.shape(sizes)};
  call.give(call.builder.build(tf::Slice, operands, x.type().withShape(shape)));
}

void buildZeroPadding(Call& call) {
  const int64_t rank = call.spatialRank();
  Sizes paddings(2, 0);
  for (const int64_t margin : margins(call["padding"], rank)) paddings.emplace_back(margin);
  paddings.insert(paddings.end(), 2, 0);
  call.give(call.fromChannelsLast(
      call.term(call.make.pad(call.toChannelsLast(call.input(rank + 2)), paddings))));
}

void buildUpSampling(Call& call) {
  TensorBuilder& make = call.make;
  const int64_t rank = call.spatialRank();
  const Dims factors = call["size"].integers(rank, 1, 2);
  Term x = call.toChannelsLast(call.input(rank + 2));
  if (rank == 2) {
    const Sizes size = {make.product(make.sizeOf(x, 1), factors[0]),
                        make.product(make.sizeOf(x, 2), factors[1])};
    x = resize(call, x, size, call["interpolation"].string("nearest"));
  } else {
    for (int64_t i = 0; i < rank; ++i) x = repeat(x, i + 1, factors[i]);
  }
  call.give(call.fromChannelsLast(x));
}

constexpr LayerKind kReshapingLayers[] = {
    {"Reshape", buildReshape, ""},
    {"Flatten", buildFlatten, ""},
    {"Permute", buildPermute, ""},
    {"RepeatVector", buildRepeatVector, ""},
    {"Cropping1D Cropping2D Cropping3D", buildCropping, ""},
    {"ZeroPadding1D ZeroPadding2D ZeroPadding3D", buildZeroPadding, ""},
    {"UpSampling1D UpSampling2D UpSampling3D", buildUpSampling, ""},
};

}  // namespace

Span<LayerKind> reshapingLayers() { return kReshapingLayers; }

Term repeat(Term x, int64_t axis, int64_t count) {
  if (count == 1) return x;
  TensorBuilder make = x.builder();
  Sizes multiples(x.type().rank() + 1, 1);
  multiples[axis + 1] = count;
  Sizes sizes = make.sizesOf(x);
  sizes[axis] = make.product(sizes[axis], count);
  return x.with(make.reshapeTo(make.tile(make.expandDims(x, axis + 1), multiples), sizes));
}

}  // namespace mini::keras
