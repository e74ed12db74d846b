// Reads the equation of an Einsum.
#include "dialects/tf/einsum_equation.h"

#include "dialects/tf/shape_rules.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::tf {
namespace {

using Labels = EinsumEquation::Labels;

constexpr std::string_view kEllipsis = "...";

// One operand's or the result's part of the equation.
struct Subscripts {
  Labels letters;
  std::optional<size_t> ellipsisAt;

  Labels expand(int ellipsisRank) const {
    Labels labels = letters;
    for (int i = 1; ellipsisAt && i <= ellipsisRank; ++i) {
      labels.insert(labels.begin() + static_cast<ptrdiff_t>(*ellipsisAt), -i);
    }
    return labels;
  }
};

std::optional<Subscripts> parseSubscripts(std::string_view text) {
  Subscripts term;
  while (!text.empty()) {
    if (text.starts_with(kEllipsis) && !term.ellipsisAt) {
      term.ellipsisAt = term.letters.size();
      text.remove_prefix(kEllipsis.size());
      continue;
    }
    const char c = text.front();
    const bool isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    if (!isLetter && c != ' ') return std::nullopt;
    if (isLetter) term.letters.push_back(c);
    if (term.letters.size() > limits::kRank) return std::nullopt;
    text.remove_prefix(1);
  }
  return term;
}

// Each label of the result occurs in an operand, and no axis of an ellipsis is dropped.
bool isWellFormed(const EinsumEquation& equation, int ellipsisRank) {
  const Span<int> output = equation.output;
  if (ellipsisRank > 0 && !output.contains(-1)) return false;
  return std::all_of(output.begin(), output.end(), [&](int label) {
    return std::any_of(equation.inputs.begin(), equation.inputs.end(),
                       [&](Span<int> input) { return input.contains(label); });
  });
}

}  // namespace

std::optional<EinsumEquation> EinsumEquation::parse(std::string_view text, Span<Type> operands) {
  const size_t arrow = text.find("->");
  if (arrow == std::string_view::npos) return std::nullopt;
  std::vector<std::string> inputs = splitAndTrim(text.substr(0, arrow), ',');
  if (inputs.empty()) inputs.emplace_back();
  const std::optional<Subscripts> output = parseSubscripts(text.substr(arrow + 2));
  if (!output || inputs.size() != operands.size()) return std::nullopt;

  EinsumEquation equation;
  int widestEllipsis = 0;
  for (size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<Subscripts> term = parseSubscripts(inputs[i]);
    if (!term || (term->ellipsisAt && !operands[i].hasRank())) return std::nullopt;
    const int spare = static_cast<int>(operands[i].rank()) - static_cast<int>(term->letters.size());
    if (operands[i].hasRank() && (spare < 0 || (spare > 0 && !term->ellipsisAt))) {
      fail("'{}' does not fit an operand of rank {}", inputs[i], operands[i].rank());
    }
    widestEllipsis = std::max(widestEllipsis, spare);
    equation.inputs.push_back(term->expand(spare));
  }
  equation.output = output->expand(widestEllipsis);
  if (!isWellFormed(equation, widestEllipsis)) return std::nullopt;
  return equation;
}

Dims EinsumEquation::resultDims(Span<Type> operands) const {
  HashMap<uint64_t, int64_t> sizes;
  for (size_t i = 0; i < inputs.size(); ++i) {
    for (size_t axis = 0; axis < inputs[i].size(); ++axis) {
      const int label = inputs[i][axis];
      const int64_t size = operands[i].dim(static_cast<int64_t>(axis));
      if (sizes.insert(label, size)) continue;
      int64_t& merged = sizes[label];
      const bool broadcasts = label < 0 && (merged == 1 || size == 1);
      merged = broadcasts ? multiplySizes(merged, size)
                          : mergeSizes(merged, size, "the sizes of one label");
    }
  }
  Dims dims;
  for (const int label : output) dims.push_back(sizes[label]);
  return dims;
}

}  // namespace mini::tf
