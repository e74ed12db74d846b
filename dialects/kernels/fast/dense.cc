#include "dialects/kernels/fast/dense.h"

#include "ir/support/allocator.h"

namespace mini::kernels::fast {
namespace {

constexpr size_t kCacheLine = 64;

}  // namespace

Tensor stored(const Tensor& x) {
  Tensor whole = x.isSplat() && x.size() != 1 ? x.expanded() : x;
  const size_t width = std::max<size_t>(byteSize(x.dtype()), 1);
  if (reinterpret_cast<uintptr_t>(whole.bytes().data()) % width == 0) return whole;
  return {x.dtype(), x.shape(), Buffer::copyOf(whole.bytes().view())};
}

Fresh::Fresh(DType dtype, DimsRef shape) {
  const size_t size = storageSize(dtype, shape);
  size_t skipped = 0;
  const Buffer room = Buffer::filled(size + 2 * kCacheLine, [&](char* start) {
    skipped = -reinterpret_cast<uintptr_t>(start) % kCacheLine;
    data_ = start + skipped;
    std::memset(data_ + size, 0, kCacheLine);
  });
  tensor_ = Tensor(dtype, shape, room.slice(skipped, size));
}

void Fresh::clear() { std::memset(data_, 0, tensor_.bytes().size()); }

Tensor partAt(const Tensor& x, int64_t index) {
  const size_t size = x.bytes().size() / x.dim(0);
  return {x.dtype(), x.shape().dropFirst(), x.bytes().slice(index * size, size)};
}

}  // namespace mini::kernels::fast
