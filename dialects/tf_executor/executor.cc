#include "dialects/tf_executor/executor.h"

#include "ir/evaluation.h"

namespace mini::tf_executor {
namespace {

[[noreturn]] void failOnForm(const Operation& op, std::string_view problem) {
  failAt(op.location(),
         "functions must be of a single Graph with single op Islands: {}\nnote: run "
         "--tf-functional-to-executor-conversion --tf-executor-break-up-islands first",
         problem);
}

constexpr std::string_view kControl = "!tf_executor.control";
constexpr std::string_view kToken = "!tf_executor.token";

std::string respell(std::string_view text) {
  if (text[0] == '#' || text == kControl || text == kToken) return std::string(text);
  fail("unknown tf_executor type: {}", text.substr(text.find('.') + 1));
}

}  // namespace

Type controlType(Context& context) { return Type::opaque(context, kControl); }

Type tokenType(Context& context) { return Type::opaque(context, kToken); }

bool isControl(Type type) { return type.kind() == TypeKind::Opaque && type.text() == kControl; }

bool isToken(Type type) { return type.kind() == TypeKind::Opaque && type.text() == kToken; }

OperandRange dataOperands(const Operation& op) {
  size_t count = 0;
  while (count < op.numOperands() && !isControl(op.operand(count).type())) ++count;
  return op.operands().first(count);
}

bool wrapsOneOp(const Operation& island) {
  const Block& block = island.body();
  if (block.first()->next() != block.last()) return false;
  const ResultRange results = block.first()->results();
  const OperandRange forwarded = block.terminator().operands();
  return std::equal(results.begin(), results.end(), forwarded.begin(), forwarded.end());
}

Operation& createIsland(Builder& builder, Span<Value> controlInputs, Span<Type> outputs) {
  Types types = outputs.toVector();
  types.push_back(controlType(builder.context()));
  Operation& op = builder.create(island, controlInputs, types);
  op.region().addBlock();
  return op;
}

void inlineIsland(Operation& island, Operation& position) {
  Operation& yielded = island.body().terminator();
  for (Operation& op : island.body()) {
    if (&op != &yielded) op.moveBefore(position);
  }
  for (size_t i = 0; i < yielded.numOperands(); ++i) {
    island.result(i).replaceAllUsesWith(yielded.operand(i));
  }
}

Operation* nodeAround(Operation& op, const Operation& graph) {
  Operation* node = &op;
  while (node && node->parent() != &graph) node = node->parent();
  return node;
}

void forEachInput(Operation& node, FunctionRef<void(Value)> visit) {
  node.walk([&](Operation& op) {
    for (const Value operand : op.operands()) {
      if (operand.producer() && operand.block() == node.block()) visit(operand);
    }
  });
}

// Each node stands after all that it waits for. A control carries nothing.
void evaluateIsland(Evaluation& e) {
  Data results = e.machine().run(e.op.region(), {});
  results.resize(e.op.numResults());
  e.setAll(std::move(results));
}

void evaluateGraph(Evaluation& e) {
  Operation* fetched = e.op.body().last();
  HashSet<const void*> needed;
  for (Operation* node = fetched; node; node = node->previous()) {
    if (node == fetched || needed.contains(node)) {
      forEachInput(*node, [&](Value input) { needed.insert(input.producer()); });
      continue;
    }
    // Whether it runs depends on who runs the graph.
    node->forEachChild([](Operation& op) {
      if (op.next() && !isDroppable(op))
        fail("there is no kernel for effects that nothing fetches");
    });
  }
  evaluateIsland(e);
}

void addCanonicalRewrites(RewriteSet& rewrites);

constinit const Dialect kDialect = {
    .name = "tf_executor",
    .ops = &kOps,
    .addCanonicalRewrites = addCanonicalRewrites,
    .respell = respell,
};

void requireExportableForm(Operation& function) {
  if (function.region().empty()) failAt(function.location(), "External functions not supported");
  if (!function.region().hasOneBlock())
    failOnForm(function, "only single block functions are supported");
  Operation& graph = *function.body().first();
  if (!graph.is(tf_executor::graph)) {
    failOnForm(graph, "first op in function is not a tf_executor.graph");
  }
  if (graph.next() != function.body().last()) {
    failOnForm(function, "function does not only contain a single tf_executor.graph");
  }
  for (Operation& node : graph.body()) {
    if (node.is(island) && !wrapsOneOp(node)) {
      failOnForm(node, "tf_executor.island must perfectly wrap a single op");
    }
  }
}

}  // namespace mini::tf_executor
