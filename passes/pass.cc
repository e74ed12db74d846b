#include "passes/pass.h"

#include "ir/support/strings.h"
#include "passes/pass_manager.h"

namespace mini {
namespace {

// Up to the next space outside quotes and braces.
std::string_view takeSetting(std::string_view& text) {
  size_t end = 0;
  int depth = 0;
  char quote = 0;
  for (; end < text.size() && (text[end] != ' ' || depth > 0 || quote); ++end) {
    const char c = text[end];
    if (quote ? c == quote : c == '"' || c == '\'') quote = quote ? '\0' : c;
    if (!quote) depth += (c == '{') - (c == '}');
  }
  const std::string_view setting = text.substr(0, end);
  text = trim(text.substr(end));
  return setting;
}

std::string_view unquoted(std::string_view value) {
  if (value.size() < 2) return value;
  const char ends[] = {value.front(), value.back(), '\0'};
  const bool isQuoted = Span<std::string_view>({"\"\"", "''", "{}"}).contains(ends);
  return isQuoted ? value.substr(1, value.size() - 2) : value;
}

size_t indexOfOption(const Pass& pass, std::string_view name) {
  std::vector<std::string_view> names;
  for (const PassOption& option : pass.options) {
    if (option.name == name) return names.size();
    names.push_back(option.name);
  }
  fail("pass '{}' has no option '{}'{}", pass.name, name, suggestion(name, names));
}

bool isFlag(const PassOption& option) {
  return option.defaultValue == "true" || option.defaultValue == "false";
}

}  // namespace

PassInstance::PassInstance(PassManager& manager, const Pass& pass, std::string_view options)
    : manager_(&manager), pass_(&pass) {
  for (const PassOption& option : pass.options) values_.emplace_back(option.defaultValue);
  for (options = trim(options); !options.empty();) {
    const std::string_view setting = takeSetting(options);
    const size_t equals = setting.find('=');
    const std::string_view name = setting.substr(0, equals);
    const size_t index = indexOfOption(pass, name);
    std::string_view value = name == setting ? "" : unquoted(setting.substr(equals + 1));
    if (isFlag(pass.options[index])) {
      const std::optional<bool> flag = parseSwitch(value);
      if (!flag) fail("option '{}' of '{}' is true or false, not '{}'", name, pass.name, value);
      value = *flag ? "true" : "false";
    }
    values_[index] = value;
  }
}

Context& PassInstance::context() const { return manager_->context(); }

std::string_view PassInstance::option(std::string_view name) const {
  return values_[indexOfOption(*pass_, name)];
}

int64_t PassInstance::limit(std::string_view name) const {
  const int64_t count = parseInteger(option(name)).value_or(0);
  if (count == -1) return std::numeric_limits<int64_t>::max();
  if (count > 0) return count;
  fail("option '{}' of '{}' is a positive number or -1, not '{}'", name, pass_->name, option(name));
}

std::string PassInstance::text() const {
  std::vector<std::string> settings;
  for (const PassOption& declared : pass_->options) {
    const std::string_view value = option(declared.name);
    const bool isOneWord = value.find_first_of(" {}'\"") == value.npos;
    settings.push_back(isOneWord ? fmt::format("{}={}", declared.name, value)
                                 : fmt::format("{}={{{}}}", declared.name, value));
  }
  if (settings.empty()) return std::string(pass_->name);
  return fmt::format("{}{{{}}}", pass_->name, join(settings, " "));
}

const RewriteSet& PassInstance::rewrites() {
  if (rewrites_) return *rewrites_;
  RewriteSet& rewrites = rewrites_.emplace();
  if (pass_->addRewrites) pass_->addRewrites(rewrites, *this);
  return rewrites;
}

const Pass* PassRegistry::find(std::string_view name) const {
  for (const Pass* pass : passes_) {
    if (pass->name == name) return pass;
  }
  return nullptr;
}

std::vector<std::string_view> PassRegistry::names() const {
  std::vector<std::string_view> names;
  names.reserve(passes_.size());
  for (const Pass* pass : passes_) names.push_back(pass->name);
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace mini
