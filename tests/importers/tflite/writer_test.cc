#include "importers/tflite/writer.h"

#include <doctest/doctest.h>

#include "dialects/all_dialects.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/micro/sources.h"
#include "importers/tflite/model.h"
#include "importers/tflite/reader.h"
#include "importers/tflite/schema_generated.h"
#include "importers/tflite/weight_stream.h"
#include "ir/support/threads.h"
#include "parser/parser.h"

namespace mini::tflite {
namespace {

using namespace std::string_literals;

constexpr std::string_view kModel = R"(
  func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
    %c = arith.constant dense<[1.5, 2.5, 3.5]> : tensor<3xf32>
    %0 = tfl.mul %x, %c {fused_activation_function = "RELU"} : tensor<3xf32>
    %1 = "tfl.custom"(%0) {custom_code = "my-op", custom_option = #tfl<const_bytes : "0x01">}
        : (tensor<3xf32>) -> tensor<3xf32>
    %2 = tfl.mul %1, %1 {fused_activation_function = "NONE"} : tensor<3xf32>
    return %2 : tensor<3xf32>
  })";

std::string written(FunctionRef<void(Output&)> write) {
  std::string bytes;
  Output output = Output::toString(bytes);
  write(output);
  output.commit();
  return bytes;
}

struct WrittenModel {
  WrittenModel() {
    registerAllDialects(context);
    Operation& module = *parseModule(context, Buffer::viewOf(kModel), "model.mlir").module;
    file = written([&](Output& output) { summary = write(module, output); });
  }

  Context context;
  WriteSummary summary;
  std::string file;
};

TEST_CASE_FIXTURE(WrittenModel, "the summary describes the file") {
  CHECK(summary.fileSize == file.size());
  CHECK(summary.operatorCount == 3);
  CHECK(summary.oldestRuntime == "1.5.0");
  REQUIRE(summary.operators.size() == 2);
  CHECK(summary.operators[0].count == 2);
  CHECK(summary.operators[1].isCustom);
}

TEST_CASE_FIXTURE(WrittenModel, "weights are aligned to 16 bytes") {
  const size_t position =
      file.find(Tensor::ofFloats(DType::F32, {3}, {1.5, 2.5, 3.5}).bytes().view());
  REQUIRE(position != std::string::npos);
  CHECK(position % 16 == 0);
}

TEST_CASE_FIXTURE(WrittenModel, "a damaged file is read or refused") {
  size_t refusals = 0;
  for (size_t i = 0; i < file.size(); ++i) {
    std::string damaged = file;
    damaged[i] = static_cast<char>(~damaged[i]);
    try {
      written([&](Output& output) { dump(Buffer::owning(damaged), output); });
      read(context, Buffer::owning(damaged));
    } catch (const Error&) {
      ++refusals;
    }
  }
  CHECK(refusals > file.size() / 4);
}

TEST_CASE_FIXTURE(WrittenModel, "a huge shape is checked against its buffer") {
  Model model = decode(context, Buffer::viewOf(file));
  for (TensorEntry& tensor : model.subgraphs[0].tensors) {
    tensor.type = tensor.type.withShape({INT32_MAX, INT32_MAX});
  }
  const Buffer huge = Buffer::owning(written([&](Output& out) { encode(model, false, out); }));
  CHECK_THROWS_WITH(read(context, huge), doctest::Contains("its buffer holds 3 of its"));
}

TEST_CASE("a field that is no longer used is verified before it is listed") {
  flatbuffers::FlatBufferBuilder builder;
  const std::vector signatures = {
      schema::CreateSignatureDefDirect(builder, nullptr, nullptr, nullptr, "old tag")};
  const auto list = builder.CreateVector(signatures);
  schema::FinishModelBuffer(builder,
                            schema::CreateModel(builder, kSchemaVersion, 0, 0, 0, 0, 0, 0, list));
  std::string file(reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize());
  file[file.find("old tag") - 1] = '\x7f';  // the high byte of its length
  CHECK_THROWS_WITH(written([&](Output& output) { dump(Buffer::owning(file), output); }),
                    doctest::Contains("truncated or damaged"));
}

TEST_CASE("a small file cannot have one vector copied without end") {
  flatbuffers::FlatBufferBuilder builder;
  const std::vector<float> range(4096);
  const auto shared = schema::CreateQuantizationParametersDirect(builder, &range, &range);
  const std::vector tensors(
      4096, schema::CreateTensor(builder, 0, schema::TensorType_FLOAT32, 0, 0, shared));
  const std::vector subgraphs = {schema::CreateSubGraphDirect(builder, &tensors)};
  schema::FinishModelBuffer(
      builder, schema::CreateModelDirect(builder, kSchemaVersion, nullptr, &subgraphs));
  const Buffer file = Buffer::copyOf(
      {reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()});
  Context context;
  CHECK_THROWS_WITH(decode(context, file), doctest::Contains("share their vectors too often"));
}

TEST_CASE_FIXTURE(WrittenModel, "the resolver adds each op once") {
  const std::string header =
      written([&](Output& output) { writeOpResolver(summary, "net", output); });
  CHECK(header.find("MicroMutableOpResolver<2>") != std::string::npos);
  CHECK(header.find("resolver.AddMul()") == header.rfind("resolver.AddMul()"));
  CHECK(header.find("resolver.AddCustom(\"my-op\", Register_my_op())") != std::string::npos);

  summary.operators.push_back({"UNIQUE"});
  CHECK_THROWS_WITH(written([&](Output& output) { writeOpResolver(summary, "net", output); }),
                    "TFLite Micro has no kernel for UNIQUE");
}

TEST_CASE("a C array has the bytes and their number") {
  const std::string source =
      written([](Output& output) { writeCArray("\x01\xfe", "net", output); });
  CHECK(source.find("net_tflite[] = {\n  0x01, 0xfe,\n};") != std::string::npos);
  CHECK(source.find("net_tflite_len = 2;") != std::string::npos);
  CHECK(identifierFor("out/hello-world.tflite") == "hello_world");
  CHECK(identifierFor("3d.cc") == "model_3d");
  CHECK(identifierFor("-") == "model");
}

TEST_CASE("the schema has every declared code and options table") {
  for (const OpDef* def : tfl::kOps) {
    const RuntimeDef* builtin = tfl::builtinOf(*def);
    if (!builtin) continue;
    Model model = {.codes = {{builtin->builtin}}, .subgraphs = {{}}};
    model.subgraphs[0].operators.push_back({.optionsTable = builtin->options});
    CHECK_NOTHROW(written([&](Output& output) { encode(model, false, output); }));
  }
}

TEST_CASE("streaming gives the same bytes on one thread and on two, and keeps nothing") {
  constexpr size_t kSize = (size_t{1} << 20) + 3;
  std::vector<PlacedBytes> pieces;
  std::string expected;
  for (char letter = 'a'; letter < 'h'; ++letter) {
    expected += "\0\0"s;
    const auto fill = [letter](char* bytes) { std::memset(bytes, letter, kSize); };
    pieces.push_back({expected.size(), letter == 'c' ? Buffer::filled(kSize, fill)
                                                     : Buffer::deferred(kSize, letter, fill)});
    expected.append(kSize, letter);
  }
  for (const unsigned threads : {1U, 2U}) {
    setThreadLimit(threads);
    CHECK((written([&](Output& output) { streamPieces(pieces, output); }) == expected));
  }
  setThreadLimit(0);
  CHECK(pieces.front().bytes.isDeferred());
}

}  // namespace
TEST_CASE_FIXTURE(WrittenModel, "with any one byte zeroed, a file is listed or refused") {
  size_t refused = 0;
  for (size_t i = 0; i < file.size(); ++i) {
    std::string damaged = file;
    damaged[i] = 0;
    try {
      written([&](Output& output) { dump(Buffer::viewOf(damaged), output); });
    } catch (const Error&) {
      ++refused;
    }
  }
  CHECK(refused > 0);
  CHECK(refused < file.size());
}

}  // namespace mini::tflite
