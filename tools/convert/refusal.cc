#include "tools/convert/refusal.h"

#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/support/printable.h"

namespace mini::convert {
namespace {

// A refusal is a few lines.
constexpr size_t kMostNames = 8;
constexpr size_t kMostLines = 4;

constexpr std::string_view kNote = "\nnote: ";

std::string nodeNameOf(Operation& op) {
  std::string name = op.location().nodeName();
  if (!name.empty()) return name;
  const Location file = op.location().firstFile();
  return file.line() > 0 ? fmt::format("line {}", file.line()) : "(unnamed)";
}

std::vector<std::string> textsOf(Span<Type> types) {
  std::vector<std::string> texts;
  for (const Type type : types) texts.emplace_back(type.text());
  return texts;
}

std::string describeTypes(const RefusedNode& node) {
  return fmt::format("({}) -> ({})", join(node.operandTypes), join(node.resultTypes));
}

// A value that is unavailable has no op to name.
std::string headingOf(const RefusedNode& node) {
  return node.op.empty() ? node.cause : fmt::format("{}: {}", node.op, node.cause);
}

// Each signature has its own copy of a node, and only the first function's copies count.
std::vector<RefusedNode> nodesOf(Span<Obstacle> obstacles) {
  std::vector<RefusedNode> nodes;
  std::map<std::string, std::pair<size_t, Operation*>> seen;
  for (const auto& [op, kind, cause] : obstacles) {
    const std::string_view name = op->isIn(tf::kDialect) ? op->def().shortName() : op->name();
    const RefusedNode node = {nodeNameOf(*op), std::string(op->is(tf::_Unavailable) ? "" : name),
                              cause.substr(0, cause.find(kNote)), textsOf(op->operands().types()),
                              textsOf(op->results().types())};
    Operation* function = op->parentWith(Trait::Function);
    const auto [entry, isNew] = seen.emplace(node.name + headingOf(node) + describeTypes(node),
                                             std::pair(nodes.size(), function));
    if (isNew) nodes.push_back(node);
    if (!isNew && entry->second.second == function) ++nodes[entry->second.first].copies;
  }
  return nodes;
}

// The nodes that share each text, in the order in which the texts first come.
using Groups = std::vector<std::pair<std::string, std::vector<RefusedNode>>>;

Groups groupBy(Span<RefusedNode> nodes, std::string (*textOf)(const RefusedNode&)) {
  Groups groups;
  std::map<std::string, size_t> indices;
  for (const RefusedNode& node : nodes) {
    const auto [entry, isNew] = indices.emplace(textOf(node), groups.size());
    if (isNew) groups.push_back({entry->first, {}});
    groups[entry->second].second.push_back(node);
  }
  return groups;
}

// "a, b (300 times) and 12 more"
std::string nodeList(Span<RefusedNode> nodes) {
  std::vector<std::string> names;
  for (const RefusedNode& node : nodes.first(std::min(nodes.size(), kMostNames))) {
    names.push_back(printable(node.name));
    if (node.copies > 1) names.back() += fmt::format(" ({} times)", node.copies);
  }
  const size_t more = nodes.size() - names.size();
  return more == 0 ? join(names) : fmt::format("{} and {} more", join(names), more);
}

std::string listing(Span<RefusedNode> nodes) {
  Groups groups = groupBy(nodes, headingOf);
  std::sort(groups.begin(), groups.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  std::string text;
  for (const auto& [heading, members] : groups) {
    text += "\n  " + printable(heading);
    std::vector<RefusedNode> others;
    size_t lines = 0;
    for (const auto& [types, alike] : groupBy(members, describeTypes)) {
      if (++lines <= kMostLines) text += fmt::format("\n    {}  {}", nodeList(alike), types);
      if (lines > kMostLines) others.insert(others.end(), alike.begin(), alike.end());
    }
    if (!others.empty()) text += fmt::format("\n    {}  (other types)", nodeList(others));
  }
  return text;
}

void refuse(PassManager& passes, Operation& module, std::vector<Obstacle> obstacles,
            const ConvertOptions& options, Retry retry) {
  Context& context = module.context();
  // The conversions that are tried for the message are not the user's to watch.
  const auto shown = passes.options;
  passes.options.printBefore.clear();
  passes.options.printAfter.clear();
  explain(passes, obstacles);
  const std::vector<std::string> notes = adviceFor(module, obstacles, options, retry);
  passes.options = shown;
  reportObstacles(context, obstacles, context.extension<tfl::TargetRuntime>().text(), notes);
}

// Up to 2.4, an interpreter allocates nothing for an input without elements, and then refuses to
// set it.
bool checkFeedable(Function function) {
  const tfl::TargetRuntime& target = function.op().context().extension<tfl::TargetRuntime>();
  if (!isPublic(function.op()) || !target.isOlderThan({2, 5})) return true;
  const Span<Type> inputs = function.type().inputs();
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i].numElements() != 0) continue;
    return emitError(function.op().context(), {},
                     "input #{} ({}) has no elements, so {} cannot feed it", i, inputs[i],
                     target.text())
        .note({}, "give it other sizes with --input_shapes, or choose a later --target-runtime");
  }
  return true;
}

}  // namespace

void refuseEmptyModel(Operation& module) {
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration() || function.body().first() != function.body().last()) return;
    if (!function.type().results().empty()) return;
  }
  fail("the model has no outputs and does nothing\nnote: name the outputs when you import it");
}

void reportObstacles(Context& context, Span<Obstacle> obstacles, std::string_view target,
                     std::vector<std::string> notes) {
  // One example of the advice that comes with a cause is enough.
  for (const Obstacle& obstacle : obstacles) {
    const size_t note = obstacle.cause.find(kNote);
    if (note == std::string::npos) continue;
    notes.push_back(obstacle.cause.substr(note + kNote.size()));
    break;
  }
  const std::vector<RefusedNode>& nodes = context.extension<Refusal>().nodes = nodesOf(obstacles);
  Report error = emitError(context, {}, "{} {} no {} form{}", countOf(nodes.size(), "node"),
                           nodes.size() == 1 ? "has" : "have", target, listing(nodes));
  for (const std::string& note : notes) error.note({}, "{}", note);
}

bool checkConvertible(PassManager& passes, Operation& module, const ConvertOptions& options,
                      Retry retry) {
  if (std::vector<Obstacle> obstacles = findObstacles(module, options); !obstacles.empty()) {
    refuse(passes, module, std::move(obstacles), options, retry);
    return false;
  }
  const std::vector<Function> functions = Function::allIn(module);
  return !options.runtimeVerification ||
         std::all_of(functions.begin(), functions.end(), checkFeedable);
}

}  // namespace mini::convert
