// Parts that the custom forms of the HLO ops share.
#pragma once

#include "dialects/hlo/attributes.h"
#include "dialects/hlo/dialects.h"
#include "ir/common_syntax.h"

namespace mini::hlo {

// `open`, items with commas between, and `close`.
void parseList(OpParser& parser, std::string_view open, std::string_view close,
               FunctionRef<void()> parseItem);
// `[1, 2]`
Dims parseDims(OpParser& parser);
void printDims(OpPrinter& printer, DimsRef dims);

// Adds an attribute that was made for StableHLO, as the op's dialect has it.
void addAttribute(OpParser& parser, OpState& state, Identifier name, Attribute value);

// `{attributes} : (t, u) -> v`
void printSignature(OpPrinter& printer, Operation& op, Span<Identifier> elided);

// What follows the operands in most forms: `, dims = [0]`. `names` gains each attribute's name.
void parseFields(OpParser& parser, OpState& state);
void printFields(OpPrinter& printer, Operation& op, std::vector<Identifier>& names);

// Operands, each with its comma. False if nothing follows the last.
bool parseLeadingOperands(OpParser& parser, std::vector<OperandName>& operands);

}  // namespace mini::hlo
