// The passes tosa-infer-shapes and tosa-make-broadcastable.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tensor/ops.h"
#include "dialects/tosa/builder.h"
#include "dialects/tosa/ops.h"
#include "passes/pass.h"

namespace mini::tosa {
namespace {

// Each loop may go through its body several times.
constexpr int kMostNestedLoops = 6;

class ShapeRefiner {
 public:
  void refine(Block& block) {
    for (Operation& op : block) {
      if (op.is(while_loop) && depth_ < kMostNestedLoops) {
        refineLoop(op);
      } else if (op.is(cond_if)) {
        refineBranches(op);
      } else if (op.numRegions() > 0) {
        for (size_t i = 0; i < op.numRegions(); ++i) {
          for (Block& nested : op.region(i)) refine(nested);
        }
      } else if (op.isIn(kDialect)) {
        refineResults(op);
      }
    }
  }

  // Other dialects' ops get the types that they had.
  void castForOthers(bool keepsResults) {
    for (const auto& [value, old] : changes_) {
      std::vector<Use*> uses;
      for (Use& use : value.uses()) {
        const Operation& user = use.user();
        const bool accepts = user.isIn(kDialect) || user.is(tensor::cast) ||
                             (user.is(func::return_) && !keepsResults);
        if (!accepts) uses.push_back(&use);
      }
      for (Use* use : uses) use->set(Builder(use->user()).build(tensor::cast, {value}, old));
    }
  }

 private:
  void learn(Value value, Type known) {
    const Type type = mostRefined(value.type(), known);
    if (!type || type == value.type()) return;
    changes_.emplace_back(value, value.type());
    value.setType(type);
  }

  void refineResults(Operation& op) {
    // Until a loop's types have settled, they may be wrong. The verifier has the last word.
    try {
      const Types types = inferResultTypes(op);
      for (size_t i = 0; i < types.size(); ++i) {
        if (types[i]) learn(op.result(i), types[i]);
      }
    } catch (const Error&) {
      return;
    }
  }

  void refineBranches(Operation& op) {
    for (size_t i = 0; i < 2; ++i) {
      for (const Value argument : op.body(i).arguments()) {
        learn(argument, op.operand(argument.index() + 1).type());
      }
      refine(op.body(i));
    }
    for (const Value result : op.results()) {
      const auto yielded = [&](size_t i) {
        return op.body(i).terminator().operand(result.index()).type();
      };
      learn(result, leastRefined(yielded(0), yielded(1)));
    }
  }

  // It assumes that the inputs keep their shapes, and starts again with less where they do not.
  void refineLoop(Operation& op) {
    ++depth_;
    Types types = op.operands().types();
    for (const size_t start = changes_.size();;) {
      for (const Value argument : op.body(1).arguments()) learn(argument, types[argument.index()]);
      refine(op.body(1));
      const Types assumed = types;
      for (size_t i = 0; i < types.size(); ++i) {
        types[i] = leastRefined(types[i], op.body(1).terminator().operand(i).type());
      }
      if (types == assumed) break;
      for (; changes_.size() > start; changes_.pop_back()) {
        changes_.back().first.setType(changes_.back().second);
      }
    }
    for (size_t i = 0; i < types.size(); ++i) {
      learn(op.body(0).argument(i), types[i]);
      learn(op.result(i), types[i]);
    }
    refine(op.body(0));
    --depth_;
  }

  std::vector<std::pair<Value, Type>> changes_;  // each with the type that it had
  int depth_ = 0;
};

bool inferTosaShapes(Operation& module, PassInstance& /*pass*/) {
  std::set<std::string_view> called;
  module.walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) { called.insert(name); });
  });
  for (const Function function : Function::allIn(module)) {
    const bool keepsResults =
        called.contains(function.name()) || !function.op().region().hasOneBlock();
    ShapeRefiner refiner;
    for (Block& block : function.op().region()) refiner.refine(block);
    refiner.castForOthers(keepsResults);
    if (!keepsResults) function.updateType();
  }
  return true;
}

// op([2, 3], [3]) -> op([2, 3], reshape to [1, 3])
bool equalizeRanks(Operation& op, Rewriter& rewriter) {
  const size_t count = op.is(select) ? 3 : 2;
  int64_t rank = 0;
  for (size_t i = 0; i < count; ++i) {
    if (!op.operand(i).type().hasRank()) return false;
    rank = std::max(rank, op.operand(i).type().rank());
  }
  bool hasChanged = false;
  for (size_t i = 0; i < count; ++i) {
    const Value x = op.operand(i);
    if (x.type().rank() == rank || std::ranges::count(x.type().shape(), kDynamic) > 1) continue;
    rewriter.setOperand(op, i, TosaBuilder(rewriter).expandToRank(x, rank));
    hasChanged = true;
  }
  return hasChanged;
}

}  // namespace

extern const Pass kInferTosaShapes = {
    .name = "tosa-infer-shapes",
    .summary = "Refine the shapes of TOSA ops, and the results of functions that nothing calls",
    .scope = Pass::Scope::Module,
    .run = inferTosaShapes,
};

extern const Pass kMakeBroadcastable = {
    .name = "tosa-make-broadcastable",
    .summary = "Reshape the operands of TOSA's ops on each element to one rank",
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance&) {
          rewrites.add("tosa-equalize-ranks",
                       {add,
                        sub,
                        mul,
                        intdiv,
                        pow,
                        maximum,
                        minimum,
                        arithmetic_right_shift,
                        logical_left_shift,
                        logical_right_shift,
                        bitwise_and,
                        bitwise_or,
                        bitwise_xor,
                        logical_and,
                        logical_or,
                        logical_xor,
                        equal,
                        greater,
                        greater_equal,
                        select},
                       equalizeRanks);
        },
};

}  // namespace mini::tosa
