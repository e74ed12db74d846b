// -verify-diagnostics: compares diagnostics with the `expected-error {{...}}` comments of a text.
#pragma once

#include "ir/context.h"

namespace mini {

// Reports, as errors, each diagnostic that `text` does not expect and each expectation that none
// met. `text` starts at line `firstLine` of `path`.
bool checkExpectedDiagnostics(Context& context, Span<Diagnostic> diagnostics, std::string_view text,
                              std::string_view path, uint32_t firstLine);

}  // namespace mini
