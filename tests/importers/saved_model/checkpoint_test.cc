// Reads a checkpoint that TensorFlow wrote: two shards, strings, and variables in slices.
#include "importers/saved_model/checkpoint.h"

#include <doctest/doctest.h>

#include "importers/saved_model/meta_graph.h"
#include "importers/saved_model/snappy.h"
#include "tests/importers/saved_model/models.h"

namespace mini::saved_model {
namespace {

struct GraphCheckpoint {
  std::vector<double> floats(std::string_view key, std::string_view slice = "") const {
    return checkpoint.read(key, slice).tensor().floats();
  }

  mutable Context context;
  Checkpoint checkpoint{context, testModel("graph") + "/variables/variables"};
};

TEST_CASE_FIXTURE(GraphCheckpoint, "a checkpoint gives whole tensors") {
  CHECK(floats("scale") == std::vector<double>{2, 3});
  CHECK(checkpoint.read("labels").tensor() == Tensor::ofStrings({2}, {"", "two words"}));
  CHECK_THROWS_WITH(floats("absent"), doctest::Contains("cannot read 'absent'"));
}

TEST_CASE_FIXTURE(GraphCheckpoint, "a checkpoint joins and cuts slices") {
  const std::vector<double> all = {1, 2, 3, 4, 5, 6, 7, 8};
  CHECK(floats("rows") == all);
  CHECK(floats("columns") == all);
  CHECK(floats("rows", "4 2 2,2:0,2") == std::vector<double>{5, 6, 7, 8});
  CHECK(floats("rows", "4 2 1,2:1,1") == std::vector<double>{4, 6});
  CHECK(floats("columns", "4 2 3,1:-") == std::vector<double>{7, 8});
  CHECK(floats("scale", "2 1,1") == std::vector<double>{3});
  CHECK_THROWS_WITH(floats("rows", "4 2 3,2:-"), doctest::Contains("lies outside"));
  CHECK_THROWS_WITH(floats("rows", "4 2 1:-"), doctest::Contains("is no slice"));
  CHECK_THROWS_WITH(floats("rows", "5 2 0,1:-"), doctest::Contains("its shape is [4, 2]"));
}

TEST_CASE("strings from a big-endian machine pass their checksum") {
  Context context;
  const Checkpoint checkpoint(context, testModel("big_endian") + "/strings");
  CHECK(checkpoint.read("trees").tensor() == Tensor::ofStrings({2}, {"ash", "cedar"}));
}

TEST_CASE("a slice's key holds numbers that sort") {
  using namespace std::string_literals;
  const std::string rows = "\x0a\x04\x08\x64\x10\x64"s;  // start: 100 length: 100
  const std::string whole = "\x0a\x00"s;
  CHECK(sliceKey("w", rows + whole) == "\0w\0\1\1\2\xc0\x64\xc0\x64\x80\x7f"s);
}

TEST_CASE("snappy has literals and three kinds of copy") {
  using namespace std::string_literals;
  CHECK(uncompressSnappy("\x0b\x04xy\x05\x02\x06\x03\0\x07\x09\0\0\0"s) == "xyxyxyxxyxy");
  CHECK(uncompressSnappy("\x46\xf0\x45" + std::string(70, 'z')) == std::string(70, 'z'));
  CHECK_THROWS(uncompressSnappy("\x05\0x\x01\x02"s));  // copies from before the start
  CHECK_THROWS(uncompressSnappy("\x09\0x"s));
  CHECK_THROWS(uncompressSnappy("\x03\x08x"s));
}

TEST_CASE("names are ordered naturally") {
  CHECK(isNaturallyBefore("x2", "x10"));
  CHECK(isNaturallyBefore("x", "x0"));
  CHECK(isNaturallyBefore("x09_a", "x9_b"));
  CHECK_FALSE(isNaturallyBefore("y1", "x2"));
  CHECK_FALSE(isNaturallyBefore("x2", "x2"));
}

}  // namespace
}  // namespace mini::saved_model
