#include "dialects/func/syntax.h"

#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "ir/common_syntax.h"

namespace mini {
namespace {

constexpr std::string_view kVisibilities[] = {"public", "private", "nested"};

// The arguments or the results of a signature.
struct TypeList {
  Types types;
  std::vector<Attribute> dictionaries;

  void add(Type type, Attribute dictionary) {
    types.push_back(type);
    dictionaries.push_back(dictionary);
  }

  void parseItem(OpParser& parser) {
    const Type type = parser.type();
    add(type, parser.isAt("{") ? parser.attribute() : Attribute());
  }

  // Null if no item has an attribute.
  Attribute attributes(Context& context) {
    const Attribute empty = Attribute::dictionary(context, {});
    bool hasAny = false;
    for (Attribute& dictionary : dictionaries) {
      if (!dictionary) dictionary = empty;
      hasAny |= dictionary != empty;
    }
    return hasAny ? Attribute::array(context, dictionaries) : Attribute();
  }
};

// Either all arguments have names, or none has.
TypeList parseArguments(OpParser& parser, std::vector<RegionArgument>& named) {
  TypeList list;
  parser.expect("(");
  if (parser.consume(")")) return list;
  const bool haveNames = parser.isAtOperand();
  do {
    if (haveNames) {
      named.push_back(parser.regionArgument());
      list.add(named.back().type, named.back().attributes);
    } else {
      list.parseItem(parser);
    }
  } while (parser.consume(","));
  parser.expect(")");
  return list;
}

TypeList parseResults(OpParser& parser) {
  TypeList list;
  if (!parser.consume("->")) return list;
  if (!parser.consume("(")) {
    list.add(parser.type(), {});
  } else if (!parser.consume(")")) {
    do {
      list.parseItem(parser);
    } while (parser.consume(","));
    parser.expect(")");
  }
  return list;
}

void printSignature(OpPrinter& printer, Function function) {
  const Span<Type> inputs = function.type().inputs();
  printer << "(";
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (i > 0) printer << ", ";
    const Attribute dictionary = function.argumentAttributes(i);
    if (function.isDeclaration()) {
      printer << inputs[i];
      if (dictionary) printer.attributes(dictionary.entries());
    } else {
      printer.regionArgument(function.body().argument(i), dictionary);
    }
  }
  printer << ")";

  const Span<Type> results = function.type().results();
  if (results.empty()) return;
  const bool needsParentheses =
      results.size() > 1 || results[0].isFunction() || function.resultAttributes(0);
  printer << (needsParentheses ? " -> (" : " -> ");
  for (size_t i = 0; i < results.size(); ++i) {
    printer << (i > 0 ? ", " : "") << results[i];
    if (const Attribute dictionary = function.resultAttributes(i)) {
      printer.attributes(dictionary.entries());
    }
  }
  if (needsParentheses) printer << ")";
}

bool verifySignatureAttributes(Operation& op, Identifier list, size_t count,
                               std::string_view noun) {
  const Attribute dictionaries = op.attr(list);
  if (!dictionaries) return true;
  if (!dictionaries.is(AttrKind::Array) || dictionaries.items().size() != count) {
    return op.opError(
        "expects {0} attribute array to have the same number of elements as the number of function "
        "{0}s, got {1}, but expected {2}",
        noun, dictionaries.items().size(), count);
  }
  for (const Attribute dictionary : dictionaries.items()) {
    if (!dictionary.is(AttrKind::Dictionary)) {
      return op.opError("expects {} attribute dictionary to be a DictionaryAttr, but got `{}`",
                        noun, dictionary);
    }
    for (const NamedAttribute& entry : dictionary.entries()) {
      if (entry.name.text().find('.') == std::string_view::npos) {
        return op.opError("{}s may only have dialect attributes", noun);
      }
    }
  }
  return true;
}

bool verifyEntryBlock(Operation& op, Span<Type> inputs) {
  const Span<Value> arguments = op.body().arguments();
  if (arguments.size() != inputs.size()) {
    return op.opError("entry block must have {} arguments to match function signature",
                      inputs.size());
  }
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (arguments[i].type() == inputs[i]) continue;
    return op.opError(
        "type of entry block argument #{}('{}') must match the type of the corresponding argument "
        "in function signature('{}')",
        i, arguments[i].type(), inputs[i]);
  }
  return true;
}

}  // namespace

void parseFunction(OpParser& parser, OpState& state) {
  Context& context = parser.context();
  NamedAttributes& attributes = state.attributes;
  for (const std::string_view visibility : kVisibilities) {
    if (!parser.consume(visibility)) continue;
    attributes.push_back({attr::sym_visibility, Attribute::string(context, visibility)});
    break;
  }
  attributes.push_back({attr::sym_name, Attribute::string(context, parser.symbolName())});
  std::vector<RegionArgument> named;
  TypeList arguments = parseArguments(parser, named);
  TypeList results = parseResults(parser);
  parseKeywordAttributes(parser, state);
  attributes.push_back({attr::function_type, Attribute::ofType(Type::function(
                                                 context, arguments.types, results.types))});
  if (const Attribute list = arguments.attributes(context)) {
    attributes.push_back({attr::arg_attrs, list});
  }
  if (const Attribute list = results.attributes(context)) {
    attributes.push_back({attr::res_attrs, list});
  }

  if (!parser.isAt("{") || parser.isAt("{-#")) {
    parser.emptyRegion(state);
    return;
  }
  const Location body = parser.location();
  if (parser.region(state, named).empty()) failAt(body, "expected non-empty function body");
}

void printFunction(OpPrinter& printer, Operation& op) {
  const Function function(op);
  std::vector<Identifier> elided = {attr::sym_name, attr::function_type, attr::arg_attrs,
                                    attr::res_attrs};
  printer << " ";
  if (op.attr(attr::sym_visibility) && printer.syntax() == Syntax::Current) {
    printer << op.stringAttr(attr::sym_visibility) << " ";
    elided.push_back(attr::sym_visibility);
  }
  printer.symbolName(function.name());
  printSignature(printer, function);
  printKeywordAttributes(printer, op, elided);
  if (function.isDeclaration()) return;
  printer << " ";
  printer.region(op.region(), {.entryArguments = false});
}

bool verifyFunction(Operation& op) {
  const Type type = op.attr(attr::function_type).type();
  if (!type.isFunction()) {
    return op.opError(
        "attribute 'function_type' failed to satisfy constraint: type attribute of function type");
  }
  const Attribute visibility = op.attr(attr::sym_visibility);
  if (visibility && !Span<std::string_view>(kVisibilities).contains(visibility.string())) {
    return op.opError(
        "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got {}",
        visibility);
  }
  return verifySignatureAttributes(op, attr::arg_attrs, type.inputs().size(), "argument") &&
         verifySignatureAttributes(op, attr::res_attrs, type.results().size(), "result") &&
         (op.region().empty() || verifyEntryBlock(op, type.inputs()));
}

}  // namespace mini
