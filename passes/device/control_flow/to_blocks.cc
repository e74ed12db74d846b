// tf-functional-control-flow-to-cfg: tf.If and tf.While as calls in blocks that branch.
#include "dialects/cf/ops.h"
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "passes/device/control_flow/conversions.h"
#include "passes/pass.h"

namespace mini::control_flow {
namespace {

// A context extension, since an index for each function of a module would take quadratic time.
struct CalleeIndex {
  Operation& find(Operation& module, std::string_view name) {
    const Operation* known = symbols ? symbols->lookup(name) : nullptr;
    if (!known || known->parent() != &module || symbolName(*known) != name) symbols.emplace(module);
    return *symbols->lookup(name);
  }

  std::optional<SymbolTable> symbols;
};

// Writes the blocks of a region in order.
class BlockWriter {
 public:
  explicit BlockWriter(Region& region) : region_(region), builder_(region.parent()->context()) {}

  void write(Block& block);

 private:
  void lowerIf(Operation& op);
  void lowerWhile(Operation& op);

  Function callee(const Operation& op, Identifier name) const {
    Operation& module = *region_.parent()->parent();
    return Function(op.context().extension<CalleeIndex>().find(module, op.stringAttr(name)));
  }
  Block& newBlock(Span<Type> arguments) const;
  void start(Block& block);
  Values call(Function function, Span<Value> arguments);
  Value truthOf(Value tensor);
  void jump(Block& target, Span<Value> values);
  void branch(Value condition, Block& ifTrue, Block& ifFalse, Span<Value> values);
  void finish(Operation& op, Block& exit);

  Region& region_;
  Builder builder_;
};

Block& BlockWriter::newBlock(Span<Type> arguments) const {
  Block& block = Block::create(builder_.context());
  for (const Type type : arguments) block.addArgument(type, builder_.location());
  return block;
}

void BlockWriter::start(Block& block) {
  region_.append(block);
  builder_.insertAtEnd(block);
}

Values BlockWriter::call(Function function, Span<Value> arguments) {
  const Values cast = castAll(builder_, arguments, function.type().inputs());
  const Attribute name = builder_.symbol(function.name());
  return builder_.create(func::call, cast, function.type().results(), {{attr::callee, name}})
      .results()
      .toVector();
}

Value BlockWriter::truthOf(Value tensor) {
  const Type scalar = builder_.tensorType({}, DType::Bool);
  return extractCondition(builder_, builder_.build(tf::ToBool, {tensor}, scalar));
}

void BlockWriter::jump(Block& target, Span<Value> values) {
  const Values cast = castAll(builder_, values, typesOf(target.arguments()));
  builder_.create(cf::br, OpParts{.operands = cast, .successors = {&target}});
}

void BlockWriter::branch(Value condition, Block& ifTrue, Block& ifFalse, Span<Value> values) {
  Values operands = {condition};
  for (int side = 0; side < 2; ++side)
    operands.insert(operands.end(), values.begin(), values.end());
  const Tensor sizes = Tensor::vector(DType::I32, {1, std::ssize(values), std::ssize(values)});
  const NamedAttribute segments = {kOperandSegmentSizes,
                                   Attribute::denseArray(builder_.context(), sizes)};
  builder_.create(cf::cond_br, OpParts{operands, {}, {segments}, 0, {&ifTrue, &ifFalse}});
}

void BlockWriter::finish(Operation& op, Block& exit) {
  start(exit);
  const Values results = castAll(builder_, exit.arguments(), op.results().types());
  for (const Value result : op.results()) result.replaceAllUsesWith(results[result.index()]);
  op.erase();
}

void BlockWriter::lowerIf(Operation& op) {
  Block* sides[] = {&newBlock({}), &newBlock({})};
  Block& exit = newBlock(op.results().types());
  branch(truthOf(op.operand(0)), *sides[0], *sides[1], {});
  for (size_t side = 0; side < 2; ++side) {
    start(*sides[side]);
    const Function function = callee(op, side == 0 ? attr::then_branch : attr::else_branch);
    jump(exit, call(function, op.operands().dropFirst().toVector()));
  }
  finish(op, exit);
}

void BlockWriter::lowerWhile(Operation& op) {
  const Function condition = callee(op, attr::cond);
  const Function step = callee(op, attr::body);
  Block& head = newBlock(condition.type().inputs());
  Block& body = newBlock(step.type().inputs());
  Block& exit = newBlock(step.type().inputs());
  jump(head, op.operands().toVector());
  start(head);
  const Value goesOn = truthOf(call(condition, head.arguments())[0]);
  branch(goesOn, body, exit, castAll(builder_, head.arguments(), step.type().inputs()));
  start(body);
  jump(head, call(step, body.arguments()));
  finish(op, exit);
}

void BlockWriter::write(Block& block) {
  // Each op moves once, however often its block is cut.
  Block& waiting = Block::create(builder_.context());
  for (Operation& op : block) op.moveToEnd(waiting);
  start(block);
  for (Operation& op : waiting) {
    builder_.setLocation(op.location());
    if (op.is(tf::If)) {
      lowerIf(op);
    } else if (op.is(tf::While)) {
      lowerWhile(op);
    } else {
      op.moveToEnd(*builder_.block());
    }
  }
}

bool lowerToBlocks(Operation& function, PassInstance& /*pass*/) {
  Region old;
  old.takeBlocks(function.region());
  BlockWriter writer(function.region());
  for (Block& block : old) writer.write(block);
  return true;
}

}  // namespace

extern const Pass kControlFlowToBlocks = {
    .name = "tf-functional-control-flow-to-cfg",
    .summary = "Turn tf.If and tf.While into calls in blocks that branch",
    .run = lowerToBlocks,
};

}  // namespace mini::control_flow
