#include "ir/support/files.h"

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ir/support/error.h"
#include "ir/support/output_set.h"

namespace mini {
namespace {

// Several buffers' worth of small pieces, with some that bypass the buffer.
std::string writeMixedPieces(Output& output) {
  std::string all;
  for (int i = 0; i < 6000; ++i) {
    const std::string piece(i % 2500 == 0 ? 3'000'000 : i % 1999, static_cast<char>('a' + i % 26));
    output.write(piece);
    all += piece;
  }
  output.commit();
  return all;
}

}  // namespace

TEST_CASE("a file gets its pieces in order, and no more for the room that was reserved") {
  const std::string path = fmt::format("{}/mini-ir-output-{}", P_tmpdir, getpid());
  Output output = Output::toFile(path);
  output.reserve(20'000'000);
  output.prepare(100, 3'000'000);
  output.prepare(19'000'000, 3'000'000);
  const std::string expected = writeMixedPieces(output);
  CHECK(output.bytesWritten() == expected.size());
  CHECK((readFile(path).view() == expected));
  unlink(path.c_str());
}

TEST_CASE("a rename that fails takes back those before it") {
  const std::string stem = fmt::format("{}/mini-ir-set-{}-", P_tmpdir, getpid());
  const auto commit = [&](Span<std::string> names, std::string_view text) {
    OutputSet outputs;
    for (const std::string& name : names) outputs.add(stem + name).write(text);
    if (names.size() > 1) mkdir((stem + names.back()).c_str(), 0700);
    outputs.commit();
  };
  commit({"old"}, "before");
  CHECK_THROWS_AS(commit({"old", "new", "blocked"}, "after"), Error);
  CHECK(readFile(stem + "old").view() == "before");
  CHECK(unlink((stem + "new").c_str()) != 0);
  unlink((stem + "old").c_str());
  rmdir((stem + "blocked").c_str());
}

TEST_CASE("lines that end in a bare CR are lines") {
  CHECK(decodeText(Buffer::viewOf("// a\rb\r")).view() == "// a\nb\n");
  CHECK(decodeText(Buffer::viewOf("a\r\nb\rc")).view() == "a\r\nb\rc");
}

TEST_CASE("a write that fails before the end is reported") {
  Output output = Output::toFile("/dev/full");
  const auto writeSmallPieces = [&] {
    for (int i = 0; i < 1'000'000; ++i) output.write("12345");
  };
  CHECK_THROWS_AS(writeSmallPieces(), Error);
}

}  // namespace mini
