// tf-shape-inference: refines types, and then mends the places that need an exact type.
#include "passes/pass.h"

#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tensor/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "ir/support/shape_text.h"
#include "passes/tf/resources/resource_aliases.h"
#include "passes/tf/shape_inference/inference.h"

namespace mini::tf {
namespace {

// The element shape of a list is the one that it was made with, whatever inference learns of its
// elements: TensorListElementShape(list) -> the `element_shape` operand of the list's origin.
void forwardElementShapes(Operation& module) {
  if (!module.context().census().has(TensorListElementShape)) return;
  HashMap<Value, Value> elementShapes;
  module.walk([&](Operation& op) {
    if (op.isAnyOf({TensorListReserve, EmptyTensorList, TensorListFromTensor})) {
      elementShapes[op.result()] = op.operand(op.is(TensorListFromTensor) ? 1 : 0);
      return;
    }
    if (!op.isAnyOf({TensorListSetItem, TensorListPushBack, TensorListResize, Identity,
                     TensorListElementShape})) {
      return;
    }
    Value shape = elementShapes.lookup(op.operand(0));
    if (!shape) return;
    if (!op.is(TensorListElementShape)) {
      elementShapes[op.result()] = shape;
      return;
    }
    for (Use& use : op.result().uses()) {
      if (!use.user().isIn(kDialect) && use.user().def().dialectName() != "tf") return;
    }
    if (!haveCompatibleShapes(shape.type(), op.type())) return;
    if (shape.type().dtype() != op.type().dtype()) {
      shape = Builder(op).build(Cast, {shape}, shape.type().withElement(op.type().element()));
    }
    op.result().replaceAllUsesWith(shape);
    op.erase();
  });
}

bool acceptsRefinedOperands(const Operation& user) {
  if (user.isIn(kDialect) || user.isIn(tf_executor::kDialect)) return true;
  if (user.has(Trait::Terminator) && resources::wrapsBlock(*user.parent())) return true;
  if (user.is(func::return_)) return soleExit(*user.block()->region()) != nullptr;
  return user.isAnyOf({tensor::cast, func::call}) || user.def().dialectName() == "tf" ||
         user.def().dialectName() == "tfl";
}

void castOperand(Operation& user, size_t index, Type type) {
  const Value operand = user.operand(index);
  if (operand.type() != type) user.setOperand(index, Builder(user).build(Cast, {operand}, type));
}

// A cast to the type that a value already has is of no use to the function's signature.
void returnUncastValues(Operation& exit) {
  for (size_t i = 0; i < exit.numOperands(); ++i) {
    Operation* cast = exit.operand(i).producer();
    if (!cast || !cast->isAnyOf({Cast, tensor::cast}) || cast->operand(0).type() != cast->type()) {
      continue;
    }
    exit.setOperand(i, cast->operand(0));
    if (cast->isUnused()) cast->erase();
  }
}

void updateSignature(Function function) {
  Operation* exit = soleExit(function.op().region());
  if (exit && exit->is(func::return_)) returnUncastValues(*exit);
  const Types results = exit && exit->is(func::return_) ? exit->operands().types()
                                                        : function.type().results().toVector();
  function.setType(typesOf(function.body().arguments()), results);
}

// A func.call has exactly its callee's types.
void matchCallee(Operation& call, Type signature) {
  for (size_t i = 0; i < call.numOperands(); ++i) castOperand(call, i, signature.inputs()[i]);
  for (const Value result : call.results()) {
    const Type expected = result.type();
    if (expected == signature.results()[result.index()]) continue;
    Builder builder(call);
    builder.insertAfter(call);
    const Value cast = builder.build(Cast, {result}, expected);
    result.replaceAllUsesWith(cast);
    cast.producer()->setOperand(0, result);
    result.setType(signature.results()[result.index()]);
  }
}

void refineMainArguments(const SymbolTable& symbols, Journal& journal, std::string_view text) {
  const std::vector<std::string> shapes = splitAndTrim(text, ':');
  if (shapes.empty()) return;
  if (Span<std::string>(shapes).contains("*")) {
    fail("Missing input argument shapes: input-arg-shapes needs a rank for each");
  }
  Operation* main = symbols.lookup("main");
  if (!main || !main->is(func::func) || Function(*main).isDeclaration()) {
    fail("input-arg-shapes is for the function @main, which the module lacks");
  }
  const Span<Value> arguments = main->body().arguments();
  if (shapes.size() != arguments.size()) {
    failAt(main->location(), "input-arg-shapes has {} for {}", countOf(shapes.size(), "shape"),
           countOf(arguments.size(), "argument"));
  }
  for (size_t i = 0; i < shapes.size(); ++i) {
    const Type type = arguments[i].type();
    if (type.isTensor() && journal.refine(arguments[i], type.withShape(parseDims(shapes[i]))))
      continue;
    failAt(main->location(), "argument #{} of type {} cannot have the shape [{}]", i, type,
           shapes[i]);
  }
}

bool inferShapes(Operation& module, PassInstance& pass) {
  pass.limit("max-iterations");
  forwardElementShapes(module);
  const SymbolTable symbols(module);
  Journal journal(module.context());
  refineMainArguments(symbols, journal, pass.option("input-arg-shapes"));
  ShapeInference(symbols, journal, pass.flag("tighten-loop-invariants")).run();

  journal.forEachRetyped([](Value value, Type previous) {
    for (Use& use : value.uses()) {
      if (!acceptsRefinedOperands(use.user()))
        castOperand(use.user(), use.operandIndex(), previous);
    }
  });
  for (const Function function : Function::allIn(module)) {
    if (!function.isDeclaration()) updateSignature(function);
  }
  if (!module.context().census().has(func::call)) return true;
  module.walk([&](Operation& op) {
    Operation* callee = op.is(func::call) ? symbols.lookup(calleeName(op)) : nullptr;
    if (callee) matchCallee(op, Function(*callee).type());
  });
  return true;
}

constexpr PassOption kOptions[] = {
    {"input-arg-shapes", "", "The shapes of the arguments of @main, as in 1,?,3:4"},
    {"max-iterations", "10", "Any limit holds, since one sweep reaches the fixed point"},
    {"tighten-loop-invariants", "false",
     "Narrow a loop's declared shape invariants to the shapes that its variables keep"},
};

}  // namespace

extern const Pass kShapeInference = {
    .name = "tf-shape-inference",
    .summary = "Refines types through ops, calls, control flow, resources and tensor lists",
    .scope = Pass::Scope::Module,
    .options = kOptions,
    .run = inferShapes,
};

}  // namespace mini::tf
