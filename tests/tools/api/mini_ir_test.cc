// Each entry point of the C++ interface, and how it fails.
#include "tools/api/mini_ir.h"

#include <doctest/doctest.h>

#include <thread>

#include "tests/tools/api/samples.h"

namespace mini_ir {
namespace {

using namespace mini::samples;
using mini::testModel;

std::string outputOf(const Result& result) {
  INFO(result.message);
  REQUIRE(result.ok());
  return result.output;
}

std::string textOf(const Result& tflite) { return outputOf(tfliteToMlir(outputOf(tflite))); }

void checkError(const Result& result, Status status, std::string_view message,
                std::string_view output = "// error") {
  INFO(result.message);
  CHECK(result.status == status);
  CHECK(has(result.message, message));
  CHECK(result.output == output);
}

TEST_CASE("importGraphDef") {
  CHECK(has(outputOf(importGraphDef(kGraph)), "tf.Placeholder"));
  CHECK(has(outputOf(importGraphDef(kGraph, {.showDebugInfo = true})), "\"Neg:\""));
  const GraphInterface interface = {"x", "DT_FLOAT", "2", "y"};
  CHECK(has(outputOf(importGraphDef(kGraph, interface, {"tf-standard-pipeline"})),
            "@main(%arg0: tensor<2xf32>) -> tensor<2xf32>"));
  checkError(importGraphDef("node { nome: 1 }"), Status::InvalidArgument, "nome");
  checkError(importGraphDef(kGraph, {.inputNames = "z"}, {}), Status::InvalidArgument, "z");
  checkError(importGraphDef(kGraph, {"no-such-pass"}), Status::InvalidArgument,
             "Invalid pass_pipeline: ");
}

TEST_CASE("importFunction") {
  CHECK(has(outputOf(importFunction(kFunctionName, kLibrary)), "func.func @scaled("));
  checkError(importFunction(kFunctionName, ""), Status::NotFound, "Cannot find function scaled");
}

TEST_CASE("convertSavedModel and its V1 forms") {
  CHECK(has(outputOf(convertSavedModel(testModel("module"), {{"affine"}})), "[\"affine\"]"));
  CHECK(has(outputOf(convertSavedModelV1(testModel("graph"))), "global_tensor"));
  CHECK_FALSE(has(outputOf(convertSavedModelV1(testModel("graph"), {.liftVariables = false})),
                  "global_tensor"));
  CHECK(has(outputOf(convertSavedModelV1Lite(testModel("graph"))), "tf.RestoreV2"));
  checkError(convertSavedModel(testModel("absent")), Status::NotFound, "absent");
  checkError(convertSavedModelV1(testModel("graph"), {.tags = {"gpu"}}), Status::InvalidArgument,
             "{cpu,serve}");
  checkError(convertSavedModelV1Lite(testModel("graph"), {{"absent"}}), Status::InvalidArgument,
             "'serving_default'");
}

TEST_CASE("runPassPipeline") {
  CHECK(has(outputOf(runPassPipeline(kModule, {})), "tf.Sin"));
  CHECK_FALSE(has(outputOf(runPassPipeline(kModule, {"canonicalize"})), "tf.Sin"));
  checkError(runPassPipeline("func.func @", {}), Status::InvalidArgument, "<mlir>:1:");
  checkError(runPassPipeline(kModule, {"cse,("}), Status::InvalidArgument,
             "Invalid pass_pipeline: ");
  checkError(runPassPipeline(kModule, {.decompositions = {"absent.mlir"}}), Status::InvalidArgument,
             "absent.mlir");
}

TEST_CASE("exportGraphDef") {
  CHECK(has(outputOf(exportGraphDef(kModule, ProtoFormat::Text)), "op: \"Abs\""));
  const std::string imported = outputOf(importGraphDef(kGraph, {.showDebugInfo = true}));
  CHECK(has(outputOf(importGraphDef(outputOf(exportGraphDef(imported)))), "tf.Neg"));
  checkError(exportGraphDef("}"), Status::InvalidArgument, "error", "");
}

TEST_CASE("conversions to .tflite") {
  CHECK(has(textOf(graphDefToTflite(kGraph)), "tfl.neg"));
  CHECK(has(textOf(mlirToTflite(kModule)), "tfl.abs"));
  const TfliteOptions fixed = {.inputShapes = {{{3, 2}}}, .signatureKeys = {"serving_default"}};
  CHECK(has(textOf(savedModelToTflite(testModel("module"), fixed)), "%arg0: tensor<3x2xf32>"));
  checkError(graphDefToTflite(kGraph, {.outputArrays = {"z"}}), Status::InvalidArgument, "z", "");
  checkError(mlirToTflite(kModule, {.targetRuntime = "soon"}), Status::InvalidArgument, "soon", "");
  checkError(savedModelToTflite(testModel("absent")), Status::NotFound, "absent", "");
  checkError(tfliteToMlir("no model"), Status::InvalidArgument, "error");
}

TEST_CASE("functionsToTflite") {
  ConcreteFunction function = {.name = "scaled", .inputNames = {"x"}, .captures = {{"v", kFactor}}};
  const std::string text = textOf(functionsToTflite({function}, kLibrary));
  CHECK(has(text, "dense<1.500000e+00>"));
  CHECK(has(text, "inputs = \"x\", outputs = \"output_0\""));
  checkError(functionsToTflite({function}, ""), Status::NotFound, "Cannot find function", "");
  function.inputNames.emplace_back("extra");
  checkError(functionsToTflite({function}, kLibrary), Status::InvalidArgument, "1 input", "");
}

TEST_CASE("calls on several threads give the same bytes") {
  std::vector<Result> models(4), graphs(4);
  std::vector<std::thread> threads;
  for (size_t i = 0; i < models.size(); ++i) {
    threads.emplace_back([&, i] {
      graphs[i] = importGraphDef(kGraph);
      models[i] = savedModelToTflite(testModel("module"));
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (size_t i = 1; i < models.size(); ++i) {
    CHECK(outputOf(graphs[i]) == outputOf(graphs[0]));
    CHECK(outputOf(models[i]) == outputOf(models[0]));
  }
}

}  // namespace
}  // namespace mini_ir
