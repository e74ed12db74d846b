// Checks a conversion by its numbers: runs the model as it was imported, and the file as it is read
// back from its bytes.
#pragma once

#include "tools/convert/converter.h"

namespace mini::run {

// It changes `source`. Nothing once it has reported a mismatch or an error, which it may also
// throw.
std::optional<std::vector<convert::OutputCheck>> verifyFile(PassManager& passes, Operation& source,
                                                            const Buffer& file,
                                                            const convert::ConvertOptions& options);

}  // namespace mini::run
