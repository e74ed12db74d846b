// The reader of printed text against protobuf's own parser, and the printer's rules.
#include "importers/protobuf/text_proto.h"

#include <doctest/doctest.h>

#include <random>

#include "importers/protobuf/wire.h"

namespace mini::wire {
namespace {

constexpr std::string_view kValue = "tensorflow.AttrValue";

std::string reprinted(const std::string& text) try {
  return toText(kValue, fromText(kValue, text), Layout::OneLine);
} catch (const Error&) {
  return "an error";
}

// Only protobuf's parser takes a form feed for a space.
std::string reprintedByProtobuf(const std::string& text) { return reprinted("\f" + text); }

const char* const kTexts[] = {
    R"(s: "a\n\r\t\"\'\\\000\377\1b\x41#")",
    R"(s: "a" "b")",
    "list { i: 1 i: -9223372036854775808 f: 0.1 i: 3 f: -inf f: nan b: true type: DT_HALF }",
    "list { f: 3.4028235e+38 f: 1e-45 f: -0 f: 1e39 f: 16777217 f: 1.5f f: 01 }",
    "list: { i: 010 i: 0x10 }  # a comment {",
    "i: 9223372036854775808",
    "i: 1 i: 2",
    "i: 1 b: true",
    "tensor { dtype: DT_FLOAT tensor_shape { dim { size: 2 } dim { } } double_val: 0.1 }",
    "tensor { int_val: -2147483648 uint32_val: 4294967295 uint64_val: 18446744073709551615 }",
    R"(func { name: "f" attr { key: "b" value { i: 0 } } attr { key: "a" value { } } })",
};

TEST_CASE("text reads as it does in protobuf's parser, also when damaged") {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same damage in every run
  std::mt19937 random(1);
  constexpr std::string_view kNoise = "\"\\{}:#-.089e \n,[x";
  for (const std::string text : kTexts) {
    for (int round = 0; round < 150; ++round) {
      std::string changed = text;
      const size_t at = random() % text.size();
      if (round % 3 == 1) changed.resize(at);
      if (round % 3 == 2) changed.erase(at, 1);
      if (round % 3 == 0 && round > 0) changed.insert(at, 1, kNoise[random() % kNoise.size()]);
      CHECK_MESSAGE(reprinted(changed) == reprintedByProtobuf(changed), changed);
    }
  }
}

TEST_CASE("every byte survives text, in a string longer than the pieces that it is cut into") {
  std::string bytes(5000, 0);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i * 7);
  const std::string message = Writer().string(2, bytes).toString();
  const std::string text = toText(kValue, message);
  CHECK(fromText(kValue, text) == message);
  CHECK(fromText(kValue, "\f" + text) == message);
}

TEST_CASE("printing sorts fields and keys, merges messages, and leaves out defaults") {
  CHECK(reprinted(R"(func { attr { key: "b" value { i: 0 } } name: "" attr { key: "a" } })") ==
        R"(func { attr { key: "a" value { } } attr { key: "b" value { i: 0 } } })");
  const auto shape = [](int64_t size) { return Writer().message(2, Writer().integer(1, size)); };
  const Writer value = Writer().integer(3, 5).message(7, shape(1)).message(7, shape(-1));
  CHECK(toText(kValue, value.toString(), Layout::OneLine) ==
        "shape { dim { size: 1 } dim { size: -1 } }");
  CHECK_THROWS_AS(toText(kValue, Writer().string(9, "\xff").toString()), Malformed);
}

}  // namespace
}  // namespace mini::wire
