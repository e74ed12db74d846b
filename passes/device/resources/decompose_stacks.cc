// tf-stack-ops-decomposition: a stack becomes two local variables, its buffer and its size.
#include "dialects/tf/ops.h"
#include "passes/device/resources/buffers.h"
#include "passes/device/resources/decomposition.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

// On a tf.StackV2 while the pass runs, so that copies of its function have it too.
constexpr Identifier kPushedType = "_pushed_type";

class StackDecomposition final : public Decomposition {
 public:
  explicit StackDecomposition(Operation& module)
      : Decomposition(module, {"stack", "_stack_decomposed", DType::Resource}) {}

 private:
  bool owns(const Operation& op) const override {
    return op.isAnyOf({tf::StackV2, tf::StackPushV2, tf::StackPopV2, tf::StackCloseV2});
  }

  void create(Operation& op, BufferBuilder& build) {
    const Attribute element = op.attr(kPushedType);
    if (!element) failAt(op.location(), "'{}' op cannot infer element shape of stack", op.name());
    const Value zeros = build.zeros(build.bufferType(op.operand(0), element.type()));
    const Value buffer = build.variable(zeros.type());
    const Value size = build.variable(build.builder().tensorType({1}, DType::I32));
    build.assign(size, build.make().ints({0}));
    build.assign(buffer, zeros);
    define(op.result(), {{buffer, size}});
  }

  bool lower(Operation& op) override {
    if (!owns(op)) return false;
    BufferBuilder build(op);
    if (op.is(tf::StackV2)) {
      create(op, build);
      return true;
    }
    const Values& variables = require(op).values;
    if (op.is(tf::StackCloseV2)) return true;
    const Value buffer = build.read(variables[0]);
    Value size = build.read(variables[1]);
    if (op.is(tf::StackPushV2)) {
      build.assign(variables[0], build.withRow(buffer, size, build.asRow(buffer, op.operand(1))));
      size = build.step(tf::AddV2, size);
      build.replace(0, op.operand(1));
    } else {
      size = build.step(tf::Sub, size);
      build.replace(0, build.element(buffer, size));
    }
    build.assign(variables[1], size);
    return true;
  }
};

bool decomposeStacks(Operation& module, PassInstance& /*pass*/) {
  findElementTypes(
      module, tf::StackV2,
      [](const Use& use) {
        return use.user().is(tf::StackPushV2) ? use.user().operand(1).type().withRef(false)
                                              : Type();
      },
      [](Operation& stack, Type element) {
        stack.setAttr(kPushedType, Attribute::ofType(element));
      });
  StackDecomposition(module).run();
  module.walk([](Operation& op) { op.removeAttr(kPushedType); });
  return true;
}

}  // namespace

extern const Pass kStackOpsDecomposition = {
    .name = "tf-stack-ops-decomposition",
    .summary = "Turn stacks of a known size into local variables",
    .scope = Pass::Scope::Module,
    .run = decomposeStacks,
};

}  // namespace mini::resources
