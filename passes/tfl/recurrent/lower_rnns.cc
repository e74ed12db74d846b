// tfl-lower-rnns: unrolls loops, or fuses them into LSTM ops.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "passes/pass_manager.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/recurrent/counted_loop.h"
#include "passes/tfl/recurrent/rnn_form.h"

namespace mini::tfl {
namespace {

constexpr int64_t kMostSteps = 1 << 16;
constexpr int64_t kMostUnrolledOps = 1 << 18;

constexpr PassOption kOptions[] = {{"form", "", "loop, unroll or fused"}};

std::optional<std::string_view> unroll(const CountedLoop& loop) {
  Operation& op = loop.op();
  Block& body = loop.body();
  if (std::any_of(body.begin(), body.end(), isLoop)) return "holds a loop that stays";
  if (std::distance(body.begin(), body.end()) * loop.steps() > kMostUnrolledOps) {
    return "would become too many ops";
  }
  Builder builder(op);
  Values carried = op.operands().toVector();
  std::vector<Values> rows(carried.size());
  ValueMap constants;
  for (Operation& inner : body) {
    if (inner.has(Trait::Constant)) builder.clone(inner, constants);
  }
  for (int64_t step = 0; step < loop.steps(); ++step) {
    ValueMap map = constants;
    for (size_t i = 0; i < carried.size(); ++i) map[body.argument(i)] = carried[i];
    for (Operation& inner : body) {
      if (&inner != body.last() && !inner.has(Trait::Constant)) builder.clone(inner, map);
    }
    for (size_t i = 0; i < carried.size(); ++i) {
      carried[i] = map.lookup(loop.next(i));
      if (const Value row = loop.stackedRow(i)) rows[i].push_back(map.lookup(row));
    }
  }
  builder.moveTo(op);
  for (const Value result : op.results()) {
    const Values& stacked = rows[result.index()];
    result.replaceAllUsesWith(stacked.empty() ? carried[result.index()]
                                              : TensorBuilder::forTfl(builder).concat(stacked, 0));
  }
  op.erase();
  return std::nullopt;
}

class RnnLowering {
 public:
  RnnLowering(Operation& module, RnnForm form) : symbols_(module), form_(form) {}

  // Inner loops go first. Returns whether any loop is gone.
  bool lowerLoopsOf(Operation& function) {
    if (!function.region().hasOneBlock() || !visited_.insert(&function)) return false;
    bool hasChanged = false;
    for (Operation& op : function.body()) {
      if (!isLoop(op)) continue;
      if (const Block* body = loopBlock(op, attr::body, symbols_))
        hasChanged |= lowerLoopsOf(*body->parent());
      const std::optional<std::string_view> obstacle = lower(op, isPublic(function));
      hasChanged |= !obstacle;
      if (obstacle) {
        op.warning("this loop is not {}, since it {}",
                   form_ == RnnForm::Fused ? "fused" : "unrolled", *obstacle);
      }
    }
    return hasChanged;
  }

 private:
  std::optional<std::string_view> lower(Operation& op, bool runsOnce) {
    // Each run of the op would go on from the state of the last.
    if (form_ == RnnForm::Fused && !runsOnce) return "is inside a loop or a branch";
    const std::optional<CountedLoop> loop = CountedLoop::of(op, symbols_, kMostSteps);
    if (!loop) return "has no fixed number of steps";
    return form_ == RnnForm::Fused ? fuseLstm(*loop) : unroll(*loop);
  }

  SymbolTable symbols_;
  RnnForm form_;
  HashSet<Operation*> visited_;
};

bool isTfCall(const OpDef& def) { return def.dialect == &tf::kDialect && def.has(Trait::Call); }

bool lowerRnns(Operation& module, PassInstance& pass) {
  const std::string_view given = pass.option("form");
  const RnnForm form =
      given.empty() ? pass.context().extension<RnnChoice>().form : parseRnnForm(given);
  if (form == RnnForm::Loop) return true;
  RnnLowering lowering(module, form);
  bool hasChanged = false;
  for (const Function function : Function::allIn(module)) {
    hasChanged |= lowering.lowerLoopsOf(function.op());
  }
  if (!hasChanged) return true;
  if (!pass.manager().run(module, {"symbol-dce", "tfl-optimize"})) return false;
  // A branch on the step's number has become a call.
  return !pass.context().census().hasAny(&isTfCall) ||
         pass.manager().run(module, {"inline{force default-pipeline=}", "tfl-while-loop-outline",
                                     "symbol-dce", "tfl-optimize"});
}

}  // namespace

RnnForm parseRnnForm(std::string_view text) {
  if (text == "loop") return RnnForm::Loop;
  if (text == "unroll") return RnnForm::Unroll;
  if (text != "fused") fail("an RNN is written as loop, unroll or fused, not '{}'", text);
  return RnnForm::Fused;
}

extern const Pass kLowerRnns = {
    .name = "tfl-lower-rnns",
    .summary = "Unroll loops of a fixed number of steps, or fuse those of LSTMs into one op",
    .scope = Pass::Scope::Module,
    .options = kOptions,
    .run = lowerRnns,
};

}  // namespace mini::tfl
