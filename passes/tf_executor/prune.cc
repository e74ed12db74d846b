// Removes the nodes of a graph that its fetch does not depend on.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_executor/executor.h"
#include "ir/support/strings.h"
#include "ir/symbol_table.h"
#include "passes/pass.h"

namespace mini::tf_executor {
namespace {

constexpr PassOption kOptions[] = {
    {"ops-to-preserve", "", "Names of ops, with commas between, whose islands always stay"},
};

bool mustStay(Operation& node, Span<std::string> preserved) {
  bool stays = node.is(fetch);
  node.walk([&](Operation& op) {
    stays = stays || op.has(Trait::MustExecute) ||
            std::find(preserved.begin(), preserved.end(), op.name()) != preserved.end();
  });
  return stays;
}

void pruneGraph(Operation& op, Span<std::string> preserved) {
  HashSet<const void*> needed;
  std::vector<Operation*> pending;
  const auto need = [&](Operation* node) {
    if (needed.insert(node)) pending.push_back(node);
  };
  for (Operation& node : op.body()) {
    if (mustStay(node, preserved)) need(&node);
  }
  while (!pending.empty()) {
    Operation& node = *pending.back();
    pending.pop_back();
    if (node.is(NextIteration_Source)) need(node.result(1).soleUser());
    forEachInput(node, [&](Value input) { need(input.producer()); });
  }
  for (Operation* node = op.body().last(); node;) {
    Operation& current = *std::exchange(node, node->previous());
    if (!needed.contains(&current)) current.erase();
  }
}

bool prune(Operation& function, PassInstance& pass) {
  // A graph that was imported without feeds and fetches fetches nothing, yet all of it matters.
  if (symbolName(function) == "main" && !function.attr(tf::kEntryFunction)) return true;
  const std::vector<std::string> preserved = splitAndTrim(pass.option("ops-to-preserve"), ',');
  function.walkPostOrder([&](Operation& op) {
    if (op.is(graph)) pruneGraph(op, preserved);
  });
  return true;
}

}  // namespace

extern const Pass kPrune = {
    .name = "tf-executor-graph-pruning",
    .summary = "Remove the nodes of a graph that its fetch does not depend on",
    .options = kOptions,
    .run = prune,
};

}  // namespace mini::tf_executor
