#include "importers/archive/zip.h"

#include <doctest/doctest.h>

#include "ir/support/error.h"

namespace mini::zip {
namespace {

std::string written(const Archive& archive, std::string before = "") {
  Output output = Output::toString(before);
  write(archive, output, before.size());
  output.commit();
  return before;
}

}  // namespace

TEST_CASE("a stored member is a view, wherever its archive starts") {
  const Archive archive = {{Member::of("a", Buffer::viewOf("ash")), Member::of("b", {})}, "trees"};
  for (const std::string& bytes : {written(archive, "model"), "model" + written(archive)}) {
    const Archive copy = read(Buffer::viewOf(bytes));
    CHECK(copy.comment == "trees");
    CHECK(copy.find("a")->checkedContents().data() == bytes.data() + bytes.find("ash"));
    CHECK(copy.find("b")->contents().empty());
    CHECK(copy.find("c") == nullptr);
  }
  CHECK(read(Buffer::owning(written({}))).members.empty());
}

TEST_CASE("a deflated member is inflated within a limit, and checked") {
  Member member = Member::of("a", Buffer::viewOf("aaaaaaaaaaa"));
  member.stored = Buffer::viewOf({"\x4b\x4c\x84\x03\x00", 5});
  member.isDeflated = true;
  member = read(Buffer::owning(written({{member}}))).members.front();
  CHECK(member.contents().view() == "aaaaaaaaaaa");
  CHECK_THROWS_AS(member.contents(9), Error);
  ++member.checksum;
  CHECK_THROWS_AS(member.contents(), Error);
}

TEST_CASE("a truncated archive is an error") {
  const std::string bytes = written({{Member::of("a", Buffer::viewOf("ash"))}});
  CHECK_THROWS_AS(read(Buffer::viewOf(std::string_view(bytes).substr(0, 40))), Error);
  CHECK_THROWS_AS(read(Buffer::viewOf(std::string_view(bytes).substr(10))), Error);
}

}  // namespace mini::zip
