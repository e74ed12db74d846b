// tf.IfRegion, tf.CaseRegion, tf.WhileRegion and tf.GeneratorDatasetRegion become ops that name
// functions. A region that only calls a function needs no new one.
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/outlining.h"
#include "passes/pass.h"
#include "passes/tf/control_flow_attributes.h"

namespace mini::tf {
namespace {

// All that a region does, apart from casts.
struct SoleCall {
  Attribute callee;
  Values arguments;
};

std::optional<SoleCall> soleCallIn(Block& block, size_t numResults, bool isCondition) {
  Values results = block.terminator().operands().first(numResults).toVector();
  Operation* call = block.terminator().previous();
  if (isCondition && call && call->is(ToBool) && call->result() == results.front()) {
    results = {call->operand(0)};
    call = call->previous();
  }
  if (!call || !call->is(func::call) || call->results().toVector() != results) return std::nullopt;
  for (const Operation* op = call->previous(); op; op = op->previous()) {
    if (!isShapeCast(*op)) return std::nullopt;
  }
  SoleCall sole = {call->attr(attr::callee), call->operands().toVector()};
  for (Value& argument : sole.arguments) {
    while (argument.producer() && argument.block() == &block) {
      argument = argument.producer()->operand(0);
    }
  }
  return sole;
}

// The function that the region hands its own arguments to, or null.
Attribute forwardedCallee(Block& block, size_t numResults, bool isCondition = false) {
  const std::optional<SoleCall> call = soleCallIn(block, numResults, isCondition);
  return call && block.arguments() == call->arguments ? call->callee : Attribute();
}

class Converter {
 public:
  explicit Converter(Operation& module) : symbols_(module) {}

  void convertIf(Operation& op) {
    const std::optional<SoleCall> onTrue = soleCallIn(op.body(0), op.numResults(), false);
    const std::optional<SoleCall> onFalse = soleCallIn(op.body(1), op.numResults(), false);
    Operation* toBool = op.operand(0).producer(ToBool);
    const Value condition = toBool ? toBool->operand(0) : op.operand(0);
    if (onTrue && onFalse && onTrue->arguments == onFalse->arguments) {
      replace(op, If, {condition}, onTrue->arguments,
              {{attr::then_branch, onTrue->callee}, {attr::else_branch, onFalse->callee}});
    } else {
      const Values captures = start(op);
      const auto branch = [&](size_t index, Identifier givenName, const char* suffix) {
        const std::string_view given = op.stringAttr(givenName);
        return outline(op.region(index), given.empty() ? stem_ + suffix : std::string(given),
                       captures, op.numResults());
      };
      replace(op, If, {condition}, captures,
              {{attr::then_branch, branch(0, attr::_then_func_name, "_then")},
               {attr::else_branch, branch(1, attr::_else_func_name, "_else")}});
    }
    if (toBool && toBool->isUnused()) toBool->erase();
  }

  void convertCase(Operation& op) {
    const Values captures = start(op);
    std::vector<Attribute> branches(op.numRegions());
    for (size_t i = 0; i < branches.size(); ++i) {
      branches[i] =
          outline(op.region(i), fmt::format("{}_branch{}", stem_, i), captures, op.numResults());
    }
    replace(op, Case, {op.operand(0)}, captures,
            {{attr::branches, Attribute::array(op.context(), branches)}});
  }

  void convertWhile(Operation& op) {
    const OperandRange forwarded = op.body(0).terminator().operands().dropFirst();
    if (!forwarded.empty() && op.body(0).arguments() != forwarded.toVector()) {
      failAt(op.location(), "'{}' op has no functional form: its condition changes the loop values",
             op.name());
    }
    Attribute condition = forwardedCallee(op.body(0), 1, true);
    Attribute body = forwardedCallee(op.body(1), op.numResults());
    Values captures;
    if (!condition || !body) {
      captures = start(op);
      condition = outline(op.region(0), stem_ + "_cond", captures, 1);
      body = outline(op.region(1), stem_ + "_body", captures, op.numResults(), true);
    }
    replace(op, While, op.operands().toVector(), captures,
            {{attr::cond, condition}, {attr::body, body}});
  }

  void convertGenerator(Operation& op) {
    if (!start(op).empty()) {
      failAt(op.location(), "'{}' op has no functional form: its regions use outer values",
             op.name());
    }
    NamedAttributes functions;
    for (const Identifier name : {attr::init_func, attr::next_func, attr::finalize_func}) {
      Region& region = op.region(functions.size());
      const size_t numResults = region.front().terminator().numOperands();
      Attribute callee = forwardedCallee(region.front(), numResults);
      if (!callee) callee = outline(region, fmt::format("{}_{}", stem_, name), {}, numResults);
      functions.push_back({name, callee});
    }
    replace(op, GeneratorDataset, op.operands().toVector(), {}, functions);
  }

 private:
  // Returns what the op's functions must be given.
  Values start(Operation& op) {
    stem_ = names_.stemFor(op);
    sinkConstants(op);
    return capturedValues(op);
  }

  Attribute outline(Region& region, const std::string& name, Span<Value> captures,
                    size_t numResults, bool returnsCaptures = false) {
    const Function function = outlineRegion(region, name, captures, numResults, returnsCaptures);
    Block& module = symbols_.module().body();
    module.insert(module.first(), function.op());
    symbols_.insert(function.op());
    return Attribute::symbol(function.op().context(), function.name());
  }

  static void replace(Operation& op, const OpDef& form, Values operands, Span<Value> captures,
                      Span<NamedAttribute> functions) {
    Builder builder(op);
    Types types = op.results().types();
    for (const Value captured : captures) {
      operands.push_back(captured);
      if (&form == &While) types.push_back(captured.type());
    }
    Operation& converted = builder.create(form, operands, types, attributesForForm(op, form));
    for (const NamedAttribute& function : functions)
      converted.setAttr(function.name, function.value);
    // Constants that the regions saw must still reach the functions when XLA compiles them.
    converted.setAttr("_xla_propagate_compile_time_consts", builder.boolean(true));
    for (const Value result : op.results()) {
      result.replaceAllUsesWith(converted.result(result.index()));
    }
    op.erase();
  }

  SymbolTable symbols_;
  OutlinedNames names_;
  std::string stem_;  // of the names of the functions of the op that is being converted
};

bool convertToFunctions(Operation& module, PassInstance& /*pass*/) {
  Converter converter(module);
  module.walkPostOrder([&](Operation& op) {
    if (op.is(IfRegion)) converter.convertIf(op);
    if (op.is(CaseRegion)) converter.convertCase(op);
    if (op.is(WhileRegion)) converter.convertWhile(op);
    if (op.is(GeneratorDatasetRegion)) converter.convertGenerator(op);
  });
  return true;
}

}  // namespace

extern const Pass kControlFlowToFunctions = {
    .name = "tf-region-control-flow-to-functional",
    .summary = "Turn IfRegion, CaseRegion and WhileRegion into their forms with functions",
    .scope = Pass::Scope::Module,
    .run = convertToFunctions,
};

}  // namespace mini::tf
