// The ops of TensorFlow and of keras.ops that move elements.
#include "importers/keras/layers/operands.h"
#include "ir/support/limits.h"

namespace mini::keras {
namespace {

void buildReshapeOp(Call& call) {
  const Term x = firstOperand(call);
  const Term shape = integerOperand(call, 1, "shape newshape");
  call.give(call.apply(tf::Reshape, {x, call.make.expandToRank(shape, 1)}));
}

void buildTranspose(Call& call) {
  const Term x = firstOperand(call);
  if (!isComplex(x.type().dtype())) call.argument("conjugate");
  const Json& given = parameter(call, 1, "perm axes");
  Dims order = given.isNull() ? identityOrder(x.type().rank()) : given.integers();
  if (given.isNull()) std::ranges::reverse(order);
  for (int64_t& axis : order) axis = call.axis(axis, x);
  if (!isPermutation(order) || std::ssize(order) != x.type().rank())
    fail("its axes are no permutation");
  call.give(call.make.transpose(x, order));
}

void buildSwapAxes(Call& call) {
  const Term x = firstOperand(call);
  Dims order = identityOrder(x.type().rank());
  std::swap(order[call.axis(call["axis1"].integer(), x)],
            order[call.axis(call["axis2"].integer(), x)]);
  call.give(call.make.transpose(x, order));
}

int64_t newAxis(const Json& given, Term x) {
  const std::optional<int64_t> axis =
      normalizeAxis(given.isNull() ? 0 : given.integers(1, INT32_MIN).front(), x.type().rank() + 1);
  if (!axis) fail("cannot add that axis to '{}'", x.type());
  return *axis;
}

void buildExpandDims(Call& call) {
  const Term x = firstOperand(call);
  call.give(call.make.expandDims(x, newAxis(parameter(call, 1, "axis"), x)));
}

void buildSqueeze(Call& call) {
  const Term x = firstOperand(call);
  const Json& given = parameter(call, 1, "axis");
  if (given.isNull() && !x.type().isStatic()) fail("squeezes whatever is 1 in '{}'", x.type());
  call.give(call.apply(tf::Squeeze, {x},
                       {{attr::squeeze_dims,
                         call.builder.i64Array(given.isNull() ? Dims() : call.axes(given, x))}}));
}

void buildJoin(Call& call) {
  std::vector<const Argument*> given;
  for (const Argument& item : call.argument(0, "values xs x").items) given.push_back(&item);
  if (given.empty()) fail("has nothing to join");
  const std::vector<Term> terms = promoted(call, given);
  const Values parts(terms.begin(), terms.end());
  const std::string name = plainName(call.layer);
  if (name == "addn") return call.give(call.apply(tf::AddN, parts));
  const Json& axis = parameter(call, 1, "axis");
  call.give(name == "stack" ? call.make.pack(parts, newAxis(axis, terms.front()))
                            : call.make.concat(parts, call.axis(axis.integer(0), parts.front())));
}

// TensorFlow lists the sizes of the parts, and keras.ops the places between them.
void buildSplit(Call& call) {
  const Term x = firstOperand(call);
  const Json& how = parameter(call, 1, "num_or_size_splits indices_or_sections");
  const int64_t axis = call.axis(parameter(call, 2, "axis").integer(0), x);
  const int64_t size = x.type().dim(axis);
  parameter(call, 3, "num");
  Dims sizes = how.integers();
  if (!how.is(Json::Kind::List)) {
    if (sizes[0] < 1 || sizes[0] > limits::kUnrolledIterations ||
        (size != kDynamic && size % sizes[0] != 0)) {
      fail("cannot split '{}' into {} equal parts", x.type(), sizes[0]);
    }
    for (const Value part : call.make.split(x, axis, sizes[0])) call.give(part);
    return;
  }
  if (call.layer.isKeras3) {
    std::adjacent_difference(sizes.begin(), sizes.end(), sizes.begin());
    sizes.push_back(kDynamic);
  }
  const int64_t named =
      std::accumulate(sizes.begin(), sizes.end(), std::ranges::count(sizes, kDynamic));
  Size begin = 0;
  for (const int64_t each : sizes) {
    if (each < kDynamic) fail("has a part of negative size");
    const Size length =
        each == kDynamic ? call.make.difference(call.make.sizeOf(x, axis), named) : Size(each);
    call.give(call.make.sliceAxis(x, axis, begin, length));
    begin = call.make.sum(begin, length);
  }
}

void buildUnstack(Call& call) {
  const Term x = firstOperand(call);
  const int64_t axis = call.axis(parameter(call, 2, "axis").integer(0), x);
  const int64_t count = parameter(call, 1, "num").integer(x.type().dim(axis));
  if (count < 1 || count > limits::kUnrolledIterations) fail("cannot unstack '{}'", x.type());
  for (const Value part : call.make.split(x, axis, count)) call.give(call.make.squeeze(part, axis));
}

void buildPad(Call& call) {
  const Term x = firstOperand(call);
  const Term given = integerOperand(call, SIZE_MAX, "paddings pad_width");
  const Value amounts = call.make.broadcastTo(given, {x.type().rank(), 2});
  std::string mode(parameter(call, 2, "mode").string("constant"));
  for (char& letter : mode) letter = static_cast<char>(std::toupper(letter & 255));
  const double fill = parameter(call, call.layer.isKeras3 ? 1 : 3, "constant_values").number(0);
  if (mode != "CONSTANT")
    return call.give(
        call.apply(tf::MirrorPad, {x, amounts}, {{attr::mode, call.builder.string(mode)}}));
  call.give(fill == 0 ? call.apply(tf::Pad, {x, amounts})
                      : call.apply(tf::PadV2, {x, amounts, x.constant(fill)}));
}

void buildTile(Call& call) {
  const Term x = firstOperand(call);
  Value multiples = call.make.expandToRank(integerOperand(call, 1, "multiples repeats"), 1);
  const int64_t missing = x.type().rank() - multiples.type().dim(0);
  if (missing > 0) multiples = call.make.concat({call.make.ints(Dims(missing, 1)), multiples}, 0);
  call.give(call.apply(tf::Tile, {call.make.expandToRank(x, multiples.type().dim(0)), multiples}));
}

void buildRepeat(Call& call) {
  const Term x = firstOperand(call);
  const int64_t count = parameter(call, 1, "repeats").integers(1, 1).front();
  call.give(repeat(x, call.axis(parameter(call, 2, "axis").integer(), x), count));
}

void buildReverse(Call& call) {
  const Term x = firstOperand(call);
  call.give(call.apply(tf::ReverseV2, {x, call.make.ints(reducedAxes(call, x))}));
}

void buildGather(Call& call) {
  const Term x = firstOperand(call);
  Term indices = operand(call, call.argument(1, "indices"), DType::I32);
  if (parameter(call, SIZE_MAX, "batch_dims").integer(0) != 0) fail("has batch_dims");
  const Json& named = parameter(call, SIZE_MAX, "axis");
  if (named.isNull() && call.layer.isKeras3 && x.type().rank() != 1) fail("takes from every axis");
  const int64_t axis = call.axis(named.integer(0), x);
  if (call.layer.isKeras3) {
    const Term count =
        call.term(call.make.asScalar(call.make.sizeOf(x, axis))).cast(indices.type().dtype());
    indices = where(indices.compare(tf::Less, 0), indices + count, indices);
  }
  call.give(call.make.gather(x, indices, axis));
}

void buildShape(Call& call) {
  const Json& type = parameter(call, 1, "out_type");
  call.give(call.make.cast(call.make.shapeOf(firstOperand(call)),
                           type.isNull() ? DType::I32 : dtypeNamed(type)));
}

void buildFilledLike(Call& call) {
  const Term x = firstOperand(call);
  const Json& type = parameter(call, 1, "dtype");
  const DType dtype = type.isNull() ? x.type().dtype() : dtypeNamed(type);
  call.give(call.make.fill(call.make.sizesOf(x),
                           call.make.scalar(plainName(call.layer) == "oneslike", dtype)));
}

void buildBlocks(Call& call) {
  call.give(
      call.apply(plainName(call.layer) == "depthtospace" ? tf::DepthToSpace : tf::SpaceToDepth,
                 {firstOperand(call)},
                 {{attr::block_size,
                   call.builder.i64(parameter(call, 1, "block_size").integers(1, 2).front())},
                  {attr::data_format,
                   call.builder.string(parameter(call, 2, "data_format").string("NHWC"))}}));
}

void buildResize(Call& call) {
  const Term size = integerOperand(call, 1, "size");
  if (size.type().shape() != DimsRef{2}) fail("needs a height and a width");
  const std::optional<Dims> known = constantInts(size);
  const auto sizeAt = [&](int64_t i) {
    return known ? Size((*known)[i]) : Size(call.make.slice(size, {i}, {1}));
  };
  if (parameter(call, SIZE_MAX, "preserve_aspect_ratio crop_to_aspect_ratio").flag() ||
      call["pad_to_aspect_ratio"].flag()) {
    fail("is not converted where it keeps the proportions");
  }
  const Term y = resize(call, call.toChannelsLast(firstOperand(call)), {sizeAt(0), sizeAt(1)},
                        parameter(call, 2, "method interpolation").string("bilinear"),
                        parameter(call, SIZE_MAX, "antialias").flag());
  call.give(call.fromChannelsLast(y));
}

constexpr LayerKind kOperations[] = {
    {"getitem", buildSubscript, ""},
    {"reshape", buildReshapeOp, ""},
    {"transpose", buildTranspose, ""},
    {"swapaxes", buildSwapAxes, ""},
    {"expanddims", buildExpandDims, ""},
    {"squeeze", buildSqueeze, ""},
    {"concat concatenate stack addn", buildJoin, ""},
    {"split", buildSplit, ""},
    {"unstack", buildUnstack, ""},
    {"pad", buildPad, ""},
    {"tile", buildTile, ""},
    {"repeat", buildRepeat, ""},
    {"reverse flip", buildReverse, ""},
    {"gather take", buildGather, ""},
    {"shape", buildShape, ""},
    {"zeroslike oneslike", buildFilledLike, ""},
    {"depthtospace spacetodepth", buildBlocks, ""},
    {"resize", buildResize, "fill_mode fill_value"},
};

}  // namespace

Span<LayerKind> layoutOperations() { return kOperations; }

}  // namespace mini::keras
