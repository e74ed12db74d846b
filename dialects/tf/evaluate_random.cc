// Random numbers, from the Philox generator (Salmon et al., 2011) as TensorFlow draws them. An op
// without a seed gets one from its name, so that a run can be repeated.
#include <numbers>

#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

class Philox {
 public:
  Philox(uint64_t key, uint64_t stream, uint64_t position)
      : key_(key), stream_(stream), position_(position) {}

  uint32_t next() {
    if (used_ == block_.size()) refill();
    return block_[used_++];
  }

  // In [0, 1): random bits behind a leading one, less one.
  double uniform(DType dtype) {
    if (dtype == DType::F64) {
      const uint64_t high = next() & 0xfffff;
      return static_cast<double>(high << 32 | next()) * 0x1p-52;
    }
    const int bits = dtype == DType::F16 ? 10 : dtype == DType::BF16 ? 7 : 23;
    return std::ldexp(next() & ((1U << bits) - 1), -bits);
  }

  // Box and Muller's pair.
  std::array<double, 2> normals(DType dtype) {
    if (dtype != DType::F64) dtype = DType::F32;
    const double radius = std::sqrt(-2 * std::log(std::max(uniform(dtype), 1e-7)));
    const double angle = 2 * std::numbers::pi * uniform(dtype);
    return {radius * std::sin(angle), radius * std::cos(angle)};
  }

 private:
  void refill() {
    const auto low = [](uint64_t x) { return static_cast<uint32_t>(x); };
    const auto high = [](uint64_t x) { return static_cast<uint32_t>(x >> 32); };
    block_ = {low(position_), high(position_), low(stream_), high(stream_)};
    for (uint32_t round = 0; round < 10; ++round) {
      const uint64_t a = uint64_t{0xD2511F53} * block_[0];
      const uint64_t b = uint64_t{0xCD9E8D57} * block_[2];
      block_ = {high(b) ^ block_[1] ^ (low(key_) + round * 0x9E3779B9), low(b),
                high(a) ^ block_[3] ^ (high(key_) + round * 0xBB67AE85), low(a)};
    }
    ++position_;
    used_ = 0;
  }

  uint64_t key_;
  uint64_t stream_;
  uint64_t position_;
  std::array<uint32_t, 4> block_ = {};
  size_t used_ = 4;
};

// Each run starts where the last one may at most have ended.
Philox generatorFor(Evaluation& e, int64_t count) {
  constexpr uint64_t kBlocksForEach = 256;
  auto key = static_cast<uint64_t>(e.op.intAttr(attr::seed));
  const auto stream = static_cast<uint64_t>(e.op.intAttr(attr::seed2));
  if (key == 0 && stream == 0)
    key = hashCombine(hashBytes(e.op.location().nodeName()), e.op.location().firstFile().line());
  auto& position = e.state<uint64_t>();
  return {key, stream, std::exchange(position, position + kBlocksForEach * count)};
}

void drawFloats(Evaluation& e, FunctionRef<void(Philox&, std::vector<double>&)> draw) {
  kernels::Output out(resultDType(e), shapeInput(e, 0));
  Philox generator = generatorFor(e, out.size());
  std::vector<double> drawn;
  for (int64_t i = 0; i < out.size(); drawn.clear()) {
    draw(generator, drawn);
    for (size_t j = 0; j < drawn.size() && i < out.size(); ++j) out.setFloat(i++, drawn[j]);
  }
  e.set(out.finish());
}

void drawNormals(Evaluation& e, double bound) {
  drawFloats(e, [&](Philox& generator, std::vector<double>& drawn) {
    for (const double x : generator.normals(resultDType(e))) {
      if (std::fabs(x) < bound) drawn.push_back(x);
    }
  });
}

}  // namespace

void evaluateRandomUniform(Evaluation& e) {
  const DType dtype = resultDType(e);
  drawFloats(e, [&](Philox& generator, std::vector<double>& drawn) {
    drawn.push_back(generator.uniform(dtype));
  });
}

void evaluateRandomStandardNormal(Evaluation& e) { drawNormals(e, INFINITY); }
void evaluateTruncatedNormal(Evaluation& e) { drawNormals(e, 2); }

void evaluateRandomUniformInt(Evaluation& e) {
  kernels::Output out(resultDType(e), shapeInput(e, 0));
  e.require(out.size() == 0 || e.integer(1) < e.integer(2));
  const auto low = static_cast<uint64_t>(e.integer(1));
  const uint64_t range = static_cast<uint64_t>(e.integer(2)) - low;
  Philox generator = generatorFor(e, out.size());
  for (int64_t i = 0; i < out.size(); ++i) {
    uint64_t bits = generator.next();
    if (resultDType(e) == DType::I64) bits |= uint64_t{generator.next()} << 32;
    out.setInt(i, static_cast<int64_t>(low + bits % range));
  }
  e.set(out.finish());
}

void evaluateMultinomial(Evaluation& e) {
  const Tensor& logits = e.dense(0);
  e.require(logits.rank() == 2 && logits.dim(1) > 0);
  const int64_t samples = e.integer(1);
  kernels::Output out(resultDType(e), {logits.dim(0), samples});
  Philox generator = generatorFor(e, (samples + 3) / 4 * 4 * logits.dim(0));
  std::vector<double> sums(logits.dim(1));
  for (int64_t row = 0; row < logits.dim(0); ++row) {
    double most = std::numeric_limits<double>::lowest();
    for (int64_t i = 0; i < logits.dim(1); ++i) {
      sums[i] = logits.floatAt(row * logits.dim(1) + i);
      if (std::isfinite(sums[i])) most = std::max(most, sums[i]);
    }
    double total = 0;
    for (double& sum : sums) sum = total += std::isfinite(sum) ? std::exp(sum - most) : 0;
    for (int64_t i = 0; i < samples; ++i) {
      const double drawn = generator.uniform(DType::F64) * total;
      out.setInt(row * samples + i,
                 std::upper_bound(sums.begin(), sums.end(), drawn) - sums.begin());
    }
  }
  e.set(out.finish());
}

}  // namespace mini::tf
