#include "dialects/tfl/windows.h"

#include "dialects/tfl/ops.h"

namespace mini::tfl {

std::vector<kernels::Window> windowsOf(const Operation& op, DimsRef filter) {
  const auto window = [&](int64_t size, Identifier stride, Identifier dilation) {
    return kernels::Window{size, op.intAttr(stride), op.attr(dilation) ? op.intAttr(dilation) : 1};
  };
  const auto plane = [&](int64_t height, int64_t width) {
    return std::vector{window(height, attr::stride_h, attr::dilation_h_factor),
                       window(width, attr::stride_w, attr::dilation_w_factor)};
  };
  if (op.isAnyOf({average_pool_2d, max_pool_2d, l2_pool_2d})) {
    return plane(op.intAttr(attr::filter_height), op.intAttr(attr::filter_width));
  }
  const size_t rank = op.isAnyOf({conv_3d, conv_3d_transpose}) ? 5 : 4;
  if (filter.size() != rank) fail("the filter has rank {}, not {}", filter.size(), rank);
  std::vector<kernels::Window> windows = plane(filter[1], filter[2]);
  if (rank == 5) {
    windows.insert(windows.begin(), window(filter[0], attr::stride_d, attr::dilation_d_factor));
  }
  return windows;
}

bool padsToSame(const Operation& op) { return op.stringAttr(attr::padding) == "SAME"; }

}  // namespace mini::tfl
