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

// `PREFIX-SUFFIX{LITERAL}: pattern`, somewhere in a line.
struct Spelled {
  std::string_view prefix;
  std::string_view suffix;
  bool isLiteral = false;
  std::string_view pattern;
};

bool isOfName(char c) { return std::isalnum(static_cast<uint8_t>(c)) || c == '_' || c == '-'; }

// Nothing, `-WORD` or `-WORD-12`.
bool isSuffix(std::string_view text) {
  for (const char* range : {"AZ", "09"}) {
    const auto isOutside = [&](char c) { return c < range[0] || c > range[1]; };
    if (text.size() < 2 || text[0] != '-' || isOutside(text[1])) break;
    text = {std::find_if(text.begin() + 1, text.end(), isOutside), text.end()};
  }
  return text.empty();
}

std::optional<Spelled> findSpelled(std::string_view line, Span<std::string> prefixes) {
  constexpr std::string_view kLiteral = "{LITERAL}";
  for (size_t colon = line.find(':'); colon != line.npos; colon = line.find(':', colon + 1)) {
    const bool isLiteral = line.substr(0, colon).ends_with(kLiteral);
    const size_t end = colon - (isLiteral ? kLiteral.size() : 0);
    size_t start = end;
    while (start > 0 && isOfName(line[start - 1])) --start;
    const std::string_view name = line.substr(start, end - start);
    if (!isLiteral && (name == "COM" || name == "RUN")) break;  // these start comments
    for (const std::string& prefix : prefixes) {
      if (prefix.empty() || !name.starts_with(prefix)) continue;
      const std::string_view suffix = name.substr(prefix.size());
      if (isSuffix(suffix)) return Spelled{prefix, suffix, isLiteral, line.substr(colon + 1)};
    }
  }
  return std::nullopt;
}

using Sixteen = char __attribute__((vector_size(16)));

// Whether normalizeSpace leaves those characters as they are. It looks at the one before them too.
bool isNormal(const char* text) {
  Sixteen these;
  Sixteen before;
  std::memcpy(&these, text, sizeof(Sixteen));
  std::memcpy(&before, text - 1, sizeof(Sixteen));
  const auto changes =
      (these == '\t') | (before == '\t') | (before == '\r') | ((these == ' ') & (before == ' '));
  uint64_t halves[2];
  std::memcpy(halves, &changes, sizeof(halves));
  return (halves[0] | halves[1]) == 0;
}

}  // namespace

std::string normalizeSpace(std::string_view text) {
  std::string normal(text.size(), '\0');
  char* out = normal.data();
  char last = '\0';
  for (size_t at = 0; at < text.size(); ++at) {
    while (at > 0 && at + sizeof(Sixteen) < text.size() && isNormal(text.data() + at)) {
      std::memcpy(out, text.data() + at, sizeof(Sixteen));
      out += sizeof(Sixteen);
      at += sizeof(Sixteen);
      last = out[-1];
    }
    const char c = text[at] == '\t' ? ' ' : text[at];
    if (c == '\n' && last == '\r') --out;
    if (c != ' ' || last != ' ') *out++ = c;
    last = c;
  }
  normal.resize(out - normal.data());
  return normal;
}

std::vector<Directive> findDirectives(std::string_view text, std::string_view path,
                                      Span<std::string> prefixes) {
  const std::string normal = normalizeSpace(text);
  std::vector<Directive> directives;
  directives.reserve(normal.size() / 64);
  std::vector<std::string> unused = prefixes.toVector();
  size_t line = 0;
  bool hasMatch = false;
  for (std::string_view rest = normal; !rest.empty();) {
    const std::string_view content = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(content.size() + 1, rest.size()));
    ++line;
    const std::optional<Spelled> spelled = findSpelled(content, prefixes);
    if (!spelled) continue;
    const auto [prefix, suffix, isLiteral, pattern] = *spelled;
    std::string name(prefix);
    name += suffix;
    if (isOtherPrefix(name, suffix, text)) continue;
    std::erase(unused, prefix);
    Directive& directive = directives.emplace_back(Directive{
        .name = std::move(name),
        .pattern = std::string(trim(pattern)),
        .isLiteral = isLiteral,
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
