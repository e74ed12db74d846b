// Passes for what a module from a .tflite file says besides its ops, which TOSA's readers refuse.
#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "ir/support/strings.h"
#include "passes/pass.h"

namespace mini::tosa {
namespace {

bool isTensorFlowMetadata(NamedAttribute attribute) {
  constexpr std::string_view kPrefixes[] = {"tf.", "tf_", "tfl.", "tfl_"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) {
    return attribute.name.text().starts_with(prefix);
  });
}

NamedAttributes metadataIn(Span<NamedAttribute> attributes) {
  NamedAttributes found;
  std::ranges::copy_if(attributes, std::back_inserter(found), isTensorFlowMetadata);
  return found;
}

void stripOwnMetadata(Operation& op) {
  for (const NamedAttribute& attribute : metadataIn(op.attributes())) op.removeAttr(attribute.name);
}

// Gives each argument, or each result, the attributes that `edit` makes of its own.
void editPorts(Operation& function, bool ofResults,
               FunctionRef<void(size_t, NamedAttributes&)> edit) {
  const Type type = Function(function).type();
  const Identifier name = ofResults ? Identifier("res_attrs") : Identifier("arg_attrs");
  const Attribute before = function.attr(name);
  const Builder builder(function.context());
  std::vector<Attribute> after;
  bool hasAny = false;
  for (size_t i = 0; i < (ofResults ? type.results() : type.inputs()).size(); ++i) {
    NamedAttributes entries = before ? before.items()[i].entries().toVector() : NamedAttributes();
    edit(i, entries);
    hasAny |= !entries.empty();
    after.push_back(builder.dictionary(entries));
  }
  function.setAttr(name, hasAny ? builder.array(after) : Attribute());
}

bool stripModuleMetadata(Operation& module, PassInstance& /*pass*/) {
  stripOwnMetadata(module);
  return true;
}

bool stripFunctionMetadata(Operation& function, PassInstance& /*pass*/) {
  stripOwnMetadata(function);
  for (const bool ofResults : {false, true}) {
    editPorts(function, ofResults, [](size_t, NamedAttributes& entries) {
      std::erase_if(entries, isTensorFlowMetadata);
    });
  }
  return true;
}

bool convertFunctionMetadata(Operation& function, PassInstance& /*pass*/) {
  constexpr Identifier kIdentifier = "ml_program.identifier";
  const Attribute entry = function.attr("tf.entry_function");
  if (!entry) return true;
  const Type type = Function(function).type();
  for (const bool ofResults : {false, true}) {
    const Attribute list = entry.get(ofResults ? Identifier("outputs") : Identifier("inputs"));
    if (!list) continue;
    const std::vector<std::string> names = splitAndTrim(list.string(), ',');
    const size_t count = (ofResults ? type.results() : type.inputs()).size();
    if (names.size() != count) {
      return function.error("tf.entry_function has {} for {}", countOf(names.size(), "name"),
                            countOf(count, ofResults ? "result" : "argument"));
    }
    editPorts(function, ofResults, [&](size_t index, NamedAttributes& entries) {
      std::erase_if(entries, [&](NamedAttribute other) { return other.name == kIdentifier; });
      entries.push_back({kIdentifier, Attribute::string(function.context(), names[index])});
    });
  }
  return true;
}

}  // namespace

extern const Pass kConvertFunctionMetadata = {
    .name = "tosa-tflite-convert-function-metadata",
    .summary =
        "Give each argument and result its name in tf.entry_function, as ml_program.identifier",
    .run = convertFunctionMetadata,
};

extern const Pass kStripFunctionMetadata = {
    .name = "tosa-tflite-strip-function-metadata",
    .summary = "Remove the tf and tfl attributes of functions, their arguments and their results",
    .run = stripFunctionMetadata,
};

extern const Pass kStripModuleMetadata = {
    .name = "tosa-tflite-strip-module-metadata",
    .summary = "Remove the tf and tfl attributes of the module",
    .scope = Pass::Scope::Module,
    .run = stripModuleMetadata,
};

}  // namespace mini::tosa
