// The equation of an Einsum, with a label for every axis.
#pragma once

#include <optional>

#include "ir/type.h"

namespace mini::tf {

struct EinsumEquation {
  // A letter is its own label. The axes that an ellipsis stands for are -1, -2, ..., counted from
  // the right, so that axes which broadcast against each other share a label.
  using Labels = std::vector<int>;

  // Nothing if the text is malformed, or an operand with an ellipsis has no rank. Throws an Error
  // if a rank does not fit.
  static std::optional<EinsumEquation> parse(std::string_view text, Span<Type> operands);

  // Throws an Error if the sizes of a label differ.
  Dims resultDims(Span<Type> operands) const;

  std::vector<Labels> inputs;
  Labels output;
};

}  // namespace mini::tf
