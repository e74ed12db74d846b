// Builds locations from node names and stack traces.
#include "importers/graphdef/node_locations.h"

#include "importers/graphdef/fields.h"
#include "ir/support/limits.h"

namespace mini::graphdef {

NodeLocator::NodeLocator(Context& context, std::string_view debugInfo)
    : context_(context), debugInfo_(debugInfo) {
  index();
}

void NodeLocator::index() {
  HashMap<uint64_t, std::string_view> tracesById;
  for (const wire::Field& field : wire::Fields(debugInfo_)) {
    if (field.number == field::debug_info::kFiles) {
      files_.push_back(Location::file(context_, field.bytes));
    } else if (field.number <= field::debug_info::kTracesById) {
      const wire::Field key = wire::find(field.bytes, field::entry::kKey);
      const std::string_view value = wire::find(field.bytes, field::entry::kValue).bytes;
      if (field.number == field::debug_info::kTraces) traces_[key.bytes] = value;
      if (field.number == field::debug_info::kFramesById) frames_[key.bits] = value;
      if (field.number == field::debug_info::kTracesById) tracesById[key.bits] = value;
    }
  }
  for (const auto entry : wire::findAll(debugInfo_, field::debug_info::kNameToTraceId)) {
    traces_[wire::find(entry, field::entry::kKey).bytes] =
        tracesById.lookup(wire::find(entry, field::entry::kValue).bits);
  }
}

std::vector<Location> NodeLocator::readFrames(std::string_view trace) {
  std::vector<Location> frames;
  const auto add = [&](std::string_view frame) {
    const uint64_t file = wire::find(frame, field::frame::kFileIndex).bits;
    if (file >= files_.size() || frames.size() >= limits::kNesting / 2) return;
    const auto line = static_cast<uint32_t>(wire::find(frame, field::frame::kLine).bits);
    frames.push_back(files_[file].at(context_, line, 1));
  };
  for (const wire::Field& field : wire::Fields(trace)) {
    if (field.number == field::stack_trace::kFrames) add(field.bytes);
    if (field.number != field::stack_trace::kFrameIds) continue;
    field.forEachNumber(wire::Kind::Fixed64, [&](uint64_t id) { add(frames_.lookup(id)); });
  }
  return frames;
}

Location NodeLocator::locateName(std::string_view name, std::string_view function) {
  if (function.empty() && traces_.size() == 0) return Location::name(context_, name);
  const std::string key = fmt::format("{}@{}", name, function);
  const std::string_view shown = function.empty() ? name : key;
  const std::vector<Location> frames = readFrames(traces_.lookup(key));
  if (frames.empty()) return Location::name(context_, shown);
  Location callers;
  for (size_t i = frames.size(); i-- > 1;) {
    callers = callers.isKnown() ? Location::callSite(context_, frames[i], callers) : frames[i];
  }
  const Location named = Location::name(context_, shown, frames[0]);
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
  return Location::fused(context_, parts);
}

}  // namespace mini::graphdef
