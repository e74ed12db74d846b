// tf.If, tf.Case, tf.While and tf.GeneratorDataset become ops whose regions call their functions.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/pass.h"
#include "passes/tf/control_flow_attributes.h"

namespace mini::tf {
namespace {

constexpr PassOption kRegionOptions[] = {
    {"allow-passthrough-args", "false", "A loop's condition also yields its arguments"},
};

Value toBool(Builder& builder, Value condition) {
  const Type scalarBool = builder.tensorType({}, DType::Bool);
  return condition.type() == scalarBool ? condition
                                        : builder.build(ToBool, {condition}, scalarBool);
}

class RegionConverter {
 public:
  RegionConverter(Operation& op, const SymbolTable& symbols)
      : op_(op), symbols_(symbols), builder_(op) {}

  void convertIf() {
    Operation& converted = start(IfRegion, {toBool(builder_, op_.operand(0))}, 2);
    converted.setAttr(attr::_then_func_name, builder_.string(op_.stringAttr(attr::then_branch)));
    converted.setAttr(attr::_else_func_name, builder_.string(op_.stringAttr(attr::else_branch)));
    fillBranches(converted, {op_.attr(attr::then_branch), op_.attr(attr::else_branch)});
  }

  void convertCase() {
    const Span<Attribute> branches = op_.attr(attr::branches).items();
    fillBranches(start(CaseRegion, {op_.operand(0)}, branches.size()), branches);
  }

  void convertWhile(bool yieldsArguments) {
    Operation& converted = start(WhileRegion, op_.operands().toVector(), 2);
    const Values decisions = callWithArguments(converted.region(0), op_.attr(attr::cond));
    Values yielded = {toBool(builder_, decisions.front())};
    if (yieldsArguments) {
      for (const Value argument : converted.body().arguments()) yielded.push_back(argument);
    }
    builder_.create(Yield, yielded, {});
    builder_.create(Yield, callWithArguments(converted.region(1), op_.attr(attr::body)), {});
    finish(converted);
  }

  void convertGenerator() {
    constexpr Identifier kFunctions[] = {attr::init_func, attr::next_func, attr::finalize_func};
    for (const Identifier name : kFunctions) functionNamed(op_.attr(name));
    Operation& converted = start(GeneratorDatasetRegion, op_.operands().toVector(), 3);
    for (size_t i = 0; i < converted.numRegions(); ++i) {
      builder_.create(Yield, callWithArguments(converted.region(i), op_.attr(kFunctions[i])), {});
    }
    finish(converted);
  }

 private:
  Function functionNamed(Attribute symbol) const {
    Operation* function = symbols_.lookup(symbol.string());
    if (function && function->is(func::func)) return Function(*function);
    failAt(op_.location(), "'{}' op failed to convert to region form: there is no function {}",
           op_.name(), symbol);
  }

  Operation& start(const OpDef& form, Span<Value> operands, size_t numRegions) {
    return builder_.create(
        form, OpParts{operands, op_.results().types(), attributesForForm(op_, form), numRegions});
  }

  void finish(Operation& converted) {
    for (const Value result : op_.results()) {
      result.replaceAllUsesWith(converted.result(result.index()));
    }
    op_.erase();
  }

  Values call(Function function, Span<Value> arguments) {
    Values operands;
    for (const Type type : function.type().inputs()) {
      operands.push_back(castToType(builder_, arguments[operands.size()], type));
    }
    return builder_
        .create(func::call, operands, function.type().results(),
                {{attr::callee, builder_.symbol(function.name())}})
        .results()
        .toVector();
  }

  // Gives the region a block with the function's arguments, and leaves the builder at its end.
  Values callWithArguments(Region& region, Attribute symbol) {
    const Function function = functionNamed(symbol);
    builder_.insertAtEnd(region.addBlock(function.type().inputs()));
    return call(function, region.front().arguments());
  }

  void fillBranches(Operation& converted, Span<Attribute> branches) {
    const Values inputs = op_.operands().dropFirst().toVector();
    for (size_t i = 0; i < branches.size(); ++i) {
      builder_.insertAtEnd(converted.region(i).addBlock());
      builder_.create(Yield, call(functionNamed(branches[i]), inputs), {});
    }
    finish(converted);
  }

  Operation& op_;
  const SymbolTable& symbols_;
  Builder builder_;
};

bool convertToRegions(Operation& module, PassInstance& pass) {
  const SymbolTable symbols(module);
  const bool yieldsArguments = pass.flag("allow-passthrough-args");
  module.walkPostOrder([&](Operation& op) {
    if (op.is(If)) RegionConverter(op, symbols).convertIf();
    if (op.is(Case)) RegionConverter(op, symbols).convertCase();
    if (op.is(While)) RegionConverter(op, symbols).convertWhile(yieldsArguments);
    if (op.is(GeneratorDataset)) RegionConverter(op, symbols).convertGenerator();
  });
  return true;
}

}  // namespace

extern const Pass kControlFlowToRegions = {
    .name = "tf-functional-control-flow-to-regions",
    .summary = "Turn If, Case and While into their forms with regions",
    .scope = Pass::Scope::Module,
    .options = kRegionOptions,
    .run = convertToRegions,
};

}  // namespace mini::tf
