#include "importers/tflite/operator_reader.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/file_attributes.h"
#include "ir/quietly.h"
#include "ir/verifier.h"

namespace mini::tflite {
namespace {

// An option that no declared attribute holds is kept only where it changes what the kernel does.
bool isKept(const OpDef& def, NamedAttribute option, Span<Type> results) {
  if (def.findAttribute(option.name) || &def == &tfl::basic_lstm) return true;
  if (option.name == tfl::kQuantizedBiasType) return option.value.type().dtype() != DType::F32;
  return option.name == tfl::kPowerOfTwoScales && !option.value.boolean() && !results.empty() &&
         results.front().dtype() == DType::QI16;
}

// As the runtime sees them: a table of another kind counts as none.
NamedAttributes optionsOf(Context& context, const OperatorEntry& entry, const OpDef& def) {
  const RuntimeDef* builtin = tfl::builtinOf(def);
  if (!builtin || builtin->options.empty()) return {};
  if (entry.optionsTable == builtin->options) return entry.options;
  return zeroOptions(context, builtin->options);
}

std::string_view calleeOf(const ModelReading& reading, Attribute index) {
  if (index.integer() < 0 || index.integer() >= std::ssize(reading.functionNames)) {
    fail("the file refers to subgraph {}, but has {}", index.integer(),
         reading.functionNames.size());
  }
  return reading.functionNames[index.integer()];
}

NamedAttributes attributesOf(const ModelReading& reading, const OperatorEntry& entry,
                             const OpDef& def, Span<Type> results) {
  const Builder builder(reading.context);
  NamedAttributes options = optionsOf(reading.context, entry, def);
  const auto callee = [&](Identifier field) {
    return calleeOf(reading, findAttribute(options, field));
  };
  if (&def == &tfl::custom) {
    const OperatorCode& code = reading.model.codes[entry.code];
    return {{attr::custom_code, builder.string(code.custom)},
            {attr::custom_option, tfl::constBytes(reading.context, entry.customOptions.view())},
            {kCustomVersion, code.version == 1 ? Attribute() : builder.i32(code.version)}};
  }
  if (&def == &tfl::if_) {
    return {{attr::then_branch, builder.symbol(callee(kThenSubgraph))},
            {attr::else_branch, builder.symbol(callee(kElseSubgraph))},
            {attr::is_stateless, builder.boolean(false)}};
  }
  if (&def == &tfl::call_once) {
    return {{attr::session_init_function, builder.string(callee(kInitSubgraph))}};
  }
  if (&def == &tfl::quantize && !results.empty()) {
    return {{attr::qtype, Attribute::ofType(results.front())}};
  }
  if (&def == &tfl::composite) {
    options.push_back({attr::decomposition, builder.symbol(callee(kDecompositionSubgraph))});
  }
  std::erase_if(options, [&](NamedAttribute option) { return !isKept(def, option, results); });
  return options;
}

void needVersion(ModelReading& reading, const OperatorEntry& entry, int version) {
  reading.neededVersions[entry.code] = std::max(reading.neededVersions[entry.code], version);
}

// Whether the writer would give the op as many inputs as the operator has.
bool hasUsualInputs(Operation& op, const OperatorEntry& entry) {
  if (op.is(tfl::reshape) || op.numOperands() == 0) return true;
  const bool lacksLast = op.operands().back().type().isNone();
  if (lacksLast && op.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d})) return false;
  return entry.inputs.size() == op.numOperands() - (lacksLast && op.is(tfl::transpose_conv));
}

bool addLoopRegion(Region& region, Function callee) {
  const Type type = callee.type();
  // Many loops could share a subgraph of many results.
  const size_t passed = region.parent()->numOperands();
  if (type.inputs().size() != passed || type.results().size() > std::max<size_t>(passed, 1)) {
    return false;
  }
  Block& block = region.addBlock(type.inputs());
  Builder builder(type.context(), region.parent()->location());
  builder.insertAtEnd(block);
  Operation& call = builder.create(func::call, block.arguments(), type.results(),
                                   {{attr::callee, builder.symbol(callee.name())}});
  builder.create(tfl::yield, call.results().toVector(), {});
  return true;
}

bool finishCall(const ModelReading& reading, Operation& op, const OperatorEntry& entry,
                const SymbolTable& symbols) {
  if (op.is(tf::If)) {
    return verifyDeclaration(op) && op.operand(0).type().dtype() == DType::Bool &&
           op.def().verifySymbols(op, symbols);
  }
  const NamedAttributes options = optionsOf(reading.context, entry, op.def());
  const auto callee = [&](Identifier field) {
    return Function(*symbols.lookup(calleeOf(reading, findAttribute(options, field))));
  };
  return addLoopRegion(op.region(0), callee(kCondSubgraph)) &&
         addLoopRegion(op.region(1), callee(kBodySubgraph)) && verifyDeclaration(op);
}

}  // namespace

const OpDef* declarationOf(const ModelReading& reading, const OperatorEntry& entry) {
  const OpDef* def = reading.ops[entry.code];
  if (def != &tfl::lstm) return def;
  const Attribute kernel = findAttribute(entry.options, attr::kernel_type);
  return kernel && tfl::enumCase(kernel) == "BASIC" ? &tfl::basic_lstm : def;
}

Operation* readDeclared(ModelReading& reading, Builder& builder, const OperatorEntry& entry,
                        Span<Value> operands, Span<Type> results, Span<Type> intermediates) {
  const OpDef& def = *declarationOf(reading, entry);
  NamedAttributes attributes = attributesOf(reading, entry, def, results);
  if (def.findAttribute(kIntermediates[0]) && intermediates.size() == std::size(kIntermediates)) {
    for (size_t i = 0; i < intermediates.size(); ++i) {
      attributes.push_back({kIntermediates[i], Attribute::ofType(intermediates[i])});
    }
  }
  Operation& op = builder.create(&def == &tfl::if_ ? tf::If : def, operands, results, attributes);
  if (op.isAnyOf({tf::If, tfl::while_})) {
    reading.calls.emplace_back(&op, &entry);
  } else if (!quietly(reading.context, [&] { return verifyDeclaration(op); })) {
    op.erase();
    return nullptr;
  }
  if (const RuntimeDef* builtin = tfl::builtinOf(def)) {
    needVersion(reading, entry, tfl::versionOf(*builtin, op).number);
  }
  if (!hasUsualInputs(op, entry)) op.setAttr(kInputCount, builder.i32(std::ssize(entry.inputs)));
  return &op;
}

Operation& readOpaque(ModelReading& reading, Builder& builder, const OperatorEntry& entry,
                      Span<Value> operands, Span<Type> results) {
  const auto symbolAt = [&](Attribute index) { return builder.symbol(calleeOf(reading, index)); };
  NamedAttributes options = entry.options;
  for (auto& [name, value] : options) {
    name = reading.context.identifier(name.text());
    if (!namesSubgraphs(name)) continue;
    std::vector<Attribute> callees;
    for (const Attribute index : value.items()) callees.push_back(symbolAt(index));
    value = value.is(AttrKind::Array) ? builder.array(callees) : symbolAt(value);
  }
  const OperatorCode& code = reading.model.codes[entry.code];
  needVersion(reading, entry, code.version);
  const bool hasTable = !entry.optionsTable.empty();
  return builder.create(
      tfl::opaque, operands, results,
      {{attr::code, builder.string(code.builtin)},
       {attr::version, builder.i32(code.version)},
       {attr::options_table, hasTable ? builder.string(entry.optionsTable) : Attribute()},
       {attr::options, hasTable ? builder.dictionary(options) : Attribute()}});
}

void finishCalls(ModelReading& reading, Operation& module) {
  if (reading.calls.empty()) return;
  const SymbolTable symbols(module);
  for (const auto& call : reading.calls) {
    Operation& op = *call.first;
    if (quietly(reading.context, [&] { return finishCall(reading, op, *call.second, symbols); })) {
      continue;
    }
    Builder builder(op);
    Operation& opaque =
        readOpaque(reading, builder, *call.second, op.operands().toVector(), op.results().types());
    for (const auto& [name, value] : op.attributes()) {
      if (name.namesDialect()) opaque.setAttr(name, value);
    }
    for (const Value result : op.results())
      result.replaceAllUsesWith(opaque.result(result.index()));
    op.erase();
  }
}

}  // namespace mini::tflite
