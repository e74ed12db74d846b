// Reads MLIR text, in today's spelling or that of 2020.
#pragma once

#include <optional>

#include "ir/syntax.h"

namespace mini {

struct ParseOptions {
  std::optional<Syntax> syntax;  // by default, told from the text
  uint32_t firstLine = 1;        // of the text within its file, for a piece of a split file
  bool verify = true;
};

// How many of the ops have a `loc(...)`. The others have their place in the text.
enum class SpeltLocations : uint8_t { None, Some, All };

struct ParsedModule {
  Operation* module = nullptr;  // null after an error, which has been reported
  Syntax syntax = Syntax::Current;
  SpeltLocations locations = SpeltLocations::None;
};

// Ops at the top level are wrapped in a module, unless they are one. Adds the text to the context's
// sources under `path`, unless that path is there already.
ParsedModule parseModule(Context& context, const Buffer& text, std::string_view path,
                         const ParseOptions& options = {});

}  // namespace mini
