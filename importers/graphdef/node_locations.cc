// Builds locations from node names and stack traces.
#include "importers/graphdef/node_locations.h"

#include "importers/graphdef/fields.h"

namespace mini::graphdef {
namespace {

// Well within the depth of a location, past which it would lose the node's name.
constexpr size_t kMostFrames = 64;

}  // namespace

NodeLocator::NodeLocator(Context& context, std::string_view debugInfo) : context_(context) {
  for (const std::string_view path : wire::findAll(debugInfo, field::debug_info::kFiles)) {
    files_.push_back(Location::file(context_, path));
  }
  HashMap<uint64_t, std::string_view> tracesById;
  for (const wire::Field& field : wire::Fields(debugInfo)) {
    if (field.number == field::debug_info::kFiles) continue;
    if (field.number > field::debug_info::kTracesById) continue;
    const wire::Field key = wire::find(field.bytes, field::entry::kKey);
    const std::string_view value = wire::find(field.bytes, field::entry::kValue).bytes;
    if (field.number == field::debug_info::kTraces) traces_[key.bytes] = value;
    if (field.number == field::debug_info::kFramesById) frames_[key.bits] = readFrame(value);
    if (field.number == field::debug_info::kTracesById) tracesById[key.bits] = value;
  }
  for (const auto entry : wire::findAll(debugInfo, field::debug_info::kNameToTraceId)) {
    traces_[wire::find(entry, field::entry::kKey).bytes] =
        tracesById.lookup(wire::find(entry, field::entry::kValue).bits);
  }
}

Location NodeLocator::readFrame(std::string_view frame) const {
  const uint64_t file = wire::find(frame, field::frame::kFileIndex).bits;
  if (file >= files_.size()) return {};
  const auto line = static_cast<uint32_t>(wire::find(frame, field::frame::kLine).bits);
  return files_[file].at(context_, line, 1);
}

NodeLocator::Stack NodeLocator::stackOf(std::string_view trace) {
  if (trace.empty()) return {};
  if (const Stack* known = stacks_.find(trace.data())) return *known;
  std::vector<Location> frames;  // innermost first
  const auto add = [&](Location frame) {
    if (frame.isKnown() && frames.size() < kMostFrames) frames.push_back(frame);
  };
  for (const wire::Field& field : wire::Fields(trace)) {
    if (field.number == field::stack_trace::kFrames) add(readFrame(field.bytes));
    if (field.number != field::stack_trace::kFrameIds) continue;
    field.forEachNumber(wire::Kind::Fixed64, [&](uint64_t id) { add(frames_.lookup(id)); });
  }
  Location callers;
  for (size_t i = frames.size(); i-- > 1;) {
    callers = callers.isKnown() ? Location::callSite(context_, frames[i], callers) : frames[i];
  }
  return stacks_[trace.data()] = {frames.empty() ? Location() : frames.front(), callers};
}

Location NodeLocator::locateName(std::string_view name, std::string_view function) {
  if (function.empty() && traces_.size() == 0) return Location::name(context_, name);
  const std::string key = fmt::format("{}@{}", name, function);
  const auto [innermost, callers] = stackOf(traces_.lookup(key));
  const Location named = Location::name(context_, function.empty() ? name : key, innermost);
  return callers.isKnown() ? Location::callSite(context_, named, callers) : named;
}

Location NodeLocator::locate(const NodeDef& node, Location opType, std::string_view function) {
  const Location own = locateName(node.name, function);
  if (node.debugInfo.empty()) return Location::fused(context_, {opType, own});
  const auto names = wire::findAll(node.debugInfo, field::node_debug_info::kNodeNames);
  const auto functions = wire::findAll(node.debugInfo, field::node_debug_info::kFunctionNames);
  std::vector<Location> parts = {opType};
  for (size_t i = 0; i < names.size(); ++i) {
    const Location original = locateName(names[i], i < functions.size() ? functions[i] : "");
    // The node's own name must come last, where the exporter looks for it.
    if (!(original == own)) parts.push_back(original);
  }
  parts.push_back(own);
  const Location all = Location::fused(context_, parts);
  // One that is too large keeps only its first part.
  return all.kind() == Location::Kind::Fused ? all : Location::fused(context_, {opType, own});
}

}  // namespace mini::graphdef
