// One entry of an `.ops` file, as a stream of tokens.
#pragma once

#include "tools/op_tables/declarations.h"

namespace op_tables {

struct Token {
  enum class Kind { Word, Number, String, Punctuation, End };

  Kind kind = Kind::End;
  std::string text;  // a string's is what stands between its quotes, escapes included
  int line = 0;
};

class Entry {
 public:
  Entry(std::string path, std::string summary)
      : path_(std::move(path)), summary_(std::move(summary)) {}

  void addLine(const std::string& text, int line);
  const std::string& summary() const { return summary_; }

  bool atEnd() const { return next_ == tokens_.size(); }
  bool at(Token::Kind kind) const { return !atEnd() && tokens_[next_].kind == kind; }
  // The text of a word or of punctuation further on; empty for other tokens.
  std::string peek(size_t ahead = 0) const;
  bool consume(const std::string& text);
  void expect(const std::string& text);
  std::string word() { return take(Token::Kind::Word, "a name"); }
  std::string number() { return take(Token::Kind::Number, "a number"); }
  std::string string() { return take(Token::Kind::String, "a string"); }

  // Steps through a list with commas whose opening bracket is consumed: `while (entry.item(")"))`.
  bool item(const std::string& close);

  [[noreturn]] void fail(const std::string& message) const;

 private:
  std::string take(Token::Kind kind, const std::string& description);

  std::string path_;
  std::string summary_;
  std::vector<Token> tokens_;
  size_t next_ = 0;
};

// Nothing if the file cannot be read.
std::optional<std::string> readFile(const std::string& path);

std::vector<Entry> readEntries(const std::string& path);

}  // namespace op_tables
