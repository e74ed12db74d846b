// A seeded graph of tf ops: a chain of steps from one input, with branches that meet it again.
#pragma once

#include <random>

#include "dialects/func/function.h"
#include "dialects/tf/term.h"
#include "passes/pass_manager.h"

namespace mini {

class RandomGraph {
 public:
  explicit RandomGraph(unsigned seed);

  bool run(Span<std::string_view> passes) { return passes_.run(module, passes); }
  Span<const Pass*> allPasses() const { return registry_.passes(); }
  Function main() const { return Function::allIn(module).front(); }

  Context context;
  Operation& module = createModule(context);
  std::string messages;

 private:
  using Term = tf::Term;

  // No expression may draw twice: the order of its parts is the compiler's choice.
  int64_t pick(size_t count) { return static_cast<int64_t>(random_() % count); }
  template <typename T>
  T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[pick(choices.size())];
  }
  // Sizes repeat, so that a rewrite that confuses two axes still gives a graph that runs.
  int64_t size() { return oneOf({1, 2, 3, 3, 4, 4}); }
  // Any but the first, which may be dynamic.
  int64_t axisOf(Term x) { return 1 + pick(x.type().rank() - 1); }
  Term weights(DimsRef shape);
  Term operandFor(Term x);

  // Each gives `x` itself where it does not apply.
  Term step(Term x);
  Term arithmetic(Term x);
  Term activation(Term x);
  Term composedActivation(Term x);
  Term normalization(Term x);
  Term selection(Term x);
  Term layout(Term x);
  Term product(Term x);
  Term window(Term x);

  std::mt19937 random_;
  PassRegistry registry_;
  PassManager passes_{context, registry_};
  Builder builder_{context};
  TensorBuilder make_ = TensorBuilder::forTf(builder_);
};

}  // namespace mini
