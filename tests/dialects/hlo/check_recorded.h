// Compares what the public functions of a module give with their recorded `outputs`.
#pragma once

#include "passes/evaluator/evaluator.h"
#include "tests/recorded.h"

namespace mini {

inline std::string differenceFromRecord(const Tensor& actual, const Tensor& expected) {
  if (describe(actual) != describe(expected)) return "it is " + describe(actual);
  const bool isExact = !isFloat(actual.dtype()) && !isComplex(actual.dtype());
  if (isExact) return actual == expected.expanded() ? "" : "it differs";
  for (int64_t i = 0; i < actual.size(); ++i) {
    const std::complex<double> got = actual.complexAt(i);
    const std::complex<double> wanted = expected.complexAt(i);
    if (got == wanted || (std::isnan(got.real()) && std::isnan(wanted.real()))) continue;
    const double error = std::abs(got - wanted);
    if (std::isfinite(error) && error <= 1e-5 * std::abs(wanted) + 1e-6) continue;
    return fmt::format("element {} is {}, not {}", i, got.real(), wanted.real());
  }
  return "";
}

inline void checkRecordedResults(Operation& module) {
  Evaluator evaluator(module);
  for (Operation& function : module.body()) {
    if (!isPublic(function)) continue;
    INFO(std::string(symbolName(function)));
    const std::vector<Tensor> expected = tensorsOf(function, "outputs");
    std::vector<Tensor> actual;
    CHECK_NOTHROW(actual = evaluator.run(function, tensorsOf(function, "inputs")));
    CHECK(actual.size() == expected.size());
    for (size_t i = 0; i < std::min(actual.size(), expected.size()); ++i) {
      INFO("result ", i);
      CHECK(differenceFromRecord(actual[i], expected[i]) == "");
    }
  }
}

}  // namespace mini
