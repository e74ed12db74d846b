#include "dialects/kernels/fourier.h"

#include <bit>
#include <numbers>

#include "dialects/kernels/output.h"

namespace mini::kernels {
namespace {

using Complex = std::complex<double>;
using Signal = std::vector<Complex>;

// exp(-2 pi i part / whole), exact on the axes.
Complex turn(size_t part, size_t whole) {
  constexpr Complex kQuarters[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
  if (4 * part % whole == 0) return kQuarters[4 * part / whole % 4];
  return std::polar(1.0,
                    -2 * std::numbers::pi * static_cast<double>(part) / static_cast<double>(whole));
}

// A length other than a power of two becomes a convolution of such a length (Bluestein).
class Transform {
 public:
  explicit Transform(size_t length)
      : size_(std::has_single_bit(length) ? length : std::bit_ceil(2 * length)) {
    for (size_t i = 0; i < size_ / 2; ++i) turns_.push_back(turn(i, size_));
    if (size_ == length) return;
    filter_.resize(size_);
    for (size_t i = 0; i < length; ++i) {
      chirp_.push_back(turn(i * i % (2 * length), 2 * length));
      filter_[i] = filter_[(size_ - i) % size_] = std::conj(chirp_[i]);
    }
    applyToPowerOfTwo(filter_);
  }

  void apply(Signal& x) const {
    if (chirp_.empty()) return applyToPowerOfTwo(x);
    for (size_t i = 0; i < chirp_.size(); ++i) x[i] *= chirp_[i];
    x.resize(size_);
    applyToPowerOfTwo(x);
    for (size_t i = 0; i < size_; ++i) x[i] = std::conj(x[i] * filter_[i]);
    applyToPowerOfTwo(x);
    x.resize(chirp_.size());
    for (size_t i = 0; i < x.size(); ++i)
      x[i] = std::conj(x[i]) * chirp_[i] / static_cast<double>(size_);
  }

 private:
  void applyToPowerOfTwo(Signal& x) const {
    for (size_t i = 1, reversed = 0; i < size_; ++i) {
      size_t bit = size_ / 2;
      for (; (reversed & bit) != 0; bit /= 2) reversed ^= bit;
      reversed ^= bit;
      if (i < reversed) std::swap(x[i], x[reversed]);
    }
    for (size_t half = 1; half < size_; half *= 2) {
      for (size_t start = 0; start < size_; start += 2 * half) {
        for (size_t i = 0; i < half; ++i) {
          const Complex odd = x[start + half + i] * turns_[i * (size_ / 2 / half)];
          x[start + half + i] = x[start + i] - odd;
          x[start + i] += odd;
        }
      }
    }
  }

  size_t size_;
  Signal turns_;
  Signal chirp_;
  Signal filter_;
};

}  // namespace

Tensor fourierTransform(const Tensor& x, int64_t axis, bool isInverse) {
  Output out(DType::Complex128, x.shape());
  if (out.size() == 0) return out.finish();
  const AroundAxis around(x.shape(), axis);
  const Transform transform(around.size);
  Signal signal(around.size);
  for (int64_t line = 0; line < around.outer * around.inner; ++line) {
    const int64_t start = line / around.inner * around.size * around.inner + line % around.inner;
    for (int64_t i = 0; i < around.size; ++i) signal[i] = x.complexAt(start + i * around.inner);
    transform.apply(signal);
    // The inverse is the transform read backwards.
    for (int64_t i = 0; i < around.size; ++i) {
      out.setComplex(start + i * around.inner, isInverse ? signal[(around.size - i) % around.size] /
                                                               static_cast<double>(around.size)
                                                         : signal[i]);
    }
  }
  return out.finish();
}

}  // namespace mini::kernels
