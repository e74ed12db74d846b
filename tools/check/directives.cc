#include "tools/check/directives.h"

#include <re2/re2.h>

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini::check {
namespace {

struct Suffix {
  std::string_view text;
  Kind kind;
};

constexpr Suffix kSuffixes[] = {
    {"", Kind::Plain},   {"-NEXT", Kind::Next}, {"-SAME", Kind::Same},   {"-EMPTY", Kind::Empty},
    {"-NOT", Kind::Not}, {"-DAG", Kind::Dag},   {"-LABEL", Kind::Label},
};

// A misspelt suffix is an error: ignoring it would leave a check that cannot fail.
void applySuffix(Directive& directive, std::string_view suffix) {
  constexpr std::string_view kCount = "-COUNT-";
  if (suffix.starts_with(kCount)) {
    directive.count = parseInteger(suffix.substr(kCount.size())).value_or(0);
    if (directive.count < 1) fail("{} needs a count of at least 1", directive.name);
    if (directive.pattern.empty()) fail("{} needs a pattern", directive.name);
    return;
  }
  for (const Suffix& known : kSuffixes) {
    if (known.text != suffix) continue;
    directive.kind = known.kind;
    if (directive.pattern.empty() == (known.kind == Kind::Empty)) return;
    fail("{} {}", directive.name,
         directive.pattern.empty() ? "needs a pattern" : "takes no pattern");
  }
  fail("unknown directive {}", directive.name);
}

// As `CHECK-OLD` is in a file that also says `--check-prefix=CHECK-OLD`.
bool isOtherPrefix(const std::string& name, std::string_view suffix, std::string_view text) {
  const auto isKnown = [&](const Suffix& known) { return known.text == suffix; };
  if (suffix.starts_with("-COUNT") ||
      std::any_of(std::begin(kSuffixes), std::end(kSuffixes), isKnown)) {
    return false;
  }
  const RE2 flag(R"(-check-prefix(es)?[= ]([\w-]+,)*)" + RE2::QuoteMeta(name) + R"(\b)",
                 RE2::Latin1);
  return RE2::PartialMatch(text, flag);
}

}  // namespace

std::string normalizeSpace(std::string_view text) {
  std::string normal;
  normal.reserve(text.size());
  for (const char c : text) {
    if (c == '\n' && normal.ends_with('\r')) normal.pop_back();
    const bool isSpace = c == ' ' || c == '\t';
    if (!isSpace || !normal.ends_with(' ')) normal += isSpace ? ' ' : c;
  }
  return normal;
}

std::vector<Directive> findDirectives(std::string_view text, std::string_view path,
                                      Span<std::string> prefixes) {
  std::vector<std::string> quoted;
  for (const std::string& prefix : prefixes) quoted.push_back(RE2::QuoteMeta(prefix));
  // COM and RUN start comments.
  const RE2 form(R"((?:^|[^\w-])(?:COM|RUN|()" + join(quoted, "|") +
                     R"()((?:-[A-Z]+(?:-\d+)?)?)(\{LITERAL\})?):(.*))",
                 RE2::Latin1);
  std::vector<Directive> directives;
  std::vector<std::string> unused = prefixes.toVector();
  size_t line = 0;
  bool hasMatch = false;
  for (const std::string& content : splitAndTrim(normalizeSpace(text), '\n')) {
    ++line;
    std::string prefix, suffix, literal, pattern;
    if (!RE2::PartialMatch(content, form, &prefix, &suffix, &literal, &pattern)) continue;
    if (prefix.empty() || isOtherPrefix(prefix + suffix, suffix, text)) continue;
    std::erase(unused, prefix);
    Directive& directive = directives.emplace_back(Directive{
        .name = prefix + suffix,
        .pattern = std::string(trim(pattern)),
        .isLiteral = !literal.empty(),
        .line = line,
    });
    try {
      applySuffix(directive, suffix);
      const Kind kind = directive.kind;
      if (!hasMatch && (kind == Kind::Next || kind == Kind::Same || kind == Kind::Empty)) {
        fail("{} needs a match before it", directive.name);
      }
      hasMatch |= kind != Kind::Not && kind != Kind::Dag;
    } catch (const Error& error) {
      fail("{}:{}: {}", path, line, error.what());
    }
  }
  if (!unused.empty()) fail("{} has no '{}:' line", path, unused.front());
  return directives;
}

}  // namespace mini::check
