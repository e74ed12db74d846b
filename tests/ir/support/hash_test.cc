#include "ir/support/hash.h"

#include <doctest/doctest.h>

namespace mini {
namespace {

struct Colliding {
  uint64_t number = 0;

  bool operator==(const Colliding&) const = default;
  // The last slot of any table, so that probing wraps around.
  friend uint64_t hashOf(Colliding /*key*/) { return UINT64_MAX; }
};

}  // namespace

TEST_CASE("a map keeps all its entries as it grows") {
  constexpr uint64_t kCount = 100'000;
  HashMap<uint64_t, uint64_t> squares;
  for (uint64_t i = 0; i < kCount; ++i) squares[2 * i] = i * i;
  uint64_t right = 0;
  for (uint64_t i = 0; i < kCount; ++i) {
    right += squares.lookup(2 * i) == i * i && !squares.contains(2 * i + 1) ? 1 : 0;
  }
  CHECK(right == kCount);
  CHECK_FALSE(squares.insert(6, 0));
  CHECK(squares.lookup(6) == 9);
  CHECK(squares.size() == kCount);
  squares.clear();
  CHECK_FALSE(squares.contains(6));
}

TEST_CASE("keys with one hash stay apart") {
  HashMap<Colliding, uint64_t> map;
  for (uint64_t i = 0; i < 40; ++i) CHECK(map.insert({i}, i + 1));
  for (uint64_t i = 0; i < 40; ++i) CHECK(map.lookup({i}) == i + 1);
  CHECK_FALSE(map.contains({40}));
}

}  // namespace mini
