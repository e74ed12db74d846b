// Converts a model to the text of a dialect that a set adds, such as TOSA or StableHLO.
#pragma once

#include "tools/convert/extension.h"

namespace mini::convert {

// Null for a .tflite file. Throws an Error for a format that this build lacks, and for options that
// the format cannot honour.
const OutputFormat* textFormatOf(const ConvertOptions& options);

// `source` is a copy of the module to verify the text against, or null. False after reporting an
// error, which it may also throw.
bool convertToText(PassManager& passes, const OutputFormat& format, Operation& module,
                   Operation* source, const ConvertOptions& options, ConvertReport& report,
                   Output& output);

}  // namespace mini::convert
