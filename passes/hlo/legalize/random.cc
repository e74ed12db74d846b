// Lowers the random ops. The stateless ones spell Philox out, and so give TensorFlow's numbers
// under any compiler. The others become `rng`, whose state belongs to the runtime, and has no
// seeds.
#include <numbers>

#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// Of so many normals, the chance that fewer than four lie within two deviations is 2e-15.
constexpr int64_t kCandidates = 16;

// 32 bits each, held in ui64 so that products keep their high halves.
using Words = std::array<Value, 4>;

class Philox {
 public:
  // The op's key and counter, or those that its seed gives.
  Philox(const ArrayBuilder& hlo, Operation& op) : hlo_(hlo) {
    if (op.def().operands.size() >= 4 && op.def().operands[1].name == "key") {
      constexpr int64_t kPhilox = 1;
      constexpr int64_t kAutomatic = 3;
      const int64_t algorithm = constantInt(op.operand(3)).value_or(0);
      if (algorithm != kPhilox && algorithm != kAutomatic)
        fail("its algorithm must be Philox, as a constant");
      key_ = elementAt(op.operand(1), 0);
      position_ = elementAt(op.operand(2), 0);
      stream_ = elementAt(op.operand(2), 1);
      return;
    }
    const Value seed = op.operand(op.numOperands() == 1             ? 0
                                  : op.is(tf::StatelessMultinomial) ? 2
                                                                    : 1);
    key_ = hlo.constant(Tensor::vector(DType::U64, {0x02461e293ec8f720}));
    position_ = elementAt(seed, 0);
    stream_ = elementAt(seed, 1);
    const Words mixed = blocksAt(hlo.splat({1}, 0, DType::U64));
    key_ = joined(mixed[1], mixed[0]);
    position_ = hlo.splat({1}, 0, DType::U64);
    stream_ = joined(mixed[3], mixed[2]);
  }

  Value key() const { return key_; }
  Value counter() const { return hlo_.concatenate({position_, stream_}, 0); }

  // [groups, count] of ui64, each with 64 random bits or 32. Each group starts `step` blocks after
  // the one before it.
  Value bits(int64_t groups, int64_t count, int64_t step, bool areWide,
             bool isHighFirst = false) const {
    const int64_t ofBlock = areWide ? 2 : 4;
    const Dims shape = {groups, (count + ofBlock - 1) / ofBlock, 1};
    const Value firsts = with(stablehlo::multiply, hlo_.iota(shape, 0, DType::U64), step);
    const Words words =
        blocksAt(hlo_.make(stablehlo::add, {firsts, hlo_.iota(shape, 1, DType::U64)}));
    Values parts(words.begin(), words.end());
    if (areWide) {
      const size_t high = isHighFirst ? 0 : 1;
      parts = {joined(words[high], words[1 - high]), joined(words[2 + high], words[3 - high])};
    }
    const Value all = hlo_.reshape(hlo_.concatenate(parts, 2), {groups, shape[1] * ofBlock});
    return hlo_.slice(all, {0, 0}, {groups, count});
  }

  // In [0, 1), of f32 unless `dtype` is f64, with as many bits as its mantissa has.
  Array uniforms(int64_t groups, int64_t count, int64_t step, DType dtype) const {
    const bool isWide = dtype == DType::F64;
    const int digits = isWide ? 52 : dtype == DType::F16 ? 10 : dtype == DType::BF16 ? 7 : 23;
    const Value kept =
        with(stablehlo::and_, bits(groups, count, step, isWide, true), (int64_t{1} << digits) - 1);
    return Array(hlo_, hlo_.convert(kept, isWide ? dtype : DType::F32)) * std::ldexp(1, -digits);
  }

  // Box and Muller's, from each two uniform numbers. `count` is even.
  Value normals(int64_t groups, int64_t count, int64_t step, DType dtype) const {
    const Array all = uniforms(groups, count, step, dtype == DType::F64 ? dtype : DType::F32);
    const auto column = [&](int64_t i) {
      return all.with(hlo_.slice(hlo_.reshape(all, {groups, count / 2, 2}), {0, 0, i},
                                 {groups, count / 2, i + 1}));
    };
    const Array first = column(0);
    const Array radius =
        (first.apply(stablehlo::maximum, 1e-7).apply(stablehlo::log) * -2).apply(stablehlo::sqrt);
    const Array angle = column(1) * (2 * std::numbers::pi);
    return hlo_.reshape(
        hlo_.concatenate(
            {radius * angle.apply(stablehlo::sine), radius * angle.apply(stablehlo::cosine)}, 2),
        {groups, count});
  }

 private:
  Value with(const OpDef& def, Value x, int64_t number) const {
    return hlo_.make(def,
                     {x, hlo_.constant(Tensor::ofInts(DType::U64, x.type().shape(), {number}))});
  }
  Value low(Value x) const { return with(stablehlo::and_, x, UINT32_MAX); }
  Value high(Value x) const { return with(stablehlo::shift_right_logical, x, 32); }
  Value joined(Value high, Value low) const {
    return hlo_.make(stablehlo::or_, {with(stablehlo::shift_left, high, 32), low});
  }
  Value elementAt(Value vector, int64_t index) const {
    const Value element = hlo_.slice(vector, {index}, {index + 1});
    if (isUnsignedInteger(element.type().dtype())) return hlo_.convert(element, DType::U64);
    const Value wide = hlo_.convert(element, DType::I64);
    return hlo_.builder().build(stablehlo::bitcast_convert, {wide},
                                wide.type().withElement(DType::U64));
  }

  Words blocksAt(Value offsets) const {
    const auto spread = [&](Value x) {
      return hlo_.broadcastInDim(x, offsets.type().shape(), {0});
    };
    const Value position = hlo_.make(stablehlo::add, {spread(position_), offsets});
    const Value carry = hlo_.convert(hlo_.compare("LT", position, offsets), DType::U64);
    const Value stream = hlo_.make(stablehlo::add, {spread(stream_), carry});
    const Value keys[] = {low(key_), high(key_)};
    Words words = {low(position), high(position), low(stream), high(stream)};
    for (int64_t round = 0; round < 10; ++round) {
      const auto mixed = [&](Value product, Value word, Value key, int64_t increment) {
        const Value bumped = spread(low(with(stablehlo::add, key, round * increment)));
        return hlo_.make(stablehlo::xor_,
                         {hlo_.make(stablehlo::xor_, {high(product), word}), bumped});
      };
      const Value a = with(stablehlo::multiply, words[0], 0xD2511F53);
      const Value b = with(stablehlo::multiply, words[2], 0xCD9E8D57);
      words = {mixed(b, words[1], keys[0], 0x9E3779B9), low(b),
               mixed(a, words[3], keys[1], 0xBB67AE85), low(a)};
    }
    return words;
  }

  const ArrayBuilder& hlo_;
  Value key_;  // each of these is one ui64
  Value position_;
  Value stream_;
};

Dims staticShapeOf(const Operation& op) {
  Dims shape = constantInts(op.operand(0)).value_or(op.type().shape().toVector());
  const bool isKnown = op.type().isStatic() || constantInts(op.operand(0));
  if (!isKnown || std::any_of(shape.begin(), shape.end(), [](int64_t size) { return size < 0; }) ||
      numElements(shape) < 0) {
    fail("the shape of its result must be known");
  }
  return shape;
}

// The first elements of x, in the op's shape and type.
Value asResult(const ArrayBuilder& hlo, const Operation& op, Value x) {
  const Dims shape = staticShapeOf(op);
  const Value flat = hlo.slice(hlo.reshape(x, {x.type().numElements()}), {0}, {numElements(shape)});
  return hlo.convert(hlo.reshape(flat, shape), op.type().dtype());
}

// The first `count` of each row that lie within two deviations.
Value firstWithinBounds(const ArrayBuilder& hlo, Value normals, int64_t count) {
  const Value isOutside = Array(hlo, normals).apply(stablehlo::abs).is("GE", 2);
  const Values sorted =
      hlo.sort({hlo.convert(isOutside, DType::I32), normals}, 1,
               [&](Span<Value> v) { return Values{hlo.compare("LT", v[0], v[1])}; });
  return hlo.slice(sorted[1], {0, 0}, {normals.type().dim(0), count});
}

// [batch, samples]: for each uniform number, how many of the running sums of the odds it reaches.
Value sampledClasses(const ArrayBuilder& hlo, const Operation& op, Value uniforms) {
  const DType dtype = uniforms.type().dtype();
  const Array given(hlo, hlo.convert(op.operand(0), dtype));
  const Value never = lowestOf(hlo, dtype);
  const auto largest = [&](Array x) {
    return x.with(hlo.withNewAxis(hlo.reduce(x, never, {1}, stablehlo::maximum), 1));
  };
  const Array logits = given.apply(stablehlo::is_finite).choose(given, never);
  const Array odds = (logits - largest(logits)).apply(stablehlo::exponential);
  const Array sums =
      odds.with(hlo.builder().build(tf::Cumsum, {odds, hlo.scalar(1, DType::I32)}, odds.type()));
  const Value thresholds = hlo.withNewAxis(odds.with(uniforms) * largest(sums), 2);
  return sumOver(
      hlo, sums.with(hlo.withNewAxis(sums, 1)).is("LE", thresholds).cast(op.type().dtype()), {2});
}

Value drawn(const ArrayBuilder& hlo, std::string_view distribution, Value a, Value b, Value shape) {
  const std::optional<Dims> known = constantInts(shape);
  const Value sizes =
      known ? hlo.constant(Tensor::vector(DType::I64, *known)) : hlo.convert(shape, DType::I64);
  return hlo.make(
      stablehlo::rng, {a, b, sizes},
      {{attr::rng_distribution, enumAttr(hlo.context(), "rng_distribution", distribution)}});
}

// Between 0 and 1, or with that mean and deviation.
Value drawnStandard(const ArrayBuilder& hlo, std::string_view distribution, Value shape,
                    DType dtype) {
  const Value zero = hlo.scalar(0, dtype);
  return drawn(hlo, distribution, zero, hlo.scalar(1, dtype), shape);
}

// A shape that the type knows becomes a constant.
Value shapeOperandOf(const ArrayBuilder& hlo, const Operation& op) {
  const bool isKnown = op.type().isStatic() || constantInts(op.operand(0));
  if (!isKnown && !op.operand(0).type().isStatic()) fail("the rank of its result must be known");
  return isKnown ? hlo.constant(Tensor::vector(DType::I64, staticShapeOf(op))) : op.operand(0);
}

Value lowerRandom(const ArrayBuilder& hlo, Operation& op) {
  const Value shape = shapeOperandOf(hlo, op);
  if (op.is(tf::RandomUniformInt)) {
    if (op.operand(1).type().rank() + op.operand(2).type().rank() > 0)
      fail("its bounds must be scalars");
    return drawn(hlo, "UNIFORM", op.operand(1), op.operand(2), shape);
  }
  return drawnStandard(hlo, op.is(tf::RandomUniform) ? "UNIFORM" : "NORMAL", shape,
                       op.type().dtype());
}

Value lowerTruncatedNormal(const ArrayBuilder& hlo, Operation& op) {
  const Value shape = hlo.constant(
      Tensor::vector(DType::I64, {(numElements(staticShapeOf(op)) + 3) / 4, kCandidates}));
  return asResult(
      hlo, op, firstWithinBounds(hlo, drawnStandard(hlo, "NORMAL", shape, op.type().dtype()), 4));
}

// The rows in the order of two random keys each, which hardly ever tie.
Value lowerRandomShuffle(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  if (x.type().hasRank(0)) return x;
  const int64_t count = x.type().dim(0);
  if (count == kDynamic) fail("the size of its first axis must be known");
  const Value shape = hlo.constant(Tensor::vector(DType::I64, {count}));
  Value order = hlo.iota({count}, 0, DType::I32);
  const Value least = hlo.scalar(0, DType::I32);
  const Value most = hlo.scalar(INT32_MAX, DType::I32);
  for (int round = 0; round < 2; ++round) {
    order = hlo.sort({drawn(hlo, "UNIFORM", least, most, shape), order}, 0,
                     [&](Span<Value> v) { return Values{hlo.compare("LT", v[0], v[1])}; })[1];
  }
  return hlo.take(x, order, 0);
}

Value lowerMultinomial(const ArrayBuilder& hlo, Operation& op) {
  if (!op.operand(0).type().hasRank(2)) fail("its logits must be a matrix");
  const Extents samples = hlo.entriesOf(op.operand(1));
  if (samples.size() != 1 || (samples[0].isKnown() && samples[0].number < 0))
    fail("its num_samples must be a count");
  const Extents shape = {hlo.extentOf(op.operand(0), 0), samples[0]};
  const Dims sizes = knownSizes(shape);
  if (op.is(tf::Multinomial)) {
    const Value uniforms = drawnStandard(hlo, "UNIFORM", hlo.vectorOf(shape), DType::F32);
    uniforms.setType(uniforms.type().withShape(sizes));
    return sampledClasses(hlo, op, uniforms);
  }
  if (numElements(sizes) < 0) fail("the shape of its result must be known");
  return sampledClasses(
      hlo, op, hlo.reshape(Philox(hlo, op).uniforms(1, numElements(sizes), 0, DType::F64), sizes));
}

Value lowerStatelessUniform(const ArrayBuilder& hlo, Operation& op) {
  return asResult(
      hlo, op, Philox(hlo, op).uniforms(1, numElements(staticShapeOf(op)), 0, op.type().dtype()));
}

Value lowerStatelessNormal(const ArrayBuilder& hlo, Operation& op) {
  const int64_t count = numElements(staticShapeOf(op));
  return asResult(hlo, op, Philox(hlo, op).normals(1, count + count % 2, 0, op.type().dtype()));
}

// Each group of results has 64 blocks for each of them to draw from.
Value lowerStatelessTruncatedNormal(const ArrayBuilder& hlo, Operation& op) {
  const int64_t size = op.type().dtype() == DType::F64 ? 2 : 4;
  const int64_t groups = (numElements(staticShapeOf(op)) + size - 1) / size;
  return asResult(
      hlo, op,
      firstWithinBounds(
          hlo, Philox(hlo, op).normals(groups, kCandidates, 64 * size, op.type().dtype()), size));
}

// minval + bits % (maxval - minval), without signs
Value lowerStatelessIntegers(const ArrayBuilder& hlo, Operation& op) {
  const DType dtype = op.type().dtype();
  const DType unsignedType = bitWidth(dtype) == 64 ? DType::U64 : DType::U32;
  const int64_t count = numElements(staticShapeOf(op));
  const auto as = [&](Value x, DType to) {
    return hlo.builder().build(stablehlo::bitcast_convert, {x}, x.type().withElement(to));
  };
  Value bits =
      hlo.convert(Philox(hlo, op).bits(1, count, 0, unsignedType == DType::U64), unsignedType);
  if (op.isAnyOf({tf::StatelessRandomUniformInt, tf::StatelessRandomUniformIntV2})) {
    const auto bound = [&](size_t fromEnd) {
      return hlo.broadcastInDim(
          as(hlo.reshape(op.operand(op.numOperands() - fromEnd), {}), unsignedType), {1, count},
          {});
    };
    const Value least = bound(2);
    const Value range = hlo.make(stablehlo::subtract, {bound(1), least});
    bits = hlo.make(stablehlo::add, {least, hlo.make(stablehlo::remainder, {bits, range})});
  }
  return asResult(hlo, op, as(bits, dtype));
}

Values lowerKeyAndCounter(const ArrayBuilder& hlo, Operation& op) {
  Values results;
  if (op.numOperands() > 0) {
    const Philox generator(hlo, op);
    results = {generator.key(), generator.counter()};
  }
  if (!op.is(tf::StatelessRandomGetKeyCounter)) results.push_back(hlo.scalar(1, DType::I32));
  return results;
}

}  // namespace

void addRandomLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-random",
              {tf::RandomUniform, tf::RandomUniformInt, tf::RandomStandardNormal}, lowerRandom);
  addLowering(rewrites, "hlo-truncated-normal", {tf::TruncatedNormal}, lowerTruncatedNormal);
  addLowering(rewrites, "hlo-random-shuffle", {tf::RandomShuffle}, lowerRandomShuffle);
  addLowering(rewrites, "hlo-multinomial", {tf::Multinomial, tf::StatelessMultinomial},
              lowerMultinomial);
  addLowering(rewrites, "hlo-stateless-uniform",
              {tf::StatelessRandomUniform, tf::StatelessRandomUniformV2}, lowerStatelessUniform);
  addLowering(rewrites, "hlo-stateless-normal",
              {tf::StatelessRandomNormal, tf::StatelessRandomNormalV2}, lowerStatelessNormal);
  addLowering(rewrites, "hlo-stateless-truncated-normal",
              {tf::StatelessTruncatedNormal, tf::StatelessTruncatedNormalV2},
              lowerStatelessTruncatedNormal);
  addLowering(rewrites, "hlo-stateless-integers",
              {tf::StatelessRandomUniformInt, tf::StatelessRandomUniformIntV2,
               tf::StatelessRandomUniformFullInt, tf::StatelessRandomUniformFullIntV2},
              lowerStatelessIntegers);
  addLoweringOfResults(rewrites, "hlo-key-and-counter",
                       {tf::StatelessRandomGetKeyCounter, tf::StatelessRandomGetKeyCounterAlg,
                        tf::StatelessRandomGetAlg},
                       lowerKeyAndCounter);
}

}  // namespace mini::hlo
