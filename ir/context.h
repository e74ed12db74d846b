// Owns all the IR of one job. One thread uses it at a time; two contexts are independent.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ir/diagnostics.h"
#include "ir/op_census.h"
#include "ir/support/arena.h"

namespace mini {

class Uniquer;

class Context {
 public:
  using DiagnosticHandler = std::function<void(const Diagnostic&)>;

  Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  Arena& arena() { return arena_; }
  // For ops and blocks. It is apart so that a walk reads nothing else.
  Arena& opArena() { return opArena_; }
  Uniquer& uniquer() { return *uniquer_; }
  const OpCensus& census() const { return census_; }
  Identifier identifier(std::string_view text);

  // The arguments must outlive the context.
  void registerDialect(const Dialect& dialect);
  void registerOp(const OpDef& def);
  Span<const Dialect*> dialects() const { return dialects_; }
  const Dialect* findDialect(std::string_view name) const;
  // The one that an attribute's name starts with, or null.
  const Dialect* dialectOf(Identifier attribute) const;
  // For a name without a declaration, an empty one whose `declared` is false.
  const OpDef& opDef(std::string_view name);

  // Returns the handler that it replaces. Without one, diagnostics are only counted.
  DiagnosticHandler setDiagnosticHandler(DiagnosticHandler handler);
  void report(const Diagnostic& diagnostic);
  size_t errorCount() const { return errorCount_; }

  // Text that diagnostics quote. The context keeps it alive.
  void addSource(std::string_view path, Buffer text);
  std::string_view source(std::string_view path) const;

  // The context's one T, made on first use: state that a dialect or a pass keeps for the whole
  // job, such as the target runtime.
  template <typename T>
  T& extension() {
    static constexpr char kKey = 0;
    if (const std::shared_ptr<void>* found = extensions_.find(&kKey)) {
      return *static_cast<T*>(found->get());
    }
    return *static_cast<T*>((extensions_[&kKey] = std::make_shared<T>()).get());
  }

  bool allowsUnregisteredDialects = false;
  // The file that is being worked on, for diagnostics whose location has none.
  std::string inputName;

 private:
  friend class Operation;
  // The ops that were walked last, as a ring. See Operation::noteWalked.
  struct Trail {
    std::array<Operation*, 16> ops = {};
    size_t count = 0;
  };

  Arena arena_;
  Arena opArena_;
  OpCensus census_;
  Trail walkedOps_;
  Trail walkedIsolatedOps_;
  std::unique_ptr<Uniquer> uniquer_;
  HashMap<std::string_view, Identifier> identifiers_;
  HashMap<std::string_view, const OpDef*> ops_;
  std::vector<const Dialect*> dialects_;
  DiagnosticHandler handler_;
  size_t errorCount_ = 0;
  HashMap<std::string_view, Buffer> sources_;
  HashMap<const void*, std::shared_ptr<void>> extensions_;
};

}  // namespace mini
