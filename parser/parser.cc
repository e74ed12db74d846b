#include "parser/parser.h"

#include "ir/verifier.h"
#include "parser/operation_parser.h"

namespace mini {
namespace {

Operation& asModule(Context& context, Block& block, Location file) {
  const OpDef& def = context.opDef("builtin.module");
  if (Operation* only = block.first(); only && only == block.last() && only->is(def)) {
    only->unlink();
    return *only;
  }
  OpParts parts;
  parts.numRegions = 1;
  Operation& module = Operation::create(context, def, file, parts);
  module.region().append(block);
  return module;
}

}  // namespace

ParsedModule parseModule(Context& context, const Buffer& text, std::string_view path,
                         const ParseOptions& options) {
  if (context.source(path).empty()) context.addSource(path, text);
  const Location file = Location::file(context, path);
  ParsedModule result;
  const bool isValid = reportingErrors(context, file, [&] {
    Scanner scanner(context, text.view(), file, options.firstLine);
    OperationParser parser(context, scanner);
    Block& block = Block::create(context);
    try {
      parser.file(block);
    } catch (const ConflictingUse& error) {
      emitError(context, error.location, "{}", error.what())
          .note(error.definition, "prior use here");
      return false;
    }
    result = {&asModule(context, block, file), options.syntax.value_or(parser.syntax())};
    if (parser.hasLocation()) {
      result.locations = parser.lacksLocation() ? SpeltLocations::Some : SpeltLocations::All;
    }
    return true;
  });
  if (!isValid || (options.verify && !verify(*result.module))) result.module = nullptr;
  return result;
}

}  // namespace mini
