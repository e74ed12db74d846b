// mini-check: matches its input against the `CHECK:` lines of a file, as FileCheck does.
#include <cstdio>

#include "ir/support/error.h"
#include "ir/support/files.h"
#include "tools/check/matcher.h"
#include "tools/cli/flags.h"

namespace mini::check {
namespace {

bool run(Span<std::string_view> arguments) {
  std::vector<std::string> prefixes;
  std::vector<Directive> forbidden;
  std::string inputPath = "-";
  bool allowEmpty = false;
  bool help = false;
  bool version = false;
  Flags flags;
  flags.addList("check-prefix|check-prefixes", "NAMES", "Read these in place of CHECK", prefixes);
  flags.add("implicit-check-not", "PATTERN", "Forbid this wherever no directive matches",
            [&](std::string_view pattern) {
              forbidden.push_back({Kind::Not, "--implicit-check-not", normalizeSpace(pattern)});
            });
  flags.addString("input-file", "FILE", "Read this in place of standard input", inputPath);
  flags.addSwitch("allow-empty", "Accept an empty input", allowEmpty);
  flags.addSwitch("help|h", "Show this help", help);
  flags.addSwitch("version", "Show the version", version);
  const std::vector<std::string> files = flags.parse(arguments);
  if (help) std::printf("usage: mini-check CHECK-FILE < INPUT\n%s", flags.help().c_str());
  if (version) std::printf("mini-check %s\n", MINI_IR_VERSION);
  if (help || version) return true;
  if (files.size() != 1) fail("expected one file with the CHECK lines");
  if (prefixes.empty()) prefixes.emplace_back("CHECK");

  const std::string& path = files.front();
  const std::vector<Directive> directives =
      findDirectives(decodeText(readFile(path)).view(), path, prefixes);
  const std::string input = normalizeSpace(decodeText(readFile(inputPath)).view());
  if (input.empty() && !allowEmpty) fail("the input is empty");
  const std::vector<std::string> failures = matchDirectives(directives, forbidden, path, input);
  for (const std::string& failure : failures) std::fprintf(stderr, "%s\n", failure.c_str());
  return failures.empty();
}

}  // namespace
}  // namespace mini::check

int main(int argc, char** argv) {
  try {
    return mini::check::run(std::vector<std::string_view>(argv + 1, argv + argc)) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mini-check: error: %s\n", error.what());
    return 1;
  }
}
