// The `predicate` of a comparison, by MLIR's numbers.
#pragma once

#include <cstdint>
#include <string_view>

namespace mini::arith {

enum class IntegerPredicate : uint8_t { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge };

inline constexpr std::string_view kIntegerPredicates[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                                          "sge", "ult", "ule", "ugt", "uge"};

// Those that start with 'u' also hold for a NaN.
inline constexpr std::string_view kFloatPredicates[] = {"false", "oeq", "ogt", "oge", "olt", "ole",
                                                        "one",   "ord", "ueq", "ugt", "uge", "ult",
                                                        "ule",   "une", "uno", "true"};

}  // namespace mini::arith
