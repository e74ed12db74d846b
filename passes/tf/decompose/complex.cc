// Computes on the real and imaginary parts of complex64 values. Each rewrite ends in a tf.Complex,
// which the next one looks through, so none is left where a model's results are real.
#include <bit>
#include <cmath>
#include <numbers>

#include "dialects/tfl/runtime.h"
#include "passes/tf/decompose/building_blocks.h"
#include "passes/tf/decompose/size_bounds.h"

namespace mini::decompose {
namespace {

// On a tf.Complex whose parts have one shape at run time. Those of any other may broadcast.
constexpr Identifier kHasEqualShapes = "_equal_shapes";

// On a tf.RFFT whose computed length is one that the kernel has.
constexpr Identifier kIsPowerOfTwo = "_power_of_two";

struct Parts {
  Term real;
  Term imag;
};

// Whether the target's kernel can transform that many points.
bool hasKernelFor(Operation& op, int64_t length) {
  return std::has_single_bit(static_cast<uint64_t>(length)) &&
         !op.context().extension<tfl::TargetRuntime>().isMicro();
}

bool isComplex64(Value x) { return x.type().dtype() == DType::Complex64; }

// Such a value is not worth keeping whole: no kernel makes it.
bool comesInParts(Value x) {
  const Operation* cast = x.producer(tf::Cast);
  return isComplex64(x) &&
         (x.producer(tf::Complex) || (cast && !isComplex(cast->operand(0).type().dtype())));
}

Parts partsOf(Builder& builder, Value x) {
  auto t = TensorBuilder::forTf(builder);
  if (const Operation* joined = x.producer(tf::Complex)) {
    Parts parts = {{builder, joined->operand(0)}, {builder, joined->operand(1)}};
    const bool areAlike = parts.real.type().isStatic() && parts.real.type() == parts.imag.type();
    if (areAlike || joined->attr(kHasEqualShapes)) return parts;
    const Term zeros(builder, t.add(t.fillLike(parts.real, 0), t.fillLike(parts.imag, 0)));
    return {parts.real + zeros, parts.imag + zeros};
  }
  if (comesInParts(x)) {
    const Value real = t.cast(x.producer()->operand(0), DType::F32);
    return {{builder, real}, {builder, t.fillLike(real, 0)}};
  }
  const Type type = x.type().withElement(DType::F32);
  return {{builder, builder.build(tf::Real, {x}, type)},
          {builder, builder.build(tf::Imag, {x}, type)}};
}

bool replaceWithParts(Rewriter& rewriter, Operation& op, Value real, Value imag) {
  return rewriter.replaceWith(op, tf::Complex, {real, imag}, {{kHasEqualShapes, rewriter.unit()}});
}

// Real, Imag, ComplexAbs, Angle, Cast of parts -> the same of real numbers
bool takeApart(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isComplex64(x) || !(comesInParts(x) || op.is(tf::Angle))) return false;
  if (op.is(tf::Cast) && !isFloat(op.type().dtype())) return false;
  const auto [real, imag] = partsOf(rewriter, x);
  if (op.is(tf::Imag)) return replaceRefining(rewriter, op, imag);
  if (op.is(tf::Angle)) return replaceRefining(rewriter, op, imag.apply(tf::Atan2, real));
  if (!op.is(tf::ComplexAbs)) return replaceRefining(rewriter, op, real.cast(op.type().dtype()));
  // Scaled by the larger part, so that the squares cannot overflow.
  const Term larger = real.apply(tf::Abs).apply(tf::Maximum, imag.apply(tf::Abs));
  const Term scale = larger.apply(tf::Maximum, larger.constant(1e-30));
  const Term squares = (real / scale).apply(tf::Square) + (imag / scale).apply(tf::Square);
  return replaceRefining(rewriter, op, scale * squares.apply(tf::Sqrt));
}

// Conj, Neg, Exp of a complex value -> Complex(...)
bool splitUnary(Operation& op, Rewriter& rewriter) {
  if (!isComplex64(op.result())) return false;
  const auto [real, imag] = partsOf(rewriter, op.operand(0));
  if (op.is(tf::Conj)) return replaceWithParts(rewriter, op, real, -imag);
  if (op.is(tf::Neg)) return replaceWithParts(rewriter, op, -real, -imag);
  const Term magnitude = real.apply(tf::Exp);
  return replaceWithParts(rewriter, op, magnitude * imag.apply(tf::Cos),
                          magnitude * imag.apply(tf::Sin));
}

// Add, Sub, Mul, Div of complex values -> Complex(...)
bool splitBinary(Operation& op, Rewriter& rewriter) {
  if (!isComplex64(op.result())) return false;
  const bool hasKernel = op.is(tf::Mul) && !op.operand(0).producer(tf::Complex) &&
                         !op.operand(1).producer(tf::Complex);
  if (hasKernel) return false;
  const auto [a, b] = partsOf(rewriter, op.operand(0));
  const auto [c, d] = partsOf(rewriter, op.operand(1));
  if (op.is(tf::Mul)) return replaceWithParts(rewriter, op, a * c - b * d, a * d + b * c);
  if (op.is(tf::Sub)) return replaceWithParts(rewriter, op, a - c, b - d);
  if (op.isAnyOf({tf::Add, tf::AddV2})) return replaceWithParts(rewriter, op, a + c, b + d);
  // Scaled by the larger part, so that the squares stay in range.
  const Term scale = c.apply(tf::Abs).apply(tf::Maximum, d.apply(tf::Abs));
  const Term p = c / scale;
  const Term q = d / scale;
  const Term norm = c * p + d * q;
  return replaceWithParts(rewriter, op, (a * p + b * q) / norm, (b * p - a * q) / norm);
}

// A linear op that moves or adds elements -> the same on each part
bool splitLinear(Operation& op, Rewriter& rewriter) {
  if (!isComplex64(op.result())) return false;
  const bool hasKernel = op.isAnyOf({tf::Reshape, tf::ExpandDims, tf::Squeeze});
  if (hasKernel && !op.operand(0).producer(tf::Complex)) return false;
  Values reals = op.operands().toVector();
  Values imags = reals;
  for (size_t i = 0; i < reals.size(); ++i) {
    if (!isComplex64(reals[i])) continue;
    const Parts parts = partsOf(rewriter, reals[i]);
    reals[i] = parts.real;
    imags[i] = parts.imag;
  }
  const Type type = op.type().withElement(DType::F32);
  const Value real = rewriter.build(op.def(), reals, type, op.attributes());
  const Value imag = rewriter.build(op.def(), imags, type, op.attributes());
  return replaceWithParts(rewriter, op, real, imag);
}

// A Fourier transform of `length` points along the last axis, as a product with a matrix.
class Transform {
 public:
  // Larger matrices would outweigh most models.
  static constexpr int64_t kLongest = 4096;

  Transform(int64_t length, int64_t inputs, int64_t outputs)
      : length_(length), inputs_(inputs), outputs_(outputs) {}

  bool isPractical(const Operation& op) const {
    return length_ > 0 && inputs_ > 0 &&
           isWithinBound(op, "length", std::max(length_, inputs_), kLongest);
  }

  // y[k] = sum over n of x[n] * weight(n) * cos(2 pi n k / length), or the same with sin
  Term cosines(Term x, FunctionRef<double(int64_t)> weight) const {
    return apply(x, weight, false);
  }
  Term sines(Term x, FunctionRef<double(int64_t)> weight) const { return apply(x, weight, true); }

 private:
  Term apply(Term x, FunctionRef<double(int64_t)> weight, bool isSine) const {
    std::vector<double> wave;
    for (int64_t step = 0; step < length_; ++step) {
      const double angle = 2 * std::numbers::pi * step / length_;
      wave.push_back(isSine ? std::sin(angle) : std::cos(angle));
    }
    std::vector<double> matrix;
    for (int64_t n = 0; n < inputs_; ++n) {
      for (int64_t k = 0; k < outputs_; ++k) matrix.push_back(weight(n) * wave[n * k % length_]);
    }
    return x.times(Tensor::ofFloats(DType::F32, {inputs_, outputs_}, matrix));
  }

  int64_t length_;
  int64_t inputs_;
  int64_t outputs_;
};

// RFFT(x, n) -> x @ cosines - i x @ sines, where no kernel can do it
bool multiplyOutRfft(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  const int64_t length = constantInt(op.operand(1)).value_or(0);
  const Transform transform(length, x.type().dim(-1), length / 2 + 1);
  if (!isComplex64(op.result()) || (length > 1 && hasKernelFor(op, length))) return false;
  if (!transform.isPractical(op)) return false;
  const Term real = transform.cosines(x, [&](int64_t n) { return n < length ? 1.0 : 0.0; });
  const Term imag = transform.sines(x, [&](int64_t n) { return n < length ? -1.0 : 0.0; });
  return replaceWithParts(rewriter, op, real, imag);
}

// The Hartley transform of `x`, padded to a length that is a power of two. It is real, and is its
// own inverse but for a factor of that length.
Term hartley(Term x, Size length) {
  TensorBuilder t = x.builder();
  const int64_t last = x.type().rank() - 1;
  Dims shape = x.type().shape().toVector();
  shape.back() = kDynamic;
  const Value spectrum = t.builder().build(tf::RFFT, {x, t.shape({length})},
                                           t.builder().tensorType(shape, DType::Complex64),
                                           {{kIsPowerOfTwo, t.builder().unit()}});
  const auto [real, imag] = partsOf(t.builder(), spectrum);
  const Value mirrored = t.sliceAxis(real + imag, last, 1, t.difference(t.quotient(length, 2), 1));
  return x.with(t.concat({real - imag, t.reverse(mirrored, last)}, last));
}

// RFFT(x, n) of a computed or a great length -> Bluestein's convolution with a chirp, by transforms
// whose length is a power of two. A complex result of the model cannot be put together from parts.
bool convolveWithChirp(Operation& op, Rewriter& rewriter) {
  Term x(rewriter, op.operand(0));
  const int64_t last = x.type().rank() - 1;
  const std::optional<int64_t> known = constantInt(op.operand(1));
  if (!isComplex64(op.result()) || last < 0 || op.attr(kIsPowerOfTwo) || !hasKernelFor(op, 2) ||
      (known && (*known < 1 || hasKernelFor(op, *known)))) {
    return false;
  }
  for (const Use& use : op.result().uses()) {
    if (use.user().has(Trait::Terminator)) return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Size length = sizeFrom(t, op.operand(1));
  const Term period = x.with(t.asScalar(t.product(length, 2)));
  Dims powers;
  for (int bit = 2; bit <= 30; ++bit) powers.push_back(int64_t{1} << bit);
  const Term candidates = x.with(t.ints(powers));
  const Term enough =
      where(candidates.compare(tf::Less, period), candidates.constant(powers.back()), candidates);
  const Size padded(t.reduce(tf::Min, enough, {0}, true));

  const Term places = x.with(t.iota(padded));
  const Term distance =
      places.apply(tf::Minimum, x.with(t.asScalar(padded)) - places).cast(DType::I64);
  const Term angle =
      (distance * distance).apply(tf::FloorMod, period.cast(DType::I64)).cast(DType::F32) *
      (2 * std::numbers::pi / period.cast(DType::F32));
  const Parts chirp = {angle.apply(tf::Cos), angle.apply(tf::Sin)};
  const auto first = [&](Term y, Size count) {
    return y.with(t.sliceAxis(y, y.type().rank() - 1, 0, count));
  };
  x = first(x.with(t.padAxis(x, last, 0, length)), length);
  // The chirp is even, so a convolution with it is a plain product of Hartley transforms.
  const Term a = hartley(x * first(chirp.real, length), padded);
  const Term b = hartley(x * -first(chirp.imag, length), padded);
  const Term scale = x.with(t.asScalar(padded)).cast(DType::F32);
  const Term c = hartley(chirp.real, padded) / scale;
  const Term d = hartley(chirp.imag, padded) / scale;
  const Size bins = t.sum(t.quotient(length, 2), 1);
  const Term real = first(hartley(a * c - b * d, padded), bins);
  const Term imag = first(hartley(a * d + b * c, padded), bins);
  const Parts turn = {first(chirp.real, bins), first(chirp.imag, bins)};
  return replaceWithParts(rewriter, op, real * turn.real + imag * turn.imag,
                          imag * turn.real - real * turn.imag);
}

// IRFFT(x, n) -> real @ cosines - imag @ sines, in which a bin also stands for its mirror image
bool multiplyOutIrfft(Operation& op, Rewriter& rewriter) {
  const int64_t length = constantInt(op.operand(1)).value_or(0);
  const Transform transform(length, op.operand(0).type().dim(-1), length);
  if (!isComplex64(op.operand(0)) || !transform.isPractical(op)) return false;
  const auto weight = [&](int64_t bin) {
    if (2 * bin > length) return 0.0;
    return (bin == 0 || 2 * bin == length ? 1.0 : 2.0) / length;
  };
  const auto [real, imag] = partsOf(rewriter, op.operand(0));
  const Term even = transform.cosines(real, weight);
  return replaceRefining(rewriter, op, even - transform.sines(imag, weight));
}

// FFT(x), IFFT(x) -> x @ (cosines -+ i sines)
bool multiplyOutFft(Operation& op, Rewriter& rewriter) {
  const int64_t length = op.operand(0).type().dim(-1);
  const Transform transform(length, length, length);
  if (!isComplex64(op.result()) || !transform.isPractical(op)) return false;
  const bool isInverse = op.is(tf::IFFT);
  const auto scale = [&](int64_t /*n*/) { return isInverse ? 1.0 / length : 1.0; };
  const auto turn = [&](int64_t n) { return isInverse ? scale(n) : -1.0; };
  const auto [a, b] = partsOf(rewriter, op.operand(0));
  const Term real = transform.cosines(a, scale) - transform.sines(b, turn);
  const Term imag = transform.cosines(b, scale) + transform.sines(a, turn);
  return replaceWithParts(rewriter, op, real, imag);
}

// FFT or IFFT along the last axis but one.
Value transformColumns(Builder& builder, const OpDef& def, Value x) {
  auto t = TensorBuilder::forTf(builder);
  const int64_t last = x.type().rank() - 1;
  return t.moveAxis(t.unary(def, t.moveAxis(x, last - 1, last)), last, last - 1);
}

// FFT2D, IFFT2D -> a transform of the rows, then one of the columns
bool separateFft2d(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isComplex64(x) || x.type().rank() < 2) return false;
  const OpDef& def = op.is(tf::FFT2D) ? tf::FFT : tf::IFFT;
  const Value rows = TensorBuilder::forTf(rewriter).unary(def, x);
  return replaceRefining(rewriter, op, transformColumns(rewriter, def, rows));
}

// IRFFT2D, and RFFT2D of lengths that the kernel lacks -> likewise
bool separateRealFft2d(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const Dims lengths = constantInts(op.operand(1)).value_or(Dims());
  const bool isInverse = op.is(tf::IRFFT2D);
  if (!isComplex64(isInverse ? x : op.result()) || !op.type().hasRank(x.type().rank()) ||
      lengths.size() != 2 || lengths[0] < 1 || x.type().dim(-2) == kDynamic) {
    return false;
  }
  // With a last length of 1, the kernel accepts its operands and gives wrong numbers.
  if (!isInverse && hasKernelFor(op, lengths[0]) && hasKernelFor(op, lengths[1]) &&
      lengths[1] > 1) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const int64_t axis = x.type().rank() - 2;
  x = t.padAxis(x, axis, 0, std::max<int64_t>(lengths[0] - x.type().dim(axis), 0));
  if (x.type().dim(axis) != lengths[0]) x = t.sliceAxis(x, axis, 0, lengths[0]);
  const Value length = t.ints({lengths[1]});
  if (isInverse) {
    return rewriter.replaceWith(op, tf::IRFFT, {transformColumns(rewriter, tf::IFFT, x), length});
  }
  const Value rows = rewriter.build(tf::RFFT, {x, length}, op.type());
  return replaceRefining(rewriter, op, transformColumns(rewriter, tf::FFT, rows));
}

}  // namespace

void addComplexDecompositions(RewriteSet& rewrites) {
  rewrites.add("take-complex-apart", {tf::Real, tf::Imag, tf::ComplexAbs, tf::Angle, tf::Cast},
               takeApart);
  rewrites.add("split-complex-unary", {tf::Conj, tf::Neg, tf::Exp}, splitUnary);
  rewrites.add("split-complex-binary", {tf::Add, tf::AddV2, tf::Sub, tf::Mul, tf::Div, tf::RealDiv},
               splitBinary);
  rewrites.add("split-complex-linear",
               {tf::ConcatV2, tf::ExpandDims, tf::GatherV2, tf::Mean, tf::Pack, tf::Pad,
                tf::Reshape, tf::ReverseV2, tf::SelectV2, tf::Slice, tf::Squeeze, tf::StridedSlice,
                tf::Sum, tf::Tile, tf::Transpose},
               splitLinear);
  rewrites.add("separate-fft-2d", {tf::FFT2D, tf::IFFT2D}, separateFft2d);
  rewrites.add("separate-real-fft-2d", {tf::RFFT2D, tf::IRFFT2D}, separateRealFft2d);
  rewrites.add("multiply-out-rfft", {tf::RFFT}, multiplyOutRfft);
  rewrites.add("convolve-with-chirp", {tf::RFFT}, convolveWithChirp);
  rewrites.add("multiply-out-irfft", {tf::IRFFT}, multiplyOutIrfft);
  rewrites.add("multiply-out-fft", {tf::FFT, tf::IFFT}, multiplyOutFft);
}

}  // namespace mini::decompose
