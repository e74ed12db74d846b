#include "tools/op_tables/entry.h"

#include <cctype>
#include <cstdio>
#include <stdexcept>

namespace op_tables {
namespace {

bool startsWord(char c) { return std::isalpha(static_cast<unsigned char>(c)) || c == '_'; }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

// A word may hold `.` and `::` between its parts.
size_t endOfWord(const std::string& text, size_t at) {
  while (true) {
    while (startsWord(text[at]) || isDigit(text[at])) ++at;
    if (text[at] == '.' && startsWord(text[at + 1])) {
      at += 1;
    } else if (text.compare(at, 2, "::") == 0) {
      at += 2;
    } else {
      return at;
    }
  }
}

size_t endOfString(const std::string& text, size_t at) {
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at;
}

size_t punctuationLength(const std::string& text, size_t at) {
  for (const std::string_view mark : {"...", "->", ">=", "<="}) {
    if (text.compare(at, mark.size(), mark) == 0) return mark.size();
  }
  return 1;
}

}  // namespace

void Entry::addLine(const std::string& text, int line) {
  size_t at = text.find_first_not_of(' ');
  while (at < text.size() && text[at] != '#') {
    Token::Kind kind = Token::Kind::Punctuation;
    size_t end = at + punctuationLength(text, at);
    if (text[at] == '"') {
      kind = Token::Kind::String;
      end = endOfString(text, ++at);
    } else if (startsWord(text[at])) {
      kind = Token::Kind::Word;
      end = endOfWord(text, at);
    } else if (isDigit(text[at]) || (text[at] == '-' && isDigit(text[at + 1]))) {
      kind = Token::Kind::Number;
      end = text.find_first_not_of("0123456789.e-", at);
    }
    tokens_.push_back({kind, text.substr(at, end - at), line});
    at = text.find_first_not_of(' ', kind == Token::Kind::String ? end + 1 : end);
  }
}

std::string Entry::peek(size_t ahead) const {
  if (next_ + ahead >= tokens_.size()) return "";
  const Token& token = tokens_[next_ + ahead];
  return token.kind == Token::Kind::Word || token.kind == Token::Kind::Punctuation ? token.text
                                                                                   : "";
}

bool Entry::consume(const std::string& text) {
  if (peek() != text) return false;
  ++next_;
  return true;
}

void Entry::expect(const std::string& text) {
  if (!consume(text)) fail("expected '" + text + "'");
}

bool Entry::item(const std::string& close) {
  if (consume(close)) return false;
  const std::string& previous = tokens_[next_ - 1].text;
  const bool isFirst = previous == "(" || previous == "[" || previous == "{" || previous == "<";
  if (!isFirst && !consume(",")) fail("expected ',' or '" + close + "'");
  return true;
}

std::string Entry::take(Token::Kind kind, const std::string& description) {
  if (!at(kind)) fail("expected " + description);
  return tokens_[next_++].text;
}

void Entry::fail(const std::string& message) const {
  const Token& last = tokens_[next_ == 0 ? 0 : next_ - 1];
  throw std::runtime_error(path_ + ":" + std::to_string(last.line) + ": error: " + message +
                           ", near '" + last.text + "'");
}

std::optional<std::string> readFile(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (!file) return std::nullopt;
  std::string text;
  char block[4096];
  while (const size_t size = std::fread(block, 1, sizeof block, file)) text.append(block, size);
  std::fclose(file);
  return text;
}

std::vector<Entry> readEntries(const std::string& path) {
  const std::optional<std::string> text = readFile(path);
  if (!text) throw std::runtime_error(path + ": error: cannot be read");
  std::vector<Entry> entries;
  std::string comment;
  int number = 0;
  for (size_t start = 0; start < text->size();) {
    const std::string line = text->substr(start, text->find('\n', start) - start);
    start += line.size() + 1;
    ++number;
    if (line.starts_with('#')) {
      comment += line.substr(1);
      continue;
    }
    if (line.find_first_not_of(' ') != std::string::npos) {
      if (line[0] != ' ' || entries.empty()) entries.emplace_back(path, comment.erase(0, 1));
      entries.back().addLine(line, number);
    }
    comment.clear();
  }
  return entries;
}

}  // namespace op_tables
