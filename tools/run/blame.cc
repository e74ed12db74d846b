#include "tools/run/blame.h"

#include "passes/evaluator/signature.h"

namespace mini::run {
namespace {

// The writer tells tensors of one name apart by a number at the end, so a name also counts without.
std::vector<std::string> nodesOf(Value value) {
  std::vector<std::string> nodes = splitAndTrim(value.producer()->location().nodeName(), ';');
  if (nodes.empty()) return nodes;
  std::string last = nodes.back();
  for (int digits = 0;
       digits < 3 && last.size() > 1 && std::isdigit(static_cast<uint8_t>(last.back())); ++digits) {
    last.pop_back();
    nodes.push_back(last.ends_with(':') || last.ends_with('_') ? last.substr(0, last.size() - 1)
                                                               : last);
  }
  return nodes;
}

}  // namespace

Trace::Trace(Evaluator& evaluator, Operation& function) : evaluator_(evaluator) {
  evaluator.observer = [this, &function](Value value, const Tensor& tensor) {
    if (value.isArgument() || value.producer()->parent() != &function) return;
    if (!tensors_.insert(value, dequantized(tensor, value.type()))) return;
    for (const std::string& node : nodesOf(value)) byNode_[node].push_back(value);
  };
}

Span<Value> Trace::named(const std::string& node) const {
  const auto found = byNode_.find(node);
  return found == byNode_.end() ? Span<Value>() : found->second;
}

std::optional<Blame> firstDifference(Value output, const Trace& source, const Trace& converted,
                                     FunctionRef<bool(const Difference&)> isClose) {
  // A fused op that has the numbers of a later part says nothing against the earlier ones.
  const auto isExplained = [&](Value candidate) {
    for (const std::string& node : nodesOf(candidate)) {
      for (const Value part : source.named(node)) {
        if (isClose(Difference(*source.find(part), *converted.find(candidate)))) return true;
      }
    }
    return false;
  };

  std::optional<Blame> first;
  HashSet<Value> visited;
  for (Values pending = {output}; !pending.empty();) {
    const Value value = pending.back();
    pending.pop_back();
    const Tensor* expected = source.find(value);
    if (!expected || !visited.insert(value)) continue;
    Operation& op = *value.producer();
    bool isRight = false;
    std::string difference;
    const std::string name = op.location().nodeName();
    for (const Value candidate : converted.named(name.substr(0, name.find(';')))) {
      const Difference found(*expected, *converted.find(candidate));
      isRight = isRight || isClose(found);
      if (!isRight && found.hasSameShape && !isExplained(candidate)) difference = found.worst;
    }
    if (isRight) continue;
    if (!difference.empty() && (!first || op.isBefore(*first->op))) first = Blame{&op, difference};
    for (const Value operand : op.operands()) pending.push_back(operand);
  }
  return first;
}

}  // namespace mini::run
