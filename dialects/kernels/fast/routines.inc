// The routines of routines.h. Beside vectors.inc, the including file defines kPanelVectors and:
//
//   Floats multiplyAdd(Floats x, Floats y, Floats sum)
//   Words multiplyAdd(Words x, Words y, Words sum)    of both 16-bit halves of each word
//   Ints roundedHighProduct(Ints x, Ints y)           (x * y + 2^30) >> 31, for y >= 0
//   Ints loadShorts(const void*), loadBytes(const void*)
//
// Structs are copied first, since a store through a char pointer might change the original.

constexpr int64_t kVectorBytes = kLanes * kWord;
constexpr int64_t kPanelColumns = kPanelVectors * kLanes;

// ---- Products

// kVectors vectors from that column on, of those rows, kRows at a time. All the sums stay in
// registers. Meanwhile the next panel is fetched, so that its first rows need not wait for it.
template <typename Vector, int kRows, int kVectors>
MINI_VECTOR void multiplyTiles(const PanelProduct& original, int64_t firstRow, int64_t endRow,
                               int64_t column) {
  const PanelProduct product = original;
  const int64_t storedBytes = std::min(product.numColumns - column, kVectors * kLanes) * kWord;
  const char* fetched = product.nextPanel;
  const int64_t fetchStep = kPanelColumns * kWord / ((endRow - firstRow + kRows - 1) / kRows);
  for (; firstRow < endRow; firstRow += kRows) {
    Vector sums[kRows][kVectors];
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kVectors; ++i) {
      const int v = i % kVectors;
      sums[i / kVectors][v] = load<Vector>(product.bias + column * kWord + v * kVectorBytes);
    }
    const char* panel = product.panel + column * kWord;
    const char* const* rows = product.rows + firstRow;
    for (const int64_t offset : product.runOffsets) {
      const int64_t end = offset + product.runWords * kWord;
      for (int64_t k = offset; k != end; k += kWord, panel += kPanelColumns * kWord) {
        __builtin_prefetch(fetched, 0, 2);
        fetched += fetchStep;
#pragma GCC unroll 24
        for (int i = 0; i < kRows * kVectors; ++i) {
          const int row = i / kVectors;
          const int v = i % kVectors;
          sums[row][v] = multiplyAdd(repeat<Vector>(rows[row] + k),
                                     load<Vector>(panel + v * kVectorBytes), sums[row][v]);
        }
      }
    }
    char* out = product.out + firstRow * product.outStride + column * kWord;
    const int64_t numRows = std::min<int64_t>(kRows, endRow - firstRow);
    const bool isWhole = numRows == kRows && storedBytes == kVectors * kVectorBytes;
    char edge[kRows][kVectors * kVectorBytes];
    char* const tile = isWhole ? out : edge[0];
    const int64_t stride = isWhole ? product.outStride : kVectors * kVectorBytes;
#pragma GCC unroll 24
    for (int i = 0; i < kRows * kVectors; ++i) {
      const int row = i / kVectors;
      const int v = i % kVectors;
      store(tile + row * stride + v * kVectorBytes, clamp(sums[row][v], product.bounds));
    }
    for (int64_t row = 0; !isWhole && row < numRows; ++row) {
      std::memcpy(out + row * product.outStride, edge[row], storedBytes);
    }
  }
}

template <typename Vector>
MINI_VECTOR void multiply(const PanelProduct& product) {
  const int64_t rows = product.numRows;
  if (product.numColumns <= kPanelColumns - kLanes) {
    for (int64_t column = 0; column < product.numColumns; column += kLanes) {
      multiplyTiles<Vector, kTileRows, 1>(product, 0, rows, column);
    }
    return;
  }
  const int64_t tiled = rows % kTileRows == 1 ? rows - 1 : rows;
  if (tiled > 0) multiplyTiles<Vector, kTileRows, kPanelVectors>(product, 0, tiled, 0);
  if (tiled < rows) multiplyTiles<Vector, 1, kPanelVectors>(product, tiled, rows, 0);
}

// ---- Windows

template <typename Vector>
MINI_VECTOR_INLINE Vector loadInput(const char* input, int64_t channel) {
  if constexpr (std::is_same_v<Vector, Floats>) {
    return load<Floats>(input + channel * kWord);
  } else {
    return Words(loadShorts(input + channel * sizeof(int16_t)));
  }
}

MINI_VECTOR_INLINE Floats larger(Floats x, Floats y) { return greater(x, y); }
MINI_VECTOR_INLINE Words larger(Words x, Words y) { return Words(greater(Ints(x), Ints(y))); }

// kOutputs outputs at once, which share the loads of the weights. The last vector of channels
// overlaps the one before it.
template <typename Vector, int kOutputs>
MINI_VECTOR_INLINE void slideOutputs(const WindowRun& run, int64_t first) {
  for (int64_t next = 0; next < run.channels; next += kLanes) {
    const int64_t channel = std::min(next, std::max<int64_t>(run.channels - kLanes, 0));
    const char* input = run.input + first * run.inputStep;
    Vector sums[kOutputs];
#pragma GCC unroll 8
    for (int i = 0; i < kOutputs; ++i) sums[i] = load<Vector>(run.bias + channel * kWord);
    if (run.weights) {
      for (const WindowRun::Tap tap : run.taps) {
        const auto weights = load<Vector>(run.weights + tap.weights + channel * kWord);
#pragma GCC unroll 8
        for (int i = 0; i < kOutputs; ++i) {
          const auto x = loadInput<Vector>(input + i * run.inputStep + tap.input, channel);
          sums[i] = multiplyAdd(x, weights, sums[i]);
        }
      }
    } else {
      for (const WindowRun::Tap tap : run.taps) {
#pragma GCC unroll 8
        for (int i = 0; i < kOutputs; ++i) {
          const auto x = loadInput<Vector>(input + i * run.inputStep + tap.input, channel);
          sums[i] = larger(x, sums[i]);
        }
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kOutputs; ++i) {
      char* out = run.out + ((first + i) * run.channels + channel) * kWord;
      const Vector result = clamp(sums[i], run.bounds);
      if (kOutputs > 1 || run.channels >= kLanes) {
        store(out, result);
      } else {
        std::memcpy(out, &result, run.channels * kWord);
      }
    }
  }
}

// With fewer than kLanes channels it reads a whole vector, for which its caller leaves room.
template <typename Vector>
MINI_VECTOR void slide(const WindowRun& original) {
  constexpr int kAtOnce = 5;
  const WindowRun run = original;
  if (run.numOutputs < kAtOnce || run.channels < kLanes) {
    for (int64_t first = 0; first < run.numOutputs; ++first) slideOutputs<Vector, 1>(run, first);
    return;
  }
  for (int64_t first = 0; first < run.numOutputs; first += kAtOnce) {
    slideOutputs<Vector, kAtOnce>(run, std::min(first, run.numOutputs - kAtOnce));
  }
}

// ---- Element by element. Each loop takes whole vectors, and a rest goes through a padded copy.

template <typename Vector>
MINI_VECTOR_INLINE Vector combined(Combination op, Vector x, Vector y) {
  if (op == Combination::Add) return x + y;
  if (op == Combination::Mul) return x * y;
  if (op == Combination::Sub) return x - y;
  if constexpr (std::is_same_v<Vector, Floats>) {
    if (op == Combination::Div) return x / y;
    if (op == Combination::Maximum) return greater(x, y);
    if (op == Combination::Minimum) return lesser(x, y);
    if (op == Combination::Prelu) return x >= 0 ? x : x * y;
  }
  return (x - y) * (x - y);
}

template <typename Vector>
MINI_VECTOR_INLINE void combineVectors(Combination op, const CombinedRun& run, int64_t bytes) {
  char repeated[2][kVectorBytes];
  store(repeated[0], repeat<Vector>(run.x));
  store(repeated[1], repeat<Vector>(run.y));
  const char* x = run.repeatsX ? repeated[0] : run.x;
  const char* y = run.repeatsY ? repeated[1] : run.y;
  const int64_t xStep = run.repeatsX ? 0 : kVectorBytes;
  const int64_t yStep = run.repeatsY ? 0 : kVectorBytes;
  for (int64_t at = 0; at < bytes; at += kVectorBytes, x += xStep, y += yStep) {
    store(run.out + at, clamp(combined(op, load<Vector>(x), load<Vector>(y)), run.bounds));
  }
}

template <typename Vector>
MINI_VECTOR void combine(const CombinedRun& original) {
  const CombinedRun run = original;
  if (run.count == 0) return;
  const int64_t whole = run.count / kLanes * kVectorBytes;
  // The common ones get a loop of their own, without a choice in it.
  switch (std::is_same_v<Vector, Floats> ? run.op : Combination::Prelu) {
    case Combination::Add: combineVectors<Vector>(Combination::Add, run, whole); break;
    case Combination::Sub: combineVectors<Vector>(Combination::Sub, run, whole); break;
    case Combination::Mul: combineVectors<Vector>(Combination::Mul, run, whole); break;
    case Combination::Maximum: combineVectors<Vector>(Combination::Maximum, run, whole); break;
    case Combination::Minimum: combineVectors<Vector>(Combination::Minimum, run, whole); break;
    default: combineVectors<Vector>(run.op, run, whole);
  }
  const int64_t rest = run.count * kWord - whole;
  if (rest == 0) return;
  auto x = repeat<Vector>(run.x);
  auto y = repeat<Vector>(run.y);
  if (!run.repeatsX) std::memcpy(&x, run.x + whole, rest);
  if (!run.repeatsY) std::memcpy(&y, run.y + whole, rest);
  const Vector result = clamp(combined(run.op, x, y), run.bounds);
  std::memcpy(run.out + whole, &result, rest);
}

// exp(x) = 2^exponent * (1 + fraction), good to the last place or two.
struct Exponential {
  Ints exponent;
  Floats fraction;
};

MINI_VECTOR_INLINE Exponential splitExponential(Floats x) {
  constexpr float kRounder = 0x1.8p23F;  // a sum with it has a whole number in its low bits
  constexpr float kLn2High = 0x1.62e4p-1F;
  constexpr float kLn2Low = 0x1.7f7d1cp-20F;
  x = clamp(x, {-110, 110});
  const Floats rounded = x * 1.44269504F + kRounder;
  const Floats n = rounded - kRounder;
  const Floats r = x - n * kLn2High - n * kLn2Low;
  Floats series = Floats{} + 1.0F / 5040;
#pragma GCC unroll 5
  for (const float factorial : {720.0F, 120.0F, 24.0F, 6.0F, 2.0F}) {
    series = multiplyAdd(series, r, Floats{} + 1 / factorial);
  }
  return {Ints(Words(rounded) - Words(Floats{} + kRounder)), multiplyAdd(series, r * r, r)};
}

MINI_VECTOR_INLINE Floats powerOfTwo(Ints exponent) {
  return Floats((Words(exponent) + 127) << 23);
}

// In two steps, since the whole power may lie outside the range of floats.
MINI_VECTOR_INLINE Floats exponential(Floats x) {
  const auto [exponent, fraction] = splitExponential(x);
  return (fraction + 1) * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));
}

// For x <= 0.
MINI_VECTOR_INLINE Floats exponentialMinusOne(Floats x) {
  const auto [exponent, fraction] = splitExponential(clamp(x, {-30, 0}));
  const Floats power = powerOfTwo(exponent);
  return multiplyAdd(power, fraction, power - 1);
}

// To the nearest whole number, and a half to the even one. From 2^23 on, all floats are whole.
MINI_VECTOR_INLINE Floats nearestWhole(Floats x) {
  const Words sign = Words(x) & 0x80000000;
  const auto size = Floats(Words(x) ^ sign);
  return size < 0x1p23F ? Floats(Words(size + 0x1p23F - 0x1p23F) | sign) : x;
}

MINI_VECTOR_INLINE Floats curved(Curve curve, Floats x) {
  switch (curve) {
    case Curve::Identity: break;
    case Curve::Exp: return exponential(x);
    case Curve::Logistic: {
      const Floats e = exponential(x < 0 ? x : -x);
      return (x < 0 ? e : Floats{} + 1) / (e + 1);
    }
    case Curve::Tanh: {
      const Floats e = exponentialMinusOne(2 * (x < 0 ? x : -x));
      return (x < 0 ? e : -e) / (e + 2);
    }
    case Curve::Elu: return x < 0 ? exponentialMinusOne(x) : x;
    case Curve::HardSwish: return x * clamp(x + 3, {0, 6}) / 6;
    case Curve::Floor: {
      const Floats nearest = nearestWhole(x);
      return nearest > x ? nearest - 1 : nearest;
    }
    case Curve::Round: return nearestWhole(x);
  }
  return x;
}

MINI_VECTOR void applyCurve(Curve curve, const float* in, float* out, int64_t count,
                            Bounds bounds) {
  const int64_t whole = count - count % kLanes;
  for (int64_t at = 0; at < whole; at += kLanes) {
    store(out + at, clamp(curved(curve, load<Floats>(in + at)), bounds));
  }
  if (whole == count) return;
  float rest[kLanes] = {};
  std::copy(in + whole, in + count, rest);
  applyCurve(curve, rest, rest, kLanes, bounds);
  std::copy_n(rest, count - whole, out + whole);
}

MINI_VECTOR_INLINE Ints loadAs(DType dtype, const char* from, int64_t index) {
  if (dtype == DType::I32) return load<Ints>(from + index * 4);
  if (dtype == DType::I16) return loadShorts(from + index * 2);
  const Ints bytes = loadBytes(from + index);
  return dtype == DType::U8 ? bytes & 0xff : bytes;
}

MINI_VECTOR_INLINE void storeAs(DType dtype, char* to, int64_t index, Ints values) {
  if (dtype == DType::I32) return store(to + index * 4, values);
  const Shorts shorts = __builtin_convertvector(values, Shorts);
  if (dtype == DType::I16) return store(to + index * 2, shorts);
  store(to + index, __builtin_convertvector(shorts, Bytes));
}

MINI_VECTOR_INLINE Floats fromHalves(Words halves) {
  constexpr uint32_t kExponent = 0x1f << 23;
  constexpr uint32_t kMoreBias = (127 - 15) << 23;
  const Words moved = (halves & 0x7fff) << 13;
  const Words exponent = moved & kExponent;
  const auto subnormal = Words(Floats(moved + (kMoreBias + (1 << 23))) - 0x1p-14F);
  const Words normal = exponent == kExponent ? moved + 2 * kMoreBias : moved + kMoreBias;
  return Floats((exponent == 0 ? subnormal : normal) | (halves & 0x8000) << 16);
}

MINI_VECTOR void widen(DType dtype, const char* in, char* out, int64_t count) {
  const auto width = static_cast<int64_t>(byteSize(dtype));
  const int64_t whole = count - count % kLanes;
  for (int64_t at = 0; at < whole; at += kLanes) {
    Ints x = loadAs(width == 2 ? DType::I16 : dtype, in, at);
    if (dtype == DType::U16) x &= 0xffff;
    store(out + at * kWord, dtype == DType::F16    ? fromHalves(Words(x))
                            : dtype == DType::BF16 ? Floats(Words(x) << 16)
                                                   : __builtin_convertvector(x, Floats));
  }
  if (whole == count) return;
  char padded[kVectorBytes] = {};
  std::memcpy(padded, in + whole * width, (count - whole) * width);
  widen(dtype, padded, padded, kLanes);
  std::memcpy(out + whole * kWord, padded, (count - whole) * kWord);
}

// A comparison gives -1 where it holds.
MINI_VECTOR_INLINE Ints rescaled(Ints x, Ints mantissa, Ints exponent) {
  const Ints left = greater(exponent, Ints{});
  const Ints right = left - exponent;
  const Ints high = roundedHighProduct(Ints(Words(x) << Words(left)), mantissa);
  const Ints mask = Ints(((Words{} + 1) << Words(right)) - 1);
  return (high >> right) - ((high & mask) > (mask >> 1) - (high < 0));
}

// `phase` is the place of the first element in the tables.
MINI_VECTOR void rescaleFrom(const RescaledRun& original, int64_t phase) {
  const RescaledRun run = original;
  const int64_t whole = run.count - run.count % kLanes;
  for (int64_t at = 0; at < whole; at += kLanes) {
    Ints x = Ints(Words(loadAs(run.inType, run.in, at)) + load<Words>(run.offsets + phase));
    if (run.mantissas) {
      x = rescaled(Ints(Words(x) << run.headroom), load<Ints>(run.mantissas + phase), load<Ints>(run.exponents + phase));
    }
    x = Ints(Words(x) + static_cast<uint32_t>(run.zeroPoint));
    storeAs(run.outType, run.out, at, lesser(greater(x, Ints{} + run.min), Ints{} + run.max));
    phase = phase + kLanes == run.period ? 0 : phase + kLanes;
  }
  if (whole == run.count) return;
  char padded[kVectorBytes] = {};
  const size_t inWidth = byteSize(run.inType);
  const size_t outWidth = byteSize(run.outType);
  std::memcpy(padded, run.in + whole * inWidth, (run.count - whole) * inWidth);
  RescaledRun rest = run;
  rest.in = rest.out = padded;
  rest.count = kLanes;
  rescaleFrom(rest, phase);
  std::memcpy(run.out + whole * outWidth, padded, (run.count - whole) * outWidth);
}

void rescale(const RescaledRun& run) { rescaleFrom(run, 0); }

constexpr Routines routinesNamed(std::string_view name) {
  return {name,         kPanelColumns,   multiply<Floats>, multiply<Words>, slide<Floats>,
          slide<Words>, combine<Floats>, combine<Words>,   applyCurve,      rescale,
          widen};
}
