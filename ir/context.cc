#include "ir/context.h"

#include "ir/uniquer.h"

namespace mini {

Context::Context() : uniquer_(std::make_unique<Uniquer>(arena_)) {}

Context::~Context() = default;

Identifier Context::identifier(std::string_view text) {
  if (const Identifier* found = identifiers_.find(text)) return *found;
  const std::string_view stored = arena_.copy(text);
  return identifiers_[stored] = Identifier::borrow(stored);
}

void Context::registerDialect(const Dialect& dialect) {
  if (findDialect(dialect.name)) return;
  dialects_.push_back(&dialect);
  if (!dialect.ops) return;
  ops_.reserve(ops_.size() + dialect.ops->size());
  for (const OpDef* def : *dialect.ops) registerOp(*def);
}

void Context::registerOp(const OpDef& def) { ops_[def.name] = &def; }

const Dialect* Context::findDialect(std::string_view name) const {
  for (const Dialect* dialect : dialects_) {
    if (dialect->name == name) return dialect;
  }
  return nullptr;
}

const OpDef& Context::opDef(std::string_view name) {
  if (const OpDef* found = ops_.lookup(name)) return *found;
  OpDef& def = *arena_.make<OpDef>();
  def.name = arena_.copy(name);
  def.dialect = findDialect(def.dialectName());
  def.declared = false;
  registerOp(def);
  return def;
}

Context::DiagnosticHandler Context::setDiagnosticHandler(DiagnosticHandler handler) {
  return std::exchange(handler_, std::move(handler));
}

void Context::report(const Diagnostic& diagnostic) {
  if (diagnostic.severity == Severity::Error) ++errorCount_;
  if (handler_) handler_(diagnostic);
}

void Context::addSource(std::string_view path, Buffer text) {
  sources_.insert(identifier(path).text(), std::move(text));
}

std::string_view Context::source(std::string_view path) const {
  const Buffer* text = sources_.find(path);
  return text ? text->view() : std::string_view();
}

}  // namespace mini
