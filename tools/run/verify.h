// Checks a conversion by its numbers: runs the model as it was imported, and the file as it is read
// back from its bytes.
#pragma once

#include "passes/evaluator/signature.h"
#include "tools/convert/converter.h"

namespace mini::run {

// It changes `source`. Nothing once it has reported a mismatch or an error, which it may also
// throw. A file of IR text comes with its `signatures`, which give the names of its functions and
// ports, and what their integers stand for.
std::optional<std::vector<convert::OutputCheck>> verifyFile(PassManager& passes, Operation& source,
                                                            const Buffer& file,
                                                            const convert::ConvertOptions& options,
                                                            Span<ModelSignature> signatures = {});

}  // namespace mini::run
