// Custom forms, and parts of forms, that ops of several dialects have.
#pragma once

#include "ir/syntax.h"

namespace mini {

// `%a, %b : t, u`, or nothing.
void parseTypedOperands(OpParser& parser, OpState& state);
void printTypedOperands(OpPrinter& printer, OperandRange operands);

// `{attributes} %a, %b : t, u`, as in a return.
void parseReturnForm(OpParser& parser, OpState& state);
void printReturnForm(OpPrinter& printer, Operation& op);

// `%a, %b {attributes} : t, u to v`, where `arrow` is "to" or "->".
void parseConversionForm(OpParser& parser, OpState& state, std::string_view arrow);
void printConversionForm(OpPrinter& printer, Operation& op, std::string_view arrow);

// `{attributes} : (t, u) -> v`, for operands that have been read.
void parseSignature(OpParser& parser, Span<OperandName> operands, OpState& state);

// `@callee(%a, %b) {attributes} : (t, u) -> v`.
void parseCallForm(OpParser& parser, OpState& state);
void printCallForm(OpPrinter& printer, Operation& op);

// `attributes {...}`, if there are any.
void parseKeywordAttributes(OpParser& parser, OpState& state);
void printKeywordAttributes(OpPrinter& printer, Operation& op, Span<Identifier> elided);

// Gives the region a block, and that block a terminator without operands, where the text has none.
void ensureTerminator(Context& context, Region& region, const OpDef& terminator, Location location);

}  // namespace mini
