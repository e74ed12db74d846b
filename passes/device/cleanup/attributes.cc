// Passes that remove the attributes for which a compiler has no use.
#include "passes/device/cleanup/attributes.h"

#include "dialects/func/function.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/pass.h"

namespace mini::cleanup {
namespace {

bool hasTensorFlowPrefix(std::string_view name) {
  return name.starts_with("tf.") || name.starts_with("tf_");
}

bool isTensorFlowValue(Attribute value) {
  return value.is(AttrKind::Shape) || value.is(AttrKind::Function) ||
         (value.is(AttrKind::Opaque) && hasTensorFlowPrefix(value.string().substr(1))) ||
         std::ranges::any_of(value.items(), isTensorFlowValue);
}

bool stripTensorFlowAttributes(Operation& module, PassInstance& /*pass*/) {
  if (!requireNoSessionInitializer(module)) return false;
  module.walk([](Operation& op) {
    // A `tf` op may need an attribute that it does not declare.
    const bool needsValues = hasTensorFlowPrefix(op.name());
    removeAttributes(op, [&](const NamedAttribute& attribute) {
      return hasTensorFlowPrefix(attribute.name.text()) ||
             (!needsValues && isTensorFlowValue(attribute.value));
    });
  });
  return true;
}

bool stripNoinline(Operation& module, PassInstance& /*pass*/) {
  module.forEachChild([](Operation& op) { op.removeAttr("tf._noinline"); });
  return true;
}

}  // namespace

void removeAttributes(Operation& op, FunctionRef<bool(const NamedAttribute&)> shouldRemove) {
  for (const NamedAttribute& attribute : op.attributes().toVector()) {
    if (!op.def().findAttribute(attribute.name) && shouldRemove(attribute)) {
      op.removeAttr(attribute.name);
    }
  }
  if (!op.has(Trait::Function)) return;
  const auto remaining = [&](Identifier list) {
    std::vector<Attribute> dictionaries;
    for (const Attribute dictionary : op.attr(list) ? op.attr(list).items() : Span<Attribute>()) {
      NamedAttributes entries = dictionary.entries().toVector();
      std::erase_if(entries, shouldRemove);
      dictionaries.push_back(Attribute::dictionary(op.context(), entries));
    }
    return dictionaries;
  };
  Function(op).setAllArgumentAttributes(remaining("arg_attrs"));
  Function(op).setAllResultAttributes(remaining("res_attrs"));
}

bool requireNoSessionInitializer(Operation& module) {
  for (Operation& op : module.body()) {
    if (!op.is(tf_saved_model::session_initializer) ||
        op.attr(attr::initializers).items().empty()) {
      continue;
    }
    return op.error("the initializers cannot do without their attributes")
        .note(op.location(), "run -tf-saved-model-convert-session-initializer-to-function first");
  }
  return true;
}

extern const Pass kStripTensorFlowAttributes = {
    .name = "tf-strip-tf-attributes",
    .summary = "Remove the attributes whose names or values belong to TensorFlow's dialects",
    .scope = Pass::Scope::Module,
    .run = stripTensorFlowAttributes,
};

extern const Pass kStripNoinline = {
    .name = "tf-strip-noinline-attribute",
    .summary = "Remove `tf._noinline` from functions",
    .scope = Pass::Scope::Module,
    .run = stripNoinline,
};

}  // namespace mini::cleanup
