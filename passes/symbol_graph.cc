#include "passes/symbol_graph.h"

namespace mini {

SymbolGraph::SymbolGraph(Operation& module) {
  HashMap<std::string_view, uint32_t> numbers;
  std::vector<std::string_view> usedNames;
  std::vector<size_t> ends;  // of each op's names, and then of the module's
  const auto record = [&](std::string_view name) { usedNames.push_back(name); };
  module.forEachChild([&](Operation& op) {
    const std::string_view name = names_.emplace_back(symbolName(op));
    if (!name.empty()) numbers.insert(name, static_cast<uint32_t>(ops_.size()));
    ops_.push_back(&op);
    op.walk([&](Operation& nested) { forEachSymbolUse(nested, record); });
    ends.push_back(usedNames.size());
  });
  forEachSymbolUse(module, record);
  ends.push_back(usedNames.size());

  size_t next = 0;
  for (const size_t end : ends) {
    for (; next < end; ++next) {
      if (const uint32_t* number = numbers.find(usedNames[next])) uses_.push_back(*number);
    }
    firstUses_.push_back(uses_.size());
  }
}

}  // namespace mini
