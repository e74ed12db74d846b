// The path of the weights: vector transposes against the portable one, and deferred views.
#include <doctest/doctest.h>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/strided_view.h"
#include "dialects/kernels/transpose_matrix.h"
#include "ir/support/allocator.h"
#include "ir/support/threads.h"

namespace mini::kernels {
namespace {

// 1, 2, 3, ... as f32.
Tensor counting(DimsRef shape) {
  std::vector<double> values(numElements(shape));
  std::iota(values.begin(), values.end(), 1);
  return Tensor::ofFloats(DType::F32, shape, values);
}

// Element by element, and with nothing deferred.
Tensor plainTranspose(const Tensor& x, DimsRef order) {
  const Dims shape = permute(x.shape(), order);
  Output out(x.dtype(), shape);
  Cursor cursor(shape, permute(rowMajorStrides(x.shape()), order));
  for (int64_t i = 0; i < out.size(); ++i) out.copy(i, x, cursor.next());
  return out.finish();
}

bool haveSameElements(const Tensor& a, const Tensor& b) {
  return a.shape() == b.shape() && a.bytes().computed().view() == b.bytes().computed().view();
}

TEST_CASE("every vector unit transposes as the portable code does, aligned or not") {
  for (const int64_t rows : {1, 15, 16, 261}) {
    for (const int64_t columns : {3, 16, 270}) {
      const Tensor x = counting({rows, columns});
      const std::string in = "." + std::string(x.bytes().view());
      for (const VectorUnit unit : availableVectorUnits()) {
        std::string out(in.size(), '.');
        transposeMatrix({&in[1], 4 * columns, &out[1], 4 * rows, rows, columns}, unit);
        CHECK(out.substr(1) == plainTranspose(x, {1, 0}).bytes().view());
      }
    }
  }
}

TEST_CASE("every order of four axes") {
  const Tensor x = counting({3, 17, 5, 70});
  Dims order = {0, 1, 2, 3};
  do {
    CHECK(haveSameElements(*transpose(x, order), plainTranspose(x, order)));
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("a transpose of a transpose is the original buffer") {
  const Tensor x = counting({3, 3, 40, 50});
  const Tensor there = *transpose(x, {3, 0, 1, 2});
  const Tensor back = *transpose(there.reshaped({50, 360}), {1, 0});
  CHECK(there.bytes().isDeferred());
  CHECK(back.bytes().data() == x.bytes().data());
}

TEST_CASE("a reshape that cuts across transposed axes") {
  const Tensor x = counting({90, 70});
  const Tensor twice = *transpose(transpose(x, {1, 0})->reshaped({63, 100}), {1, 0});
  const Tensor expected = plainTranspose(plainTranspose(x, {1, 0}).reshaped({63, 100}), {1, 0});
  CHECK(haveSameElements(twice, expected));
}

TEST_CASE("scales follow their axes through a transpose, and force nothing") {
  const Tensor x = counting({2, 45, 70});
  const Tensor scaled = *binary(Binary::Mul, x, counting({70}));
  const Tensor turned = *transpose(scaled, {2, 0, 1});
  const Tensor result = *binary(Binary::Mul, counting({45}), turned);
  CHECK(result.bytes().isDeferred());
  // result[69][1][44] comes from the last element of x.
  CHECK(result.floatAt(result.size() - 1) == 6300.0 * 70 * 45);
  CHECK(result.floatAt(90 + 2) == (2 * 70 + 2) * 2 * 3);
  CHECK(scaled.bytes().isDeferred());
  CHECK(turned.bytes().isDeferred());
}

TEST_CASE("a long chain of scales stays shallow") {
  Tensor x = counting({64, 64});
  for (int i = 0; i < 101; ++i) x = *binary(Binary::Mul, x, Tensor::scalar(DType::F32, -1));
  CHECK(x.floatAt(9) == -10);
}

// A row at a time, which is too small for a view.
Tensor rowByRow(const Tensor& x, FunctionRef<Tensor(const Tensor&)> compute) {
  Output out(DType::F32, x.shape());
  for (int64_t row = 0; row < x.dim(0); ++row) {
    const Tensor result = compute(stridedCopy(x, {x.dim(1)}, {1}, row * x.dim(1)));
    out.copy(row * x.dim(1), result, 0, x.dim(1));
  }
  return out.finish();
}

bool haveSameFloats(const Tensor& a, const Tensor& b) {
  for (int64_t i = 0; i < a.size(); ++i) {
    const bool areNans = std::isnan(a.at<float>(i)) && std::isnan(b.at<float>(i));
    if (!areNans && a.at<uint32_t>(i) != b.at<uint32_t>(i)) return false;
  }
  return a.shape() == b.shape();
}

// Each pattern of 16 bits, or of 8, in rows that fill no whole vectors.
Tensor everyPattern(DType dtype) {
  Dims values(size_t{331} * 199);
  std::iota(values.begin(), values.end(), 0);
  Output out(byteSize(dtype) == 1 ? DType::U8 : DType::U16, {331, 199});
  for (const int64_t value : values) out.setInt(value, value);
  return *bitcast(out.finish(), dtype);
}

TEST_CASE("narrow weights widen as single elements do, before or after a transpose") {
  for (const DType dtype :
       {DType::I8, DType::U8, DType::I16, DType::U16, DType::F16, DType::BF16}) {
    const Tensor x = everyPattern(dtype);
    const Tensor expected = plainTranspose(
        rowByRow(x, [](const Tensor& row) { return *cast(row, DType::F32); }), {1, 0});
    CHECK(haveSameElements(*transpose(x, {1, 0}), plainTranspose(x, {1, 0})));
    for (const fast::Routines* routines : fast::availableRoutines()) {
      fast::chooseRoutines(*routines);
      const Tensor turned = *transpose(*cast(x, DType::F32), {1, 0});
      CHECK(turned.bytes().isDeferred());
      CHECK(haveSameFloats(turned, expected));
    }
    CHECK(haveSameFloats(*cast(*transpose(x, {1, 0}), DType::F32), expected));
  }
}

TEST_CASE("arithmetic on a weight gives the bits that single elements get") {
  // With both zeros, halves, infinities and NaNs.
  const Tensor x = *cast(everyPattern(DType::BF16), DType::F32);
  for (const Unary op : {Unary::Floor, Unary::Round}) {
    CHECK(haveSameFloats(*unary(op, x), rowByRow(x, [&](auto& row) { return *unary(op, row); })));
  }
  const Tensor operands[] = {counting({199}), Tensor::scalar(DType::F32, 0),
                             Tensor::scalar(DType::F32, NAN)};
  for (const Binary op :
       {Binary::Add, Binary::Sub, Binary::Mul, Binary::Div, Binary::Maximum, Binary::Minimum}) {
    for (const Tensor& y : operands) {
      const auto first = [&](const Tensor& some) { return *binary(op, some, y); };
      const auto second = [&](const Tensor& some) { return *binary(op, y, some); };
      CHECK(haveSameFloats(first(x), rowByRow(x, first)));
      CHECK(haveSameFloats(second(x), rowByRow(x, second)));
    }
  }
}

TEST_CASE("many steps and a whole operand follow a transpose") {
  const Tensor x = counting({130, 70});
  Tensor result = x;
  for (int i = 0; i < 40; ++i) result = *binary(Binary::Sub, counting({70}), result);
  result = *transpose(*binary(Binary::Add, result, x), {1, 0});
  CHECK(result.bytes().isDeferred());
  const Tensor twice = *binary(Binary::Mul, x, Tensor::scalar(DType::F32, 2));
  CHECK(haveSameElements(result, plainTranspose(twice, {1, 0})));
}

TEST_CASE("views are equal by their recipes, and differ by any part of them") {
  const auto view = [](const Tensor& x, Binary op, double y) {
    return transpose(*binary(op, x, Tensor::scalar(DType::F32, y)), {1, 0})->bytes();
  };
  const Tensor x = counting({100, 100});
  const Buffer sum = view(x, Binary::Add, 2);
  {
    const AllocationLimit nothingIsComputed(1000);
    CHECK(sum.sameBytes(view(x, Binary::Add, 2)));
  }
  CHECK_FALSE(sum.sameBytes(view(x, Binary::Sub, 2)));
  CHECK_FALSE(sum.sameBytes(view(x, Binary::Add, 3)));
  // Where no sample of a hash looks.
  Output other(DType::F32, x.shape());
  other.copy(0, x, 0, x.size());
  other.setFloat(1000, 0);
  CHECK_FALSE(sum.sameBytes(view(other.finish(), Binary::Add, 2)));
}

TEST_CASE("a view comes in parts, unless its source is deferred too") {
  const Tensor x = counting({700, 600});
  const auto countParts = [](const Tensor& view, const Tensor& expected) {
    std::string joined;
    int count = 0;
    forEachPart(view.bytes(), [&](const Buffer& part) {
      joined += part.computed().view();
      ++count;
    });
    CHECK((joined == expected.bytes().computed().view()));
    return count;
  };
  const Tensor turned = *transpose(x, {1, 0});
  const Tensor plain = plainTranspose(x, {1, 0});
  CHECK(countParts(turned, plain) == 3);
  const Tensor scaled = *binary(Binary::Mul, turned, counting({600, 1}));
  CHECK(countParts(scaled, *binary(Binary::Mul, plain, counting({600, 1}))) == 3);
  const Tensor twice = *transpose(turned.reshaped({420, 1000}), {1, 0});
  CHECK(countParts(twice, plainTranspose(plain.reshaped({420, 1000}), {1, 0})) == 1);
  CHECK(countParts(x, x) == 1);
  CHECK(turned.bytes().isDeferred());
}

TEST_CASE("threads give the same bytes as one") {
  const Tensor turned = *transpose(counting({1100, 1030}), {1, 0});
  setThreadLimit(1);
  const Buffer alone = turned.bytes().computed();
  setThreadLimit(2);
  CHECK(turned.bytes().computed().view() == alone.view());
  setThreadLimit(0);
}

}  // namespace
}  // namespace mini::kernels
