// Each folder of models/ has a Keras file, with inputs and the outputs that Keras gave for them.
// against_keras.py --keep writes such folders.
#include "importers/keras/import.h"

#include <doctest/doctest.h>

#include <filesystem>

#include "dialects/all_dialects.h"
#include "importers/numpy/npz.h"
#include "ir/support/files.h"
#include "ir/verifier.h"
#include "passes/evaluator/evaluator.h"
#include "passes/evaluator/signature.h"
#include "tests/test_files.h"

namespace mini::keras {
namespace {

namespace fs = std::filesystem;

fs::path modelsFolder() { return testFile("importers/keras/models"); }

std::vector<Tensor> arraysOf(const fs::path& path) {
  std::vector<Tensor> arrays;
  for (numpy::NamedReader& array : numpy::openArrays(path))
    arrays.push_back(array.reader.readAll());
  return arrays;
}

double largestDifference(const Tensor& a, const Tensor& b) {
  double largest = 0;
  for (int64_t i = 0; i < a.size(); ++i) {
    const double difference = std::abs(a.floatAt(i) - b.floatAt(i));
    if (!(difference <= largest)) largest = std::isnan(difference) ? INFINITY : difference;
  }
  return largest;
}

TEST_CASE("a Keras file computes what Keras computes") {
  int runs = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(modelsFolder())) {
    const fs::path& folder = entry.path();
    CAPTURE(folder);
    const fs::path file = folder / (exists(folder / "model.h5") ? "model.h5" : "model.keras");
    Context context;
    registerAllDialects(context);
    Operation& module = importModel(context, openModel(readFile(file), ""), {});
    REQUIRE(verify(module));
    Evaluator evaluator(module);
    Operation& function = *signaturesOf(module).front().function;
    for (int step = 0; exists(folder / fmt::format("inputs_{}.npz", step)); ++step, ++runs) {
      const auto results =
          evaluator.run(function, arraysOf(folder / fmt::format("inputs_{}.npz", step)));
      const auto expected = arraysOf(folder / fmt::format("outputs_{}.npz", step));
      REQUIRE(results.size() == expected.size());
      for (size_t i = 0; i < results.size(); ++i) {
        CAPTURE(i);
        REQUIRE(results[i].shape() == expected[i].shape());
        CHECK(largestDifference(results[i], expected[i]) < 1e-4);
      }
    }
  }
  CHECK(runs > 10);
}

TEST_CASE("an HDF5 file that is cut short anywhere is refused") {
  const Buffer whole = readFile(modelsFolder() / "graph_nodes_2/model.h5");
  for (size_t size = 8; size < whole.size(); size += 97) {
    CHECK_THROWS_AS(openModel(whole.slice(0, size), ""), Error);
  }
}

TEST_CASE("a config has Python's numbers and tuples") {
  const Json json = Json::parse(
      R"({"a": -Infinity, "b": NaN, "c": "NaN \" Infinity", "d": {"class_name": "__tuple__", "items": [null, 2]}})");
  CHECK(json["a"].number() == -INFINITY);
  CHECK(std::isnan(json["b"].number()));
  CHECK(json["c"].string() == "NaN \" Infinity");
  CHECK(json["d"].integers() == Dims{kDynamic, 2});
  CHECK_THROWS_AS(Json::parse(std::string(100000, '[')), Error);
}

}  // namespace
}  // namespace mini::keras
