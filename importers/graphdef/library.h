// A graph's function library during import: which functions are wanted, and under what names.
#pragma once

#include <deque>

#include "importers/graphdef/import_attributes.h"

namespace mini::graphdef {

class Library {
 public:
  struct Entry {
    std::string_view name;
    std::string_view message;   // FunctionDef
    std::string_view gradient;  // the name of another function
    std::string_view symbol;    // once it is wanted
    std::optional<tf::OpSignature> signature;
    Operation* imported = nullptr;
  };

  // Of import. TensorFlow goes breadth first. Passes follow calls depth first, and are faster if
  // each callee lies beside its caller in memory.
  enum class Order : uint8_t { BreadthFirst, DepthFirst };

  Library(Context& context, const GraphDef& graph, Order order);

  Entry* find(std::string_view name) const { return byName_.lookup(name); }
  // Throws an Error if there is none.
  Entry& get(std::string_view name) const;
  const tf::OpSignature& signatureOf(Entry& entry) const;

  // The function's name in the module. Queues it for import, the first time.
  std::string_view want(Entry& entry);
  void wantAs(Entry& entry, std::string_view symbol);
  void wantAll();
  // Null once the queue is empty.
  Entry* nextWanted();

  // Keeps `symbol` from the library's functions. False if it is taken.
  bool reserve(std::string_view symbol);

 private:
  Context& context_;
  AttributeReader attributes_;
  std::deque<Entry> entries_;
  HashMap<std::string_view, Entry*> byName_;
  HashSet<std::string_view> symbols_;
  Order order_;
  std::vector<Entry*> newlyWanted_;
  std::deque<Entry*> queue_;
};

}  // namespace mini::graphdef
