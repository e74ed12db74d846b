#include "tools/text/dot.h"

#include "dialects/tf_executor/ops.h"
#include "ir/symbol_table.h"
#include "tools/text/escaping.h"

namespace mini {
namespace {

// Graphviz gives meaning to quotes, backslashes and HTML entities, needs UTF-8, and gives up on a
// long label.
std::string escaped(std::string_view text) {
  constexpr size_t kLongest = 200;
  std::string result;
  for (const char c : asUtf8(text.substr(0, kLongest))) {
    if (c == '"' || c == '\\') result += '\\';
    if (c == '&') {
      result += "&amp;";
    } else {
      result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return text.size() > kLongest ? result + "..." : result;
}

// "1x?x3xf32" for a tensor.
std::string_view shortText(Type type) {
  constexpr std::string_view kTensor = "tensor<";
  const std::string_view text = type.text();
  return type.isTensor() ? text.substr(kTensor.size(), text.size() - kTensor.size() - 1) : text;
}

// The one op of an island, which is drawn in the island's place unless it has regions to show.
Operation* wrappedOp(Operation& op) {
  if (!op.is(tf_executor::island)) return nullptr;
  Operation* inner = op.body().first();
  return inner->next() == op.body().last() && inner->numRegions() == 0 ? inner : nullptr;
}

class DotWriter {
 public:
  DotWriter(Output& output, const DotOptions& options) : output_(output), options_(options) {}

  void write(Operation& root) {
    output_.write(
        "digraph module {\n  node [shape=box, style=rounded, fontname=Helvetica];\n"
        "  edge [fontname=Helvetica, fontsize=10];\n");
    for (size_t i = 0; i < root.numRegions(); ++i) drawRegion(root.region(i));
    for (const auto& [value, user] : uses_) {
      if (options_.showsUses) drawEdge(value, user);
    }
    output_.write("}\n");
  }

 private:
  std::string shortened(std::string_view detail) const {
    const bool isCut = detail.size() > options_.longestDetail;
    return escaped(detail.substr(0, options_.longestDetail)) + (isCut ? "..." : "");
  }

  size_t drawNode(std::string_view title, std::string_view name, std::string_view shape,
                  Span<NamedAttribute> attributes = {}) {
    std::string label = escaped(title) + (name.empty() ? "" : "\\n") + escaped(name);
    for (const NamedAttribute& attribute : attributes) {
      if (!options_.showsAttributes) break;
      label += "\\n" + escaped(attribute.name.text()) + ": " + shortened(attribute.value.text());
    }
    output_.write(fmt::format("  n{} [label=\"{}\", shape={}];\n", numNodes_, label, shape));
    return numNodes_++;
  }

  void drawRegion(Region& region) {
    for (Block& block : region) {
      for (const Value argument : block.arguments()) {
        nodeOf_[argument] =
            drawNode(fmt::format("argument {}", argument.index()),
                     block.argumentLocation(argument.index()).nodeName(), "ellipse");
      }
      std::optional<size_t> previous;
      for (Operation& op : block) {
        if (!drawOp(op) || !options_.showsOrder) continue;
        if (previous) {
          output_.write(fmt::format("  n{} -> n{} [style=dotted];\n", *previous, numNodes_ - 1));
        }
        previous = numNodes_ - 1;
      }
    }
  }

  // Whether it got a box, which is then the latest node.
  bool drawOp(Operation& op) {
    Operation* wrapped = wrappedOp(op);
    const bool isCluster = !wrapped && op.numRegions() > 0;
    if (isCluster) {
      const std::string_view symbol = symbolName(op);
      output_.write(fmt::format("  subgraph cluster_{} {{\n  label=\"{}\";\n", numClusters_++,
                                escaped(symbol.empty() ? op.name() : symbol)));
      for (size_t i = 0; i < op.numRegions(); ++i) drawRegion(op.region(i));
    }
    const bool hasBox = !isCluster || op.numResults() + op.numOperands() > 0;
    if (hasBox) drawBox(op, wrapped ? *wrapped : op);
    if (isCluster) output_.write("  }\n");
    return hasBox;
  }

  void drawBox(Operation& op, Operation& shown) {
    std::string title(shown.name());
    forEachSymbolUse(shown, [&](std::string_view name) { title += fmt::format(" @{}", name); });
    const size_t node = drawNode(title, shown.location().nodeName(),
                                 shown.has(Trait::Constant) ? "note" : "box", shown.attributes());
    for (const Value result : op.results()) nodeOf_[result] = node;
    for (const Value operand : op.operands()) uses_.emplace_back(operand, node);
    if (&shown == &op) return;
    for (const Value operand : shown.operands()) uses_.emplace_back(operand, node);
  }

  void drawEdge(Value value, size_t user) {
    const std::string label = options_.showsTypes ? shortened(shortText(value.type())) : "";
    const std::string style = value.type().text() == "!tf_executor.control"
                                  ? "style=dashed"
                                  : fmt::format("label=\"{}\"", label);
    output_.write(fmt::format("  n{} -> n{} [{}];\n", nodeOf_.lookup(value), user, style));
  }

  Output& output_;
  const DotOptions& options_;
  size_t numNodes_ = 0;
  size_t numClusters_ = 0;
  HashMap<Value, size_t> nodeOf_;
  std::vector<std::pair<Value, size_t>> uses_;
};

}  // namespace

void writeDot(Operation& root, Output& output, const DotOptions& options) {
  DotWriter(output, options).write(root);
}

}  // namespace mini
