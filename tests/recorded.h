// A file of functions, each with the `inputs` and `outputs` that were recorded for it.
#pragma once

#include <doctest/doctest.h>

#include "dialects/all_dialects.h"
#include "ir/support/files.h"
#include "parser/parser.h"
#include "tests/test_files.h"

namespace mini {

struct Recorded {
  explicit Recorded(const std::string& file) {
    registerAllDialects(context);
    context.setDiagnosticHandler(
        [&](const Diagnostic& report) { FAIL_CHECK(render(context, report)); });
    const std::string path = testFile(file);
    module = parseModule(context, readFile(path), path).module;
    REQUIRE(module);
  }

  Context context;
  Operation* module;
};

inline std::vector<Tensor> tensorsOf(Operation& function, Identifier name) {
  std::vector<Tensor> tensors;
  for (const Attribute item : function.attr(name).items()) tensors.push_back(item.tensor());
  return tensors;
}

}  // namespace mini
