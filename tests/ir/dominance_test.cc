#include "ir/dominance.h"

#include <doctest/doctest.h>

#include <random>

#include "dialects/all_dialects.h"
#include "parser/parser.h"

namespace mini {
namespace {

bool isReachedWithout(const Block& entry, const Block& goal, const Block* avoided) {
  std::vector<const Block*> reached = {&entry};
  for (size_t i = 0; i < reached.size(); ++i) {
    if (reached[i] == avoided) continue;
    if (reached[i] == &goal) return true;
    for (const Block* next : reached[i]->terminator().successors()) {
      if (!Span<const Block*>(reached).contains(next)) reached.push_back(next);
    }
  }
  return false;
}

}  // namespace

TEST_CASE("a block dominates those that cannot be reached without it") {
  constexpr int kBlocks = 12;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same graphs in every run
  std::minstd_rand random;
  Context context;
  registerAllDialects(context);
  for (int graph = 0; graph < 100; ++graph) {
    std::string text = "func.func @f(%c: i1) {\n";
    for (int i = 0; i <= kBlocks; ++i) {
      const auto first = random() % kBlocks;
      text += fmt::format("cf.cond_br %c, ^b{}, ^b{}\n", first, random() % kBlocks);
      text += i < kBlocks ? fmt::format("^b{}:\n", i) : "}";
    }
    Region& region =
        parseModule(context, Buffer::owning(text), "f").module->body().first()->region();
    Dominance dominance;
    for (const Block& a : region) {
      for (const Block& b : region) {
        if (&a != &b) CHECK(dominance.dominates(a, b) != isReachedWithout(region.front(), b, &a));
      }
    }
  }
}

}  // namespace mini
