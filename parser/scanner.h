// Reads tokens straight from the text, on demand and without allocating.
//
// There is no token stream: MLIR's tokens depend on where they stand (`4x?xf32`, `#tfl<...>`), and
// the parser nearly always knows which one it wants. The scanner rests on the first character of
// the next token.
#pragma once

#include <cstring>

#include "ir/spelling.h"

namespace mini {

// What the parser itself throws, as opposed to an op's `parse` hook.
class SyntaxError : public LocatedError {
 public:
  using LocatedError::LocatedError;
};

class Scanner {
 public:
  struct Cursor {
    const char* at = nullptr;
    const char* previousEnd = nullptr;  // of the token before
    const char* lineStart = nullptr;
    uint32_t line = 1;
  };

  Scanner(Context& context, std::string_view text, Location file, uint32_t firstLine);

  std::string_view text() const { return text_; }
  const char* position() const { return cursor_.at; }
  std::string_view rest() const { return {cursor_.at, static_cast<size_t>(end_ - cursor_.at)}; }
  // From `start` to the end of the last token.
  std::string_view since(const char* start) const { return {start, cursor_.previousEnd}; }
  bool isAtEnd() const { return cursor_.at == end_; }
  // Zero beyond the end.
  char peek() const { return isAtEnd() ? '\0' : *cursor_.at; }
  char peek(size_t ahead) const { return ahead < rest().size() ? cursor_.at[ahead] : '\0'; }
  // Whether nothing, not even a space, parts the next token from the last.
  bool isAdjacent() const { return cursor_.at == cursor_.previousEnd; }

  const Cursor& cursor() const { return cursor_; }
  void moveTo(const Cursor& cursor) { cursor_ = cursor; }
  // Passes a token of that size, which holds no line break, and the space after it.
  void advance(size_t size) {
    const char* at = cursor_.previousEnd = cursor_.at + size;
    if (at != end_ && *at == ' ') ++at;
    cursor_.at = at;
    if (at != end_ && (*at <= ' ' || *at == '/')) skipSpace();
  }
  // The same, over any text.
  void advanceTo(const char* position);

  bool consume(char punctuation) {
    if (peek() != punctuation) return false;
    advance(1);
    return true;
  }
  // `where` follows "expected ')'" in the message.
  void expect(char punctuation, const char* where = "") {
    if (!consume(punctuation)) failExpecting(std::string_view(&punctuation, 1), where);
  }
  // `token` is punctuation or a keyword.
  bool isAt(std::string_view token) const {
    return rest().starts_with(token) &&
           !(startsIdentifier(token.front()) && continuesIdentifier(peek(token.size())));
  }
  bool consume(std::string_view token) {
    if (!isAt(token)) return false;
    advance(token.size());
    return true;
  }
  void expect(std::string_view token, const char* where = "") {
    if (!consume(token)) failExpecting(token, where);
  }

  // The identifier that is next, or nothing.
  std::string_view peekIdentifier() const;
  std::string_view identifier(const char* expected = "valid keyword");
  // `%name`, `^name`, `#name` or `!name`, with its sigil.
  std::string_view prefixedName();
  // The bytes that a string stands for. They last until the next call.
  std::string_view string();
  // What stands between the quotes, unchecked.
  std::string_view rawString();
  // An identifier or a string.
  std::string_view name(const char* expected);
  // Passes `<...>`, with all the brackets and strings within.
  void skipAngleBrackets();

  struct Number {
    std::string_view text;  // without the sign
    bool isNegative = false;
    bool isFloat = false;
    bool isHex = false;
  };
  bool isAtNumber() const { return isDigit(peek()) || peek() == '-'; }
  Number number();
  uint64_t magnitude(const Number& number) const;
  int64_t integer();
  // Decimal digits only, so that `0x4` is a zero and more.
  int64_t dimension();

  Location location() const;
  // Takes time that grows with the text: for errors.
  Location locationOf(const char* position) const;

  template <typename... Args>
  [[noreturn]] void failAt(const char* position, fmt::format_string<Args...> format,
                           Args&&... args) const {
    raise(position, format, fmt::make_format_args(args...));
  }
  // "expected ...", just after the last token, where the missing one belongs.
  [[noreturn]] void failExpected(std::string_view what) const;

 private:
  void skipSpace();
  const char* closingQuote(const char* open) const;
  const char* skipDigits(const char* at) const;
  [[noreturn]] void failExpecting(std::string_view token, const char* where) const;
  [[noreturn]] void raise(const char* position, fmt::string_view format,
                          fmt::format_args args) const;

  Context& context_;
  std::string_view text_;
  const char* end_;
  Location file_;
  uint32_t firstLine_;
  Cursor cursor_;
  std::string unescaped_;
};

}  // namespace mini
