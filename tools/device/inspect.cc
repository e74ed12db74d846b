// Passes that describe the IR, in formats that need more than the IR's own printer.
#include "ir/support/strings.h"
#include "passes/pass_manager.h"
#include "tools/text/dot.h"
#include "tools/text/escaping.h"

namespace mini::generic {
namespace {

constexpr PassOption kCountOptions[] = {{"json", "false", "Print a JSON object"}};

constexpr PassOption kGraphOptions[] = {
    {"max-label-len", "20", "The most characters of an attribute or a type"},
    {"print-attrs", "true", "Show attributes"},
    {"print-control-flow-edges", "false", "Join each op to the next in its block"},
    {"print-data-flow-edges", "true", "Join each value to its users"},
    {"print-result-types", "true", "Show the types of values"},
};

using OpCounts = std::map<std::string_view, size_t>;

std::string countsAsJson(const OpCounts& counts) {
  std::vector<std::string> members;
  members.reserve(counts.size());
  for (const auto& [name, count] : counts) {
    members.push_back(fmt::format("  {} : {}", jsonString(name), count));
  }
  return fmt::format("{{\n{}\n}}\n", join(members, ",\n"));
}

// The dots after the dialects stand in one column.
std::string countsAsTable(const OpCounts& counts) {
  const auto prefixSize = [](std::string_view name) { return name.find('.') + 1; };
  size_t left = 0;
  size_t right = 0;
  for (const auto& [name, count] : counts) {
    left = std::max(left, prefixSize(name));
    right = std::max(right, name.size() - prefixSize(name));
  }
  std::string text = "Operations encountered:\n-----------------------\n";
  for (const auto& [name, count] : counts) {
    text += fmt::format("  {:>{}}{:<{}} , {}\n", name.substr(0, prefixSize(name)), left,
                        name.substr(prefixSize(name)), right, count);
  }
  return text;
}

bool printOpCounts(Operation& root, PassInstance& pass) {
  const auto& dump = pass.manager().options.dump;
  if (!dump) return true;
  OpCounts counts;
  root.walk([&](const Operation& op) { ++counts[op.name()]; });
  dump(pass.flag("json") ? countsAsJson(counts) : countsAsTable(counts));
  return true;
}

bool printOpGraph(Operation& root, PassInstance& pass) {
  const int64_t longest = parseInteger(pass.option("max-label-len")).value_or(-1);
  if (longest < 0) fail("'{}' is no number of characters", pass.option("max-label-len"));
  const auto& dump = pass.manager().options.dump;
  if (!dump) return true;
  std::string text;
  Output output = Output::toString(text);
  writeDot(root, output,
           {.longestDetail = static_cast<size_t>(longest),
            .showsAttributes = pass.flag("print-attrs"),
            .showsOrder = pass.flag("print-control-flow-edges"),
            .showsUses = pass.flag("print-data-flow-edges"),
            .showsTypes = pass.flag("print-result-types")});
  output.commit();
  dump(text);
  return true;
}

}  // namespace

extern const Pass kPrintOpStats = {
    .name = "print-op-stats",
    .summary = "Print to standard error how many ops there are of each kind",
    .scope = Pass::Scope::Any,
    .options = kCountOptions,
    .run = printOpCounts,
};

extern const Pass kViewOpGraph = {
    .name = "view-op-graph",
    .summary = "Print the IR to standard error as a Graphviz picture",
    .scope = Pass::Scope::Any,
    .options = kGraphOptions,
    .run = printOpGraph,
};

}  // namespace mini::generic
