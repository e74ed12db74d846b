// Indexes a function library, and names its functions as TensorFlow's importer does.
#include "importers/graphdef/library.h"

#include "importers/graphdef/fields.h"

namespace mini::graphdef {

Library::Library(Context& context, const GraphDef& graph, Order order)
    : context_(context), attributes_(context, graph.bytes), order_(order) {
  byName_.reserve(graph.functions.size());
  for (const std::string_view message : graph.functions) {
    const std::string_view name = FunctionDef::nameOf(message);
    if (name.empty()) fail("a function of the library has no name");
    if (find(name)) continue;
    Entry& entry = entries_.emplace_back();
    entry.name = name;
    entry.message = message;
    byName_[name] = &entry;
  }
  for (const auto& [function, gradient] : graph.gradients) {
    if (Entry* entry = find(function)) entry->gradient = gradient;
  }
}

Library::Entry& Library::get(std::string_view name) const {
  Entry* entry = find(name);
  if (!entry) fail("Failed to find function '{}' in the graph's library", name);
  return *entry;
}

const tf::OpSignature& Library::signatureOf(Entry& entry) const {
  if (!entry.signature) {
    entry.signature =
        attributes_.readSignature(wire::find(entry.message, field::function::kSignature).bytes);
  }
  return *entry.signature;
}

std::string_view Library::want(Entry& entry) {
  for (size_t counter = 0; entry.symbol.empty(); ++counter) {
    const std::string symbol = fmt::format("{}{}", entry.name, counter);
    if (!find(symbol) && !symbols_.contains(symbol)) wantAs(entry, symbol);
  }
  return entry.symbol;
}

void Library::wantAs(Entry& entry, std::string_view symbol) {
  entry.symbol = context_.identifier(symbol).text();
  reserve(entry.symbol);
  newlyWanted_.push_back(&entry);
}

void Library::wantAll() {
  for (Entry& entry : entries_) want(entry);
}

Library::Entry* Library::nextWanted() {
  const auto place = order_ == Order::DepthFirst ? queue_.begin() : queue_.end();
  queue_.insert(place, newlyWanted_.begin(), newlyWanted_.end());
  newlyWanted_.clear();
  if (queue_.empty()) return nullptr;
  Entry* next = queue_.front();
  queue_.pop_front();
  return next;
}

bool Library::reserve(std::string_view symbol) {
  return symbols_.insert(context_.identifier(symbol).text());
}

}  // namespace mini::graphdef
