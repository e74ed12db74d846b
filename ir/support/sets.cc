#include "ir/support/sets.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

std::vector<std::string> setsLeftOut() {
  constexpr std::string_view kNames =
#include "ir/support/sets_left_out.inc"
      ;
  return kNames.empty() ? std::vector<std::string>() : splitAndTrim(kNames, ' ');
}

}  // namespace

void requireSet(std::string_view set, std::string_view what) {
  if (!Span<std::string>(setsLeftOut()).contains(std::string(set))) return;
  fail("{} needs the set '{}', which this build leaves out\nnote: build with it in MINI_IR_SETS",
       what, set);
}

std::string noteOnSetsLeftOut() {
  const std::vector<std::string> sets = setsLeftOut();
  if (sets.empty()) return "";
  return fmt::format("\nnote: it may belong to a set that MINI_IR_SETS left out of this build: {}",
                     join(sets));
}

}  // namespace mini
