#include "ir/context.h"

#include "ir/quietly.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

// The generated lists are sorted by name. One that is written by hand need not be.
const OpDef* findOp(Span<const OpDef*> ops, std::string_view name) {
  for (Span<const OpDef*> part = ops; !part.empty();) {
    const size_t middle = part.size() / 2;
    const int order = name.compare(part[middle]->name);
    if (order == 0) return part[middle];
    part = order < 0 ? part.first(middle) : part.dropFirst(middle + 1);
  }
  for (const OpDef* def : ops) {
    if (def->name == name) return def;
  }
  return nullptr;
}

}  // namespace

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
  // Ops are found when they are first named, but these may have been taken for unknown ones.
  if (!dialect.ops || ops_.size() == 0) return;
  for (const OpDef* def : *dialect.ops) registerOp(*def);
}

void Context::registerOp(const OpDef& def) {
  ops_[def.name] = &def;
  // Names that share their characters are equal at a glance.
  for (const AttrDef& attribute : def.attributes) {
    identifiers_.insert(attribute.name.text(), attribute.name);
  }
}

const Dialect* Context::findDialect(std::string_view name) const {
  for (const Dialect* dialect : dialects_) {
    if (dialect->name == name) return dialect;
  }
  return nullptr;
}

const Dialect* Context::dialectOf(Identifier attribute) const {
  if (!attribute.namesDialect()) return nullptr;
  return findDialect(attribute.text().substr(0, attribute.text().find('.')));
}

const OpDef& Context::opDef(std::string_view name) {
  if (const OpDef* found = ops_.lookup(name)) return *found;
  const Dialect* dialect = findDialect(name.substr(0, name.find('.')));
  const OpDef* def = dialect && dialect->ops ? findOp(*dialect->ops, name) : nullptr;
  if (!def) {
    def = arena_.make<OpDef>(OpDef{
        .name = arena_.copy(name), .dialect = dialect, .declared = false, .registered = false});
  }
  registerOp(*def);
  return *def;
}

Context::DiagnosticHandler Context::setDiagnosticHandler(DiagnosticHandler handler) {
  return std::exchange(handler_, std::move(handler));
}

namespace {

struct Quiet {
  bool isOn = false;
};

}  // namespace

bool quietly(Context& context, FunctionRef<bool()> question) {
  bool& isOn = context.extension<Quiet>().isOn;
  const bool wasOn = std::exchange(isOn, true);
  try {
    const bool answer = question();
    isOn = wasOn;
    return answer;
  } catch (...) {
    isOn = wasOn;
    throw;
  }
}

void Context::report(const Diagnostic& diagnostic) {
  if (extension<Quiet>().isOn) return;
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
