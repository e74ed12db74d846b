#include "parser/scanner.h"

#include <charconv>

#include "ir/support/hex.h"

namespace mini {
namespace {

const char* findByte(const char* begin, const char* end, char byte) {
  const void* found = std::memchr(begin, byte, end - begin);
  return found ? static_cast<const char*>(found) : end;
}

char closerOf(char c) {
  return c == '<' ? '>' : c == '(' ? ')' : c == '[' ? ']' : c == '{' ? '}' : '\0';
}

}  // namespace

Scanner::Scanner(Context& context, std::string_view text, Location file, uint32_t firstLine)
    : context_(context),
      text_(text),
      end_(text.data() + text.size()),
      file_(file),
      firstLine_(firstLine),
      cursor_{text.data(), text.data(), text.data(), firstLine} {
  skipSpace();
}

void Scanner::skipSpace() {
  const char* at = cursor_.at;
  while (at != end_) {
    if (*at == ' ' || *at == '\t' || *at == '\r') {
      ++at;
    } else if (*at == '\n') {
      cursor_.lineStart = ++at;
      ++cursor_.line;
    } else if (*at == '/' && at + 1 != end_ && at[1] == '/') {
      at = findByte(at, end_, '\n');
    } else {
      break;
    }
  }
  cursor_.at = at;
}

void Scanner::advanceTo(const char* position) {
  for (const char* at = cursor_.at; (at = findByte(at, position, '\n')) != position;) {
    cursor_.lineStart = ++at;
    ++cursor_.line;
  }
  advance(position - cursor_.at);
}

std::string_view Scanner::peekIdentifier() const {
  if (!startsIdentifier(peek())) return {};
  const char* at = cursor_.at + 1;
  while (at != end_ && continuesIdentifier(*at)) ++at;
  return {cursor_.at, at};
}

std::string_view Scanner::identifier(const char* expected) {
  const std::string_view word = peekIdentifier();
  if (word.empty()) failExpected(expected);
  advance(word.size());
  return word;
}

const char* Scanner::skipDigits(const char* at) const {
  while (at != end_ && isDigit(*at)) ++at;
  return at;
}

std::string_view Scanner::prefixedName() {
  const char* start = cursor_.at;
  const char* at = skipDigits(start + 1);
  if (at == start + 1) {
    while (at != end_ && (continuesIdentifier(*at) || *at == '-')) ++at;
  }
  if (at == start + 1) failAt(start, "expected a name after '{}'", *start);
  advance(at - start);
  return {start, at};
}

const char* Scanner::closingQuote(const char* open) const {
  for (const char* at = open + 1; (at = findByte(at, end_, '"')) != end_; ++at) {
    const char* backslashes = at;
    while (backslashes[-1] == '\\') --backslashes;
    if ((at - backslashes) % 2 == 0) return at;
  }
  failAt(findByte(open, end_, '\n'), "expected '\"' in string literal");
}

std::string_view Scanner::rawString() {
  if (peek() != '"') failExpected("string");
  const std::string_view body(cursor_.at + 1, closingQuote(cursor_.at));
  advance(body.size() + 2);
  return body;
}

std::string_view Scanner::string() {
  const std::string_view body = rawString();
  const auto isSpecial = [](char c) { return c == '\\' || c == '\n'; };
  if (std::none_of(body.begin(), body.end(), isSpecial)) return body;

  unescaped_.clear();
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i] == '\n') failAt(&body[i], "expected '\"' in string literal");
    if (body[i] != '\\') {
      unescaped_ += body[i];
      continue;
    }
    const char code = body[++i];
    if (code == '"' || code == '\\') {
      unescaped_ += code;
    } else if (code == 'n' || code == 't') {
      unescaped_ += code == 'n' ? '\n' : '\t';
    } else if (i + 1 < body.size() && hexDigitValue(code) >= 0 && hexDigitValue(body[i + 1]) >= 0) {
      unescaped_ += static_cast<char>(hexDigitValue(code) * 16 + hexDigitValue(body[++i]));
    } else {
      failAt(&body[i - 1], "unknown escape in string literal");
    }
  }
  return unescaped_;
}

std::string_view Scanner::name(const char* expected) {
  return peek() == '"' ? string() : identifier(expected);
}

void Scanner::skipAngleBrackets() {
  if (peek() != '<') failExpected("'<'");
  std::string closers;
  for (const char* at = cursor_.at; at != end_; ++at) {
    const char c = *at;
    const char next = at + 1 == end_ ? '\0' : at[1];
    if (c == '"') {
      at = closingQuote(at);
    } else if (c == '/' && next == '/') {
      at = findByte(at, end_, '\n') - 1;
    } else if ((c == '-' && next == '>') ||
               ((c == '<' || c == '>') && next == '=' && closers.ends_with(')'))) {
      ++at;  // an arrow, or a comparison in an affine set
    } else if (closerOf(c)) {
      closers += closerOf(c);
    } else if (c == '>' || c == ')' || c == ']' || c == '}') {
      if (!closers.ends_with(c)) failAt(at, "unbalanced '{}' character", c);
      closers.pop_back();
      if (closers.empty()) return advanceTo(at + 1);
    }
  }
  failAt(cursor_.at, "unbalanced '<' character");
}

Scanner::Number Scanner::number() {
  Number result;
  result.isNegative = consume('-');
  if (!isDigit(peek())) failExpected("constant integer or floating point value");
  const char* at = skipDigits(cursor_.at);
  if (peek() == '0' && peek(1) == 'x' && hexDigitValue(peek(2)) >= 0) {
    result.isHex = true;
    for (++at; at != end_ && hexDigitValue(*at) >= 0;) ++at;
  } else if (at != end_ && *at == '.') {
    result.isFloat = true;
    at = skipDigits(at + 1);
    if (end_ - at > 1 && (*at | 0x20) == 'e') {
      const char* digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
      if (skipDigits(digits) != digits) at = skipDigits(digits);
    }
  }
  result.text = {cursor_.at, at};
  advance(result.text.size());
  return result;
}

uint64_t Scanner::magnitude(const Number& number) const {
  const std::string_view digits = number.text.substr(number.isHex ? 2 : 0);
  uint64_t value = 0;
  if (std::from_chars(digits.begin(), digits.end(), value, number.isHex ? 16 : 10).ec !=
      std::errc()) {
    failAt(number.text.data(), "integer constant out of range");
  }
  return value;
}

int64_t Scanner::integer() {
  if (!isAtNumber()) failExpected("integer value");
  const Number literal = number();
  if (literal.isFloat) failAt(literal.text.data(), "expected integer value");
  const uint64_t value = magnitude(literal);
  if (value > uint64_t{INT64_MAX} + literal.isNegative) {
    failAt(literal.text.data(), "integer value too large");
  }
  return static_cast<int64_t>(literal.isNegative ? -value : value);
}

int64_t Scanner::dimension() {
  int64_t size = 0;
  const auto [end, error] = std::from_chars(cursor_.at, end_, size);
  if (!isDigit(peek()) || error != std::errc()) failAt(cursor_.at, "invalid dimension");
  advance(end - cursor_.at);
  return size;
}

Location Scanner::location() const {
  if (!file_.isKnown()) return {};
  return file_.at(context_, cursor_.line, cursor_.at - cursor_.lineStart + 1);
}

Location Scanner::locationOf(const char* position) const {
  if (!file_.isKnown() || !position) return file_;
  const std::string_view before(text_.data(), position);
  const size_t lineStart = before.rfind('\n') + 1;
  return file_.at(context_, firstLine_ + std::count(before.begin(), before.end(), '\n'),
                  before.size() - lineStart + 1);
}

void Scanner::failExpected(std::string_view what) const {
  failAt(cursor_.previousEnd == text_.data() ? cursor_.at : cursor_.previousEnd, "expected {}",
         what);
}

void Scanner::failExpecting(std::string_view token, const char* where) const {
  failExpected(fmt::format("'{}'{}{}", token, *where ? " " : "", where));
}

void Scanner::raise(const char* position, fmt::string_view format, fmt::format_args args) const {
  throw SyntaxError(locationOf(position), fmt::vformat(format, args));
}

}  // namespace mini
