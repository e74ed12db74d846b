// The reference kernels at their corners: signs, masks, splats, and what they refuse.
#include <doctest/doctest.h>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fake_quant.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/reduction.h"
#include "dialects/kernels/strided_slice.h"
#include "dialects/kernels/window.h"
#include "ir/support/allocator.h"

namespace mini::kernels {
namespace {

Tensor ints(DimsRef shape, DimsRef values) { return Tensor::ofInts(DType::I32, shape, values); }
Tensor matrix() { return ints({2, 3}, {1, 2, 3, 4, 5, 6}); }
Tensor real(double value) { return Tensor::scalar(DType::F32, value); }

TEST_CASE("integer arithmetic") {
  const Tensor x = ints({2}, {7, -7});
  CHECK(binary(Binary::Div, x, ints({}, {2})) == ints({2}, {3, -3}));
  CHECK(binary(Binary::FloorMod, x, ints({}, {-2})) == ints({2}, {-1, -1}));
  CHECK(binary(Binary::Add, ints({}, {INT32_MAX}), ints({}, {1})) == ints({}, {INT32_MIN}));
  CHECK_FALSE(binary(Binary::Div, x, ints({}, {0})));
  CHECK_FALSE(binary(Binary::Pow, x, ints({}, {-1})));
  CHECK_FALSE(binary(Binary::Add, x, matrix()));
}

TEST_CASE("float arithmetic, with and without a broadcast") {
  const Tensor row = Tensor::ofFloats(DType::F32, {2}, {1, 4});
  CHECK(binary(Binary::Div, real(2), row) == Tensor::ofFloats(DType::F32, {2}, {2, 0.5}));
  CHECK(binary(Binary::Sub, row, row.reshaped({2, 1})) ==
        Tensor::ofFloats(DType::F32, {2, 2}, {0, 3, -3, 0}));
}

TEST_CASE("rounding and casts") {
  CHECK(unary(Unary::Round, real(2.5)) == real(2));
  CHECK(cast(real(-2.9), DType::I32) == ints({}, {-2}));
  CHECK_FALSE(cast(real(3e9), DType::I32));
  CHECK(bitcast(real(1), DType::I32) == ints({}, {0x3f800000}));
}

TEST_CASE("splats stay splats, and the allocator decides how large the rest may grow") {
  const Dims huge = {1 << 20, 1 << 20};
  const Tensor ones = *fill(huge, real(1));
  CHECK(binary(Binary::Add, ones, ones)->isSplat());
  CHECK(transpose(ones, {1, 0})->isSplat());
  CHECK(concat({ones, ones}, 0)->isSplat());
  const AllocationLimit limit(1 << 20);
  CHECK(tile(matrix(), {1000, 1000})->bytes().isDeferred());
  CHECK_THROWS(pad(ones, {1, 0, 0, 0}));
  CHECK_THROWS(reduce(Reduction::Sum, ones, {0}, false));
}

TEST_CASE("reductions") {
  CHECK(reduce(Reduction::Sum, matrix(), {-1}, true) == ints({2, 1}, {6, 15}));
  CHECK(reduce(Reduction::Mean, matrix(), {0, 1}, false) == ints({}, {3}));
  CHECK(reduce(Reduction::Prod, ints({0}, {}), {0}, false) == ints({}, {1}));
  CHECK(argReduce(Reduction::Max, ints({3}, {1, 5, 5}), 0, DType::I32) == ints({}, {1}));
  CHECK(cumulate(Reduction::Sum, matrix(), 1, true, true) == ints({2, 3}, {5, 3, 0, 11, 6, 0}));
  CHECK(matMul(matrix(), matrix(), false, true) == ints({2, 2}, {14, 32, 32, 77}));
  CHECK_FALSE(matMul(matrix(), matrix()));
}

TEST_CASE("layout") {
  CHECK(reverse(matrix(), {1}) == ints({2, 3}, {3, 2, 1, 6, 5, 4}));
  CHECK(tile(ints({2}, {1, 2}), {2}) == ints({4}, {1, 2, 1, 2}));
  CHECK(pack({ints({2}, {1, 2}), ints({2}, {3})}, -1) == ints({2, 2}, {1, 3, 2, 3}));
  CHECK(split(matrix(), 1, {1, -1})[1] == ints({2, 2}, {2, 3, 5, 6}));
  CHECK(slice(matrix(), {1, 1}, {-1, 2}) == ints({1, 2}, {5, 6}));
  CHECK(pad(ints({1, 2}, {1, 2}), {1, 0, 0, 1}) == ints({2, 3}, {0, 0, 0, 1, 2, 0}));
  CHECK(mirrorPad(ints({3}, {1, 2, 3}), {2, 1}, false) == ints({6}, {3, 2, 1, 2, 3, 2}));
  CHECK(gather(matrix(), ints({2, 1}, {2, 0}), 1, 1) == ints({2, 1}, {3, 4}));
  CHECK(gatherNd(matrix(), ints({2}, {1, 0})) == ints({}, {4}));
  CHECK_FALSE(gather(matrix(), ints({}, {2})));
  CHECK(reverse(Tensor::ofStrings({2}, {"a", "bc"}), {0})->stringAt(0) == "bc");
}

TEST_CASE("strided slices") {
  // x[-1, None, ::-2]
  const SliceSpec spec = {{-1, 0, 0}, {0, 0, 0}, {1, 1, -2}, 4, 4, 0, 2, 1};
  CHECK(stridedSlice(matrix(), spec) == ints({1, 2}, {6, 4}));
  CHECK(resolveSlice({kDynamic, kDynamic, 7}, spec)->shape == Dims{1, kDynamic, 7});
  // x[..., 1:99]
  CHECK(stridedSlice(matrix(), {{0, 1}, {0, 99}, {1, 1}, 0, 0, 1}) == ints({2, 2}, {2, 3, 5, 6}));
  CHECK_FALSE(resolveSlice({2}, {{0}, {1}, {0}}));
}

TEST_CASE("ranges and one-hot") {
  CHECK(range(ints({}, {5}), ints({}, {0}), ints({}, {-2})) == ints({3}, {5, 3, 1}));
  CHECK_FALSE(range(real(0), real(1), real(-1)));
  CHECK(oneHot(ints({2}, {1, -1}), 2, ints({}, {9}), ints({}, {0}), 0) ==
        ints({2, 2}, {0, 0, 9, 0}));
}

TEST_CASE("fake quantization moves its range so that zero is on the grid") {
  CHECK(nudgeRange(-0.125F, 63.625F, 8, false)->zeroPoint == 1);
  CHECK(fakeQuant(real(0.3), real(-0.125), real(63.625), 8, false) == real(0.25));
  CHECK(fakeQuant(real(99), real(-0.125), real(63.625), 8, false) == real(63.5));
}

TEST_CASE("numbers that an integer type cannot hold") {
  CHECK(exactInts(DType::I32, {2}, {INT32_MIN, INT32_MAX}) == ints({2}, {INT32_MIN, INT32_MAX}));
  CHECK_FALSE(exactInts(DType::I32, {}, {int64_t{INT32_MAX} + 1}));
  CHECK(canHold(DType::U8, 255));
  CHECK_FALSE(canHold(DType::U8, -1));
  CHECK_FALSE(canHold(DType::F32, 0));
  CHECK_FALSE(argReduce(Reduction::Max, ints({40000}, {0}), 0, DType::I16));
}

TEST_CASE("an empty tensor whose other sizes overflow") {
  const Tensor empty = ints({0, 4, int64_t{1} << 62}, {});
  CHECK(reduce(Reduction::Sum, empty, {0, 2}, false) == ints({4}, {0}));
  CHECK(reverse(empty, {1, 2}) == empty);
}

TEST_CASE("windows") {
  CHECK(validOutputSize(10, {3, 2, 2}) == 3);
  CHECK_FALSE(validOutputSize(2, {5}));
  CHECK(samePadding(10, {3, 2}) == Padding{0, 1});
  CHECK(samePadding(kDynamic, {4}) == Padding{1, 2});
  CHECK_FALSE(samePadding(kDynamic, {3, 2}));
}

}  // namespace
}  // namespace mini::kernels
