#include "tools/op_tables/spelling.h"

#include <cctype>

namespace op_tables {
namespace {

constexpr std::string_view kKeywords =
    " and assert auto bool break case char class const continue default delete do double else enum"
    " explicit export extern false float for friend goto if inline int long namespace new not"
    " operator or private protected public register requires return short signed static struct"
    " switch template this throw true try typedef typename union unsigned using virtual void while"
    " xor ";

}  // namespace

std::string join(const Strings& pieces, const std::string& separator) {
  std::string text;
  for (const std::string& piece : pieces) text += &piece == &pieces[0] ? piece : separator + piece;
  return text;
}

std::string pascalCase(const std::string& name) {
  std::string text;
  bool startsWord = true;
  for (const char c : name) {
    const bool separates = c == '_' || c == '.';
    if (!separates) text += startsWord ? static_cast<char>(std::toupper(c)) : c;
    startsWord = separates;
  }
  return text;
}

std::string identifier(std::string name) {
  for (char& c : name) {
    if (c == '.') c = '_';
  }
  return kKeywords.find(" " + name + " ") == std::string_view::npos ? name : name + "_";
}

std::string dialectOf(const std::string& opName) { return opName.substr(0, opName.find('.')); }

std::string shortNameOf(const std::string& opName) { return opName.substr(opName.find('.') + 1); }

}  // namespace op_tables
