// Makes an op for each node, in an island or by itself, and connects them.
#include "importers/graphdef/import_body.h"

#include "dialects/func/ops.h"
#include "dialects/tf/unavailable.h"
#include "dialects/tf_executor/executor.h"
#include "dialects/tf_executor/ops.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

class BodyImporter {
 public:
  BodyImporter(Function function, const Topology& topology, NodeReader& reader, bool withoutIslands)
      : context_(function.op().context()),
        function_(function),
        topology_(topology),
        reader_(reader),
        withoutIslands_(withoutIslands),
        block_(withoutIslands ? function.body() : Block::create(context_)),
        controlType_(tf_executor::controlType(context_)),
        imported_(topology.nodes().size()) {}

  void importNodes() {
    const std::vector<uint32_t> order =
        withoutIslands_ ? topology_.order() : topology_.orderByNameAndDevice();
    uint32_t current = 0;
    try {
      for (const uint32_t node : order) {
        if (topology_.nodes()[node].isNextIteration()) importLoopSource(current = node);
      }
      for (const uint32_t node : order) importNode(current = node);
    } catch (const LocatedError&) {
      throw;
    } catch (const Error& error) {
      topology_.failAtNode(current, error.what());
    }
  }

  void finish(Span<BodyResult> results, Span<uint32_t> controlResults) {
    for (const uint32_t node : controlResults) requireKnown(node);
    Values values;
    for (const BodyResult& result : results) {
      const size_t index = values.size();
      appendValues(result.edge, result.element, values);
      if (values.size() != index + 1) fail("result {} is not one tensor", index);
      if (result.element && result.element.dtype() != values[index].type().dtype()) {
        fail("result {} is {}, but the signature has {}", index, values[index].type().element(),
             result.element);
      }
    }
    Builder builder(context_, function_.op().location());
    if (!withoutIslands_) values = wrapInGraph(builder, values, controlResults);
    builder.insertAtEnd(function_.body());
    builder.create(func::return_, values, {});
    function_.updateType();
  }

 private:
  struct Imported {
    Operation* op = nullptr;  // whose results are the node's outputs, and then its control token
    const tf::OpSignature* signature = nullptr;
    uint32_t numOutputs = 0;
    uint32_t firstGroup = 0;  // in groupSizes_
  };

  Values wrapInGraph(Builder& builder, Values fetched, Span<uint32_t> controlResults) {
    const Types types = typesOf(fetched);
    for (const uint32_t node : controlResults) fetched.push_back(controlOf(node));
    builder.insertAtEnd(block_);
    builder.create(tf_executor::fetch, fetched, {});
    builder.insertAtEnd(function_.body());
    Operation& graph = builder.create(tf_executor::graph, {}, types);
    graph.region().append(block_);
    return graph.results().toVector();
  }

  // Such a node has no op. Whatever takes one of its outputs says what type that has.
  bool isUnknown(uint32_t node) const {
    return withoutIslands_ && reader_.options().defersErrors && !topology_.function().empty() &&
           !imported_[node].op && !reader_.knowsOp(topology_.nodes()[node].op);
  }

  void requireKnown(uint32_t node) const {
    if (isUnknown(node)) topology_.failAtNode(node, describeUnknownOp(topology_.nodes()[node].op));
  }

  Value unavailable(std::string_view node, Type element, std::string_view cause) const {
    Builder builder(context_, Location::name(context_, node));
    builder.insertAtEnd(block_);
    const Type type = Type::unranked(element);
    if (withoutIslands_) return tf::buildUnavailable(builder, type, cause);
    Operation& island = tf_executor::createIsland(builder, {}, {type});
    builder.insertAtEnd(island.body());
    builder.create(tf_executor::yield, {tf::buildUnavailable(builder, type, cause)}, {});
    return island.result();
  }

  Value unknownOutput(const Edge& edge, Type element) const {
    if (!element || edge.index == Edge::kWholeList) requireKnown(edge.source);
    const NodeIndex::Node& node = topology_.nodes()[edge.source];
    return unavailable(node.name, element, describeUnknownOp(node.op));
  }

  Value controlOf(uint32_t node) const { return imported_[node].op->results().back(); }

  // The place and the size of an output argument among the node's outputs.
  std::pair<int64_t, int64_t> findOutput(const Edge& edge) const {
    const Imported& source = imported_[edge.source];
    const Span<tf::ArgumentSignature> outputs = source.signature->outputs;
    // A decomposition need not name its only output.
    const auto isUnnamed = [](const tf::ArgumentSignature& output) { return output.name.empty(); };
    if (edge.output.empty() || (outputs.size() == 1 && isUnnamed(outputs[0]))) {
      return {0, source.numOutputs};
    }
    int64_t start = 0;
    for (size_t i = 0; i < outputs.size(); ++i) {
      const int64_t size = groupSizes_[source.firstGroup + i];
      if (outputs[i].name == edge.output) return {start, size};
      start += size;
    }
    fail("node '{}' has no output named '{}'{}", topology_.nodes()[edge.source].name, edge.output,
         std::any_of(outputs.begin(), outputs.end(), isUnnamed)
             ? R"(; name the results of its definition with {tfr.name = "..."})"
             : "");
  }

  void appendValues(const Edge& edge, Type expected, Values& values) const {
    if (edge.isControl()) fail("a control edge stands where a tensor is needed");
    if (topology_.isArgument(edge.source)) {
      return values.push_back(function_.body().argument(edge.source - topology_.nodes().size()));
    }
    if (isUnknown(edge.source)) return values.push_back(unknownOutput(edge, expected));
    const auto [start, size] = findOutput(edge);
    const Operation& source = *imported_[edge.source].op;
    if (edge.index == Edge::kWholeList) {
      for (const Value result : source.results().slice(start, size)) values.push_back(result);
      return;
    }
    if (edge.index >= size) {
      fail("Invalid output index {} specified for node: {}, which has {}", edge.index,
           topology_.nodes()[edge.source].name, countOf(size, "output"));
    }
    values.push_back(source.result(start + edge.index));
  }

  void collectOperands(uint32_t node) {
    operands_.clear();
    controls_.clear();
    const Types& expected = reader_.inputs().types;
    for (const Edge& edge : topology_.inputsOf(node)) {
      const size_t index = operands_.size();
      if (!edge.isControl()) {
        appendValues(edge, index < expected.size() ? expected[index] : Type(), operands_);
      } else if (withoutIslands_) {
        requireKnown(edge.source);
      } else {
        controls_.push_back(controlOf(edge.source));
      }
    }
    if (operands_.size() != expected.size()) {
      fail("{} takes {}, but is given {}", reader_.node().op, countOf(expected.size(), "input"),
           operands_.size());
    }
    for (size_t i = 0; i < expected.size(); ++i) {
      if (operands_[i].type().dtype() == expected[i].dtype()) continue;
      // Freezing leaves such ops in the branches that only training takes.
      if (expected[i].dtype() == DType::Resource && reader_.options().defersErrors) {
        operands_[i] = unavailable(reader_.node().name, expected[i],
                                   "it needs a variable, which freezing has made a constant");
        continue;
      }
      fail("input {} of {} must be {}, but is {}", i, reader_.node().op, expected[i],
           operands_[i].type().element());
    }
  }

  Operation& append(Block& block, const OpDef& def, Location location, const OpParts& parts) {
    Operation& op = Operation::create(context_, def, location, parts);
    block.append(op);
    return op;
  }

  void record(uint32_t node, Operation& op) {
    const TensorTypes& outputs = reader_.outputs();
    imported_[node] = {&op, reader_.type().signature, static_cast<uint32_t>(outputs.types.size()),
                       static_cast<uint32_t>(groupSizes_.size())};
    groupSizes_.insert(groupSizes_.end(), outputs.groupSizes.begin(), outputs.groupSizes.end());
  }

  Location readNode(uint32_t node) {
    reader_.read(topology_.nodes()[node].message, topology_.function());
    return reader_.location(topology_.function());
  }

  // A NextIteration is split in two, so that the graph has no cycle.
  void importLoopSource(uint32_t node) {
    const Location location = readNode(node);
    if (!reader_.type().isExecutorOp) fail("a function cannot be named {}", reader_.node().op);
    const Types types = {reader_.outputs().types[0], tf_executor::tokenType(context_),
                         controlType_};
    record(node, append(block_, tf_executor::NextIteration_Source, location,
                        {{}, types, reader_.attributes(), 0, {}}));
  }

  void importNode(uint32_t node) {
    if (isUnknown(node)) return;
    const Location location = readNode(node);
    collectOperands(node);
    const OpDef& def = *reader_.type().def;
    OpParts parts = {
        operands_, reader_.outputs().types, reader_.attributes(), def.regions.size(), {}};
    if (withoutIslands_) return record(node, append(block_, def, location, parts));

    resultTypes_ = reader_.outputs().types;
    resultTypes_.push_back(controlType_);
    if (!reader_.type().isExecutorOp) return record(node, appendIsland(def, location, parts));

    // Freezing leaves a RefSwitch on what is now a constant.
    for (Type& type : resultTypes_) {
      if (type.isRef() && !operands_.front().type().isRef()) type = type.withRef(false);
    }
    operands_.insert(operands_.end(), controls_.begin(), controls_.end());
    if (&def == &tf_executor::NextIteration_Sink) return closeLoop(*imported_[node].op, location);
    parts.operands = operands_;
    parts.resultTypes = resultTypes_;
    record(node, append(block_, def, location, parts));
  }

  // Both ends of a back edge have one type.
  void closeLoop(Operation& source, Location location) {
    source.result().setType(operands_[0].type());
    operands_.insert(operands_.begin(), source.result(1));
    append(block_, tf_executor::NextIteration_Sink, location,
           {operands_, {}, reader_.attributes(), 0, {}});
  }

  Operation& appendIsland(const OpDef& def, Location location, const OpParts& parts) {
    Operation& island =
        append(block_, tf_executor::island, location, {controls_, resultTypes_, {}, 1, {}});
    Block& body = island.region().addBlock();
    const ResultRange results = append(body, def, location, parts).results();
    operands_.assign(results.begin(), results.end());
    append(body, tf_executor::yield, location, {operands_, {}, {}, 0, {}});
    return island;
  }

  Context& context_;
  Function function_;
  const Topology& topology_;
  NodeReader& reader_;
  bool withoutIslands_;
  Block& block_;
  Type controlType_;
  NodeTable<Imported> imported_;
  std::vector<int64_t> groupSizes_;
  // Of the current node.
  Values operands_;
  Values controls_;
  Types resultTypes_;
};

}  // namespace

void importBody(Function function, const Topology& topology, NodeReader& reader,
                Span<BodyResult> results, Span<uint32_t> controlResults, bool withoutIslands) {
  BodyImporter importer(function, topology, reader, withoutIslands);
  importer.importNodes();
  importer.finish(results, controlResults);
}

}  // namespace mini::graphdef
