// Writes the declarations as a Markdown reference.
#include "tools/op_tables/spelling.h"

namespace op_tables {
namespace {

std::string row(const std::string& kind, const std::string& name, const std::string& text) {
  return "| " + kind + " | `" + name + "` | " + text + " |\n";
}

std::string groupRows(const std::string& kind, const std::vector<ValueGroup>& groups) {
  std::string rows;
  for (const ValueGroup& group : groups) {
    Strings facts = {group.type.wording.empty() ? "any type" : group.type.wording};
    if (group.arity != "One") facts.push_back(group.arity == "Optional" ? "optional" : "variadic");
    if (!group.runtimeType.wording.empty()) {
      facts.push_back("at run time, " + group.runtimeType.wording);
    }
    if (!group.effects.empty()) facts.push_back("the op " + join(group.effects, " and ") + " it");
    rows += row(kind, group.name, join(facts, "; "));
  }
  return rows;
}

std::string table(const Op& op) {
  std::string rows = groupRows("operand", op.operands) + groupRows("result", op.results);
  for (const Attribute& attribute : op.attributes) {
    std::string text = attribute.constraint.wording;
    if (attribute.defaultValue) {
      text += "; default `" + attribute.defaultValue->spelling + "`";
    } else if (attribute.optional) {
      text += "; optional";
    }
    rows += row("attribute", attribute.name, text);
  }
  for (const DerivedAttribute& attribute : op.derived) {
    const ValueGroup& source = (attribute.ofResult ? op.results : op.operands)[attribute.group];
    rows += row("attribute", attribute.name, "derived from `" + source.name + "`");
  }
  for (const Region& region : op.regions) {
    rows += row("region", region.name, region.hasOneBlock ? "one block" : "any blocks");
  }
  return rows.empty() ? "" : "| | name | |\n|---|---|---|\n" + rows + "\n";
}

std::string notes(const Op& op) {
  std::string text;
  if (!op.traits.empty()) text += "- Traits: " + join({op.traits.begin(), op.traits.end()}) + "\n";
  if (!op.parents.empty()) text += "- Stands in: " + join(op.parents) + "\n";
  if (!op.builtin.empty()) {
    text += "- TFLite builtin: `" + op.builtin + "`, since " + op.versions.back().since;
    text += op.microMethod.empty() ? "\n" : ", and in TFLite Micro\n";
  }
  if (!op.quantized.kind.empty()) {
    text += op.quantized.isInt8Only ? "- Quantizes to int8\n" : "- Quantizes to int8 and int16\n";
  }
  for (const Predicate& predicate : op.predicates) {
    text += "- Requires: " + predicate.wording + "\n";
  }
  for (const Predicate& predicate : op.runtimePredicates) {
    text += "- Requires at run time: " + predicate.wording + "\n";
  }
  return text;
}

}  // namespace

std::string reference(const Dialects& dialects) {
  std::string text = "# Op reference\n";
  for (const auto& [dialectName, dialect] : dialects) {
    text += "\n## " + dialectName + "\n";
    if (!dialect.twins.empty()) {
      text +=
          "`" + dialectName + "` stands for each of `" + join(dialect.twins, "` and `") + "`.\n";
    }
    for (const auto& [name, op] : dialect.ops) {
      text += "\n### `" + name + "`\n";
      if (!op.summary.empty()) text += op.summary + "\n";
      text += "\n" + table(op) + notes(op);
    }
  }
  return text;
}

}  // namespace op_tables
