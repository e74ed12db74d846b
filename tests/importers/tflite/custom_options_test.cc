#include <doctest/doctest.h>
#include <flatbuffers/flexbuffers.h>

#include "dialects/all_dialects.h"
#include "importers/tflite/tf_operators.h"
#include "parser/parser.h"

namespace mini::tflite {
namespace {

std::string optionsFor(std::string_view attributes) {
  Context context;
  registerAllDialects(context);
  const std::string text = fmt::format(R"("tf.Homemade"() {{{}}} : () -> ())", attributes);
  Operation& module = *parseModule(context, Buffer::viewOf(text), "op.mlir").module;
  const std::string bytes = asCustomOperator(*module.body().first()).options;
  return flexbuffers::GetRoot(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size())
      .ToString();
}

}  // namespace

TEST_CASE("the options of a custom op hold shapes and lists") {
  CHECK(optionsFor("a = #tf_type.shape<2x?>, b = #tf_type.shape<*>, c = #tf_type.shape<>") ==
        "{ a: [ 2, -1 ], b: null, c: [  ] }");
  CHECK(optionsFor("a = [], b = [true, false], c = [i32, f32], d = [#tf_type.shape<3>]") ==
        "{ a: [  ], b: [ true, false ], c: [ 2, 0 ], d: [ [ 3 ] ] }");
  CHECK_THROWS_WITH(optionsFor("a = dense<1> : tensor<2xi32>"), doctest::Contains("attribute 'a'"));
  CHECK_THROWS_WITH(optionsFor("a = [@f]"), doctest::Contains("attribute 'a'"));
}

}  // namespace mini::tflite
