// Layers that make one tensor of several. Keras 2 and 3 differ in what they do with masks.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

void requireInputs(const Call& call, size_t least, size_t most) {
  const size_t count = call.inputs().size();
  if (count < least || count > most) fail("cannot merge {}", countOf(count, "tensor"));
}

// Inputs of lower rank get their new axes behind the batch.
std::vector<Term> aligned(const Call& call) {
  requireInputs(call, 1, SIZE_MAX);
  int64_t rank = 0;
  bool hasFloat = false;
  for (const Flow& input : call.inputs()) {
    rank = std::max(rank, input.value.type().rank());
    hasFloat |= isFloat(input.value.type().dtype());
  }
  std::vector<Term> terms;
  for (const Flow& input : call.inputs()) {
    Value x = hasFloat ? call.make.cast(input.value, call.dtype) : input.value;
    while (x.type().rank() > 0 && x.type().rank() < rank) x = call.make.expandDims(x, 1);
    terms.push_back(call.term(x));
  }
  return terms;
}

// In Keras 2 a step counts if it does in every input with a mask, and in Keras 3 if it does in any.
Value mergedMask(const Call& call) {
  const bool isKeras3 = call.layer.isKeras3;
  Value merged;
  for (const Flow& input : call.inputs()) {
    if (!input.mask && isKeras3) return {};
    if (!input.mask) continue;
    merged = merged
                 ? call.make.binary(isKeras3 ? tf::LogicalOr : tf::LogicalAnd, merged, input.mask)
                 : input.mask;
  }
  return merged;
}

// Keras 3 leaves masked steps out of products, maxima and minima.
std::optional<Term> stepsThatCount(const Call& call, Value mask) {
  if (!mask || !call.layer.isKeras3) return std::nullopt;
  return call.term(call.make.expandDims(mask, mask.type().rank()));
}

Term combined(Span<Term> terms, const OpDef& def) {
  Term result = terms.front();
  for (const Term term : terms.dropFirst()) result = result.apply(def, term);
  return result;
}

void buildAdd(Call& call) { call.give(combined(aligned(call), tf::AddV2), mergedMask(call)); }

void buildSubtract(Call& call) {
  requireInputs(call, 2, 2);
  call.give(combined(aligned(call), tf::Sub), mergedMask(call));
}

void buildAverage(Call& call) {
  const Term total = combined(aligned(call), tf::AddV2).cast(call.dtype);
  call.give(total / total.constant(static_cast<double>(call.inputs().size())), mergedMask(call));
}

void buildMultiply(Call& call) {
  std::vector<Term> terms = aligned(call);
  for (size_t i = 0; i < terms.size(); ++i) {
    const std::optional<Term> counts = stepsThatCount(call, call.inputs()[i].mask);
    if (counts) terms[i] = where(*counts, terms[i], terms[i].constant(1));
  }
  const Term product = combined(terms, tf::Mul);
  const Value mask = mergedMask(call);
  const std::optional<Term> counts = stepsThatCount(call, mask);
  call.give(counts ? where(*counts, product, product.constant(0)) : product, mask);
}

void buildExtreme(Call& call) {
  const std::vector<Term> terms = aligned(call);
  Term result = terms.front();
  std::optional<Term> resultCounts = stepsThatCount(call, call.inputs().front().mask);
  for (size_t i = 1; i < terms.size(); ++i) {
    const std::optional<Term> counts = stepsThatCount(call, call.inputs()[i].mask);
    const Term next = counts ? where(*counts, terms[i], result) : terms[i];
    if (resultCounts) result = where(*resultCounts, result, next);
    result = result.apply(call.layer.className == "Maximum" ? tf::Maximum : tf::Minimum, next);
    resultCounts = counts && resultCounts
                       ? std::optional(counts->apply(tf::LogicalOr, *resultCounts))
                       : std::nullopt;
  }
  call.give(result, mergedMask(call));
}

// A mask has an entry for each vector along the last axis.
Value concatenatedMask(const Call& call, int64_t axis) {
  if (std::ranges::none_of(call.inputs(), [](const Flow& input) { return bool(input.mask); }))
    return {};
  TensorBuilder& make = call.make;
  const int64_t last = call.inputs().front().value.type().rank() - 1;
  if (axis == last) return mergedMask(call);
  Values masks;
  for (const Flow& input : call.inputs()) {
    const Sizes sizes = make.sizesOf(input.value);
    masks.push_back(input.mask
                        ? input.mask
                        : make.fill(Span<Size>(sizes).dropLast(), make.scalar(1, DType::Bool)));
  }
  return make.concat(masks, axis);
}

void buildConcatenate(Call& call) {
  const std::vector<Term> terms = aligned(call);
  const int64_t axis = call.axis(call["axis"].integer(-1), terms.front());
  for (const Flow& input : call.inputs()) {
    if (input.value.type().rank() != terms.front().type().rank()) fail("its inputs differ in rank");
  }
  call.give(call.make.concat(Values(terms.begin(), terms.end()), axis),
            concatenatedMask(call, axis));
}

// For each entry of the batch, the other axes of the first input and then those of the second.
void buildDot(Call& call) {
  requireInputs(call, 2, 2);
  const Dims given = call["axes"].integers(2, INT32_MIN);
  Values operands;
  std::string equation;
  std::string result = "a";
  char next = 'c';
  for (size_t i = 0; i < 2; ++i) {
    Term x = call.term(call.inputs()[i].value).cast(call.dtype);
    const int64_t summed = call.axis(given[i], x);
    if (summed == 0 || x.type().rank() > 10)
      fail("cannot multiply along axis {} of '{}'", summed, x.type());
    if (call["normalize"].flag()) x = normalizeL2(call, x, {summed});
    operands.push_back(x);
    equation += i == 0 ? "a" : ",a";
    for (int64_t axis = 1; axis < x.type().rank(); ++axis) {
      equation += axis == summed ? 'b' : next;
      if (axis != summed) result += next++;
    }
  }
  const Term y = einsum(call, equation + "->" + result, operands);
  call.give(result.size() == 1 ? call.make.expandDims(y, 1) : Value(y));
}

constexpr LayerKind kMergingLayers[] = {
    {"Add", buildAdd, ""},           {"Concatenate", buildConcatenate, ""},
    {"Subtract", buildSubtract, ""}, {"Average", buildAverage, ""},
    {"Multiply", buildMultiply, ""}, {"Maximum Minimum", buildExtreme, ""},
    {"Dot", buildDot, ""},
};

}  // namespace

Span<LayerKind> mergingLayers() { return kMergingLayers; }

}  // namespace mini::keras
