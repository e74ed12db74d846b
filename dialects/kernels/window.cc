#include "dialects/kernels/window.h"

namespace mini::kernels {
namespace {

// How much of the input one placement of the window spans. Nothing for sizes that make no sense.
std::optional<int64_t> spanOf(Window window) {
  if (window.size < 1 || window.stride < 1 || window.dilation < 1) return std::nullopt;
  const int64_t gaps = numElements({window.size - 1, window.dilation});
  if (gaps < 0 || gaps == INT64_MAX) return std::nullopt;
  return gaps + 1;
}

}  // namespace

std::optional<int64_t> validOutputSize(int64_t input, Window window, Padding padding) {
  const bool hasDynamicWindow = window.size == kDynamic;
  if (hasDynamicWindow) window.size = 1;
  const auto span = spanOf(window);
  if (!span) return std::nullopt;
  if (input == kDynamic || hasDynamicWindow) return kDynamic;
  // As in TensorFlow, a window that overhangs by no more than a stride gives an empty output.
  int64_t room = input - *span;
  for (const int64_t extra : {padding.before, padding.after, window.stride}) {
    if (__builtin_add_overflow(room, extra, &room)) return std::nullopt;
  }
  if (room < 0) return std::nullopt;
  return room / window.stride;
}

std::optional<int64_t> sameOutputSize(int64_t input, int64_t stride) {
  if (stride < 1) return std::nullopt;
  if (input == kDynamic) return kDynamic;
  return input / stride + (input % stride != 0);
}

std::optional<Padding> samePadding(int64_t input, Window window) {
  const auto span = spanOf(window);
  if (!span || (input == kDynamic && window.stride != 1)) return std::nullopt;
  const int64_t coveredByLast = input > 0 ? (input - 1) % window.stride + 1 : 1;
  const int64_t total = std::max<int64_t>(*span - coveredByLast, 0);
  return Padding{total / 2, total - total / 2};
}

}  // namespace mini::kernels
