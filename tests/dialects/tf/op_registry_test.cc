// The registry's text decodes whole, and mangled constants decode without protobuf.
#include "dialects/tf/op_registry.h"

#include <doctest/doctest.h>

#include "dialects/tf/mangling.h"
#include "dialects/tf/ops.h"

namespace mini::tf {
namespace {

TEST_CASE("every registered op is found, with attributes for its types") {
  Context context;
  const std::vector<std::string_view> names = registeredOpNames();
  CHECK(names.size() == 1898);
  CHECK(std::is_sorted(names.begin(), names.end()));
  for (const std::string_view name : names) {
    const OpSignature* signature = findSignature(context, name);
    REQUIRE(signature);
    CHECK(signature->name == name);
    for (const ArgumentSignature& input : signature->inputs) {
      CHECK((input.numberAttr.empty() || signature->findAttribute(input.numberAttr)));
    }
  }
  for (const std::string_view name : {"", "Conv2", "Conv2Dx", "~"}) {
    CHECK(!findSignature(context, name));
  }
}

// Empty if they agree. A declaration may leave attributes out, and names some values otherwise.
std::string disagreement(Context& context, const OpDef& def, const OpSignature& signature) {
  const auto areAlike = [](const ValueDef& group, const ArgumentSignature& argument) {
    if ((group.arity == Arity::Variadic) != argument.isList()) return false;
    return !argument.type || !group.type || group.type->accepts(Type::unranked(argument.type)) ||
           group.type->rank >= 0;
  };
  if (!std::ranges::equal(def.operands, signature.inputs, areAlike)) return "operands";
  if (!std::ranges::equal(def.results, signature.outputs, areAlike)) return "results";
  for (const DerivedAttrDef& derived : def.derived) {
    if (!signature.findAttribute(derived.name.text())) return std::string(derived.name.text());
  }
  for (const AttrDef& declared : def.attributes) {
    const AttributeSignature* listed = signature.findAttribute(declared.name.text());
    const Attribute value = defaultValue(context, declared);
    if (value && listed && listed->defaultValue && listed->defaultValue != value) {
      return fmt::format("{} = {}, not {}", declared.name, value, listed->defaultValue);
    }
  }
  return "";
}

TEST_CASE("an op's declaration agrees with its signature") {
  Context context;
  size_t compared = 0;
  for (const OpDef* def : kOps) {
    const OpSignature* signature = findSignature(context, def->shortName());
    if (!signature || def == &ReduceDataset) continue;  // which joins two lists of operands
    const std::string fault = disagreement(context, *def, *signature);
    CHECK_MESSAGE(fault.empty(), std::string(def->name), ": ", fault);
    ++compared;
  }
  CHECK(compared > 700);
}

TEST_CASE("a signature has its lists, references and defaults") {
  Context context;
  const auto defaultOf = [&](std::string_view op, std::string_view name) {
    return findSignature(context, op)->findAttribute(name)->defaultValue;
  };
  CHECK(findSignature(context, "ConcatV2")->inputs[0].numberAttr == "N");
  CHECK(findSignature(context, "IdentityN")->outputs[0].typeListAttr == "T");
  CHECK(findSignature(context, "Assign")->inputs[0].isRef);
  CHECK(findSignature(context, "RandomUniform")->isStateful);
  CHECK(defaultOf("Conv2D", "dilations").ints() == Dims{1, 1, 1, 1});
  CHECK(defaultOf("PrintV2", "end").string() == "\n");
  CHECK(defaultOf("LeakyRelu", "alpha").floating() == 0.2F);
  CHECK(!defaultOf("Placeholder", "shape").hasRank());
  CHECK(!defaultOf("Conv2D", "strides"));
}

TEST_CASE("mangled constants") {
  Context context;
  const Type quantized = Type::tensor({3}, Type::scalar(context, DType::QInt8));
  const auto decode = [&](std::string_view values) {
    const std::string text =
        fmt::format("dtype: DT_QINT8 tensor_shape {{ dim {{ size: 3 }} }} {}", values);
    return decodeMangledTensor(context, mangleTensor(quantized, text)).value().ints();
  };
  CHECK(decode("int_val: 5 int_val: -1") == Dims{5, -1, -1});
  CHECK(decode(R"(tensor_content: "\377\n\"")") == Dims{-1, 10, 34});
  CHECK_THROWS_AS(decode("int_val: five"), Error);
}

}  // namespace
}  // namespace mini::tf
