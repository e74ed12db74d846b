#include "ir/support/tensor.h"

#include <doctest/doctest.h>

#include "ir/support/error.h"

namespace mini {

TEST_CASE("a splat answers for every element, and equals its expansion") {
  const Tensor splat = Tensor::ofInts(DType::I16, {2, 3}, {-7});
  CHECK(splat.isSplat());
  CHECK(splat.intAt(5) == -7);
  CHECK(splat.expanded().bytes().size() == 12);
  CHECK((splat == splat.expanded()));
  CHECK(splat.expanded().compacted().isSplat());
}

TEST_CASE("a tensor refuses a wrong number of elements") {
  CHECK_THROWS_AS(Tensor::ofInts(DType::I32, {3}, {1, 2}), Error);
  CHECK_THROWS_AS(Tensor::ofInts(DType::I32, {INT64_MAX, 4}, {1}), Error);
  CHECK_THROWS_AS(Tensor::ofInts(DType::I32, {int64_t{1} << 50}, {1}).expanded(), Error);
}

TEST_CASE("strings keep their bytes") {
  const Tensor strings = Tensor::ofStrings({3}, {"a", "", std::string_view("b\0c", 3)});
  CHECK(strings.stringAt(1).empty());
  CHECK(strings.stringAt(2).size() == 3);
}

TEST_CASE("a deferred buffer is computed only when read, and kept only by data()") {
  int runs = 0;
  const Buffer buffer = Buffer::deferred(2, 1, [&](char* out) {
    ++runs;
    out[0] = 'o';
    out[1] = 'k';
  });
  CHECK(buffer.sameBytes(buffer));
  CHECK(runs == 0);
  CHECK(buffer.computed().view().compare("ok") == 0);
  CHECK(buffer.isDeferred());
  CHECK(buffer.view().compare("ok") == 0);
  CHECK(buffer.view().compare("ok") == 0);
  CHECK(runs == 2);
}

TEST_CASE("shapes broadcast as NumPy's do") {
  CHECK((broadcastShapes({2, 1, kDynamic}, {3, 1}) == Dims{2, 3, kDynamic}));
  CHECK((broadcastShapes({kDynamic}, {4}) == Dims{4}));
  CHECK((broadcastShapes({1}, {kDynamic}) == Dims{kDynamic}));
  CHECK_FALSE(broadcastShapes({2}, {3}).has_value());
}

}  // namespace mini
