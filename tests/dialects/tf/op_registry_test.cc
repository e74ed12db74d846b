// The registry's text decodes whole, and mangled constants decode without protobuf.
#include "dialects/tf/op_registry.h"

#include <doctest/doctest.h>

#include "dialects/tf/mangling.h"

namespace mini::tf {
namespace {

TEST_CASE("every registered op is found, with attributes for its types") {
  Context context;
  const std::vector<std::string_view> names = registeredOpNames();
  CHECK(names.size() == 1897);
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

  // Element 0 is unset, the dtype is int32, there is no greatest length, and the shape is [2].
  const Attribute variant =
      mangleTensor(Type::tensor({}, Type::scalar(context, DType::Variant)), R"(
      dtype: DT_VARIANT variant_val { type_name: "tensorflow::TensorList"
      metadata: "\001\000\003\377\377\377\377\377\377\377\377\377\001\022\002\010\002"
      tensors { dtype: DT_INT32 tensor_shape { dim { size: 2 } } int_val: 4 } })");
  const TensorList list = decodeTensorList(context, variant).value();
  CHECK(list.elementType.text() == "tensor<2xi32>");
  REQUIRE(list.elements.size() == 2);
  CHECK(!list.elements[0]);
  CHECK(list.elements[1]->ints() == Dims{4, 4});
}

}  // namespace
}  // namespace mini::tf
