// What the calls of the C++ interface share: a context, and the way from errors to a Result.
#pragma once

#include "tools/api/mini_ir.h"
#include "tools/convert/converter.h"

namespace mini_ir {

// An error that has a status of its own, and whose message goes to the caller as it is.
struct Refusal {
  Status status;
  std::string message;
};

struct Job {
  Job();

  mini::Context context;
  mini::PassRegistry registry;
  mini::PassManager passes{context, registry};
  mini::PrintOptions printOptions;
};

// Lets no exception through.
Result guarded(mini::FunctionRef<Result()> call);
// `body` returns false after reporting an error, or throws.
Result runIn(Job& job, mini::FunctionRef<bool(Job&, mini::Output&)> body);

// Tells a path that is not there from a model that cannot be read.
std::string existing(const std::string& path, std::string_view what = "SavedModel");
mini::convert::ConvertOptions converterOptions(const TfliteOptions& options);
// A view of the array's bytes. Throws an Error if its type, shape and size do not agree.
mini::Tensor tensorOf(const Array& array);

}  // namespace mini_ir
