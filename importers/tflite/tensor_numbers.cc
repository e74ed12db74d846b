#include "importers/tflite/tensor_numbers.h"

#include "importers/tflite/stored_tensor.h"

namespace mini::tflite {

void numberTensors(Model& model) {
  int32_t next = 0;
  for (Subgraph& subgraph : model.subgraphs) {
    for (TensorEntry& tensor : subgraph.tensors) tensor.number = next++;
  }
}

void sortByNumber(Subgraph& subgraph) {
  std::vector<TensorEntry>& tensors = subgraph.tensors;
  const auto hasNumber = [](const TensorEntry& tensor) { return tensor.number != kOmitted; };
  if (std::none_of(tensors.begin(), tensors.end(), hasNumber)) return;
  std::vector<uint64_t> order;  // a tensor's number, and below it its position
  for (size_t i = 0; i < tensors.size(); ++i) {
    order.push_back(uint64_t{static_cast<uint32_t>(tensors[i].number)} << 32 | i);
  }
  std::sort(order.begin(), order.end());
  TensorIndices moved(tensors.size());
  std::vector<TensorEntry> sorted;
  for (const uint64_t entry : order) {
    moved[entry & UINT32_MAX] = static_cast<int32_t>(sorted.size());
    sorted.push_back(std::move(tensors[entry & UINT32_MAX]));
  }
  tensors = std::move(sorted);

  const auto follow = [&](int32_t& index) { index = index == kOmitted ? index : moved[index]; };
  const auto followAll = [&](TensorIndices& indices) {
    for (int32_t& index : indices) follow(index);
  };
  followAll(subgraph.inputs);
  followAll(subgraph.outputs);
  for (OperatorEntry& op : subgraph.operators) {
    followAll(op.inputs);
    followAll(op.outputs);
    followAll(op.intermediates);
  }
  for (TensorEntry& tensor : tensors) {
    if (!tensor.quantization || !tensor.quantization->blocks) continue;
    const auto quantization = std::make_shared<StoredQuantization>(*tensor.quantization);
    follow(quantization->blocks->scales);
    follow(quantization->blocks->zeroPoints);
    tensor.quantization = quantization;
  }
}

int64_t fingerprintOf(const Model& model) {
  uint64_t hash = 0;
  const auto mix = [&](uint64_t number) { hash = hashCombine(hash, number + 1); };
  const auto mixAll = [&](const std::vector<int32_t>& numbers) {
    mix(numbers.size());
    for (const int32_t number : numbers) mix(number);
  };
  for (const Subgraph& subgraph : model.subgraphs) {
    for (const TensorEntry& tensor : subgraph.tensors) {
      mixAll({tensor.number, tensorTypeNumber(tensor.type), tensor.isVariable,
              tensor.isVariable || model.buffers[tensor.buffer].empty()});
      mixAll(storedShapeOf(tensor).sizes);
    }
    mixAll(subgraph.inputs);
    mixAll(subgraph.outputs);
    for (const OperatorEntry& op : subgraph.operators) {
      mix(hashBytes(model.codes[op.code].builtin) ^ hashBytes(model.codes[op.code].custom));
      mixAll(op.inputs);
      mixAll(op.outputs);
      mixAll(op.intermediates);
    }
  }
  return static_cast<int64_t>(hash >> 1);
}

// Its words are a version, the number of subgraphs, that of tensors, and an offset for each.
std::optional<std::string> renumberedPlan(const Model& model, std::string_view plan) {
  constexpr size_t kHeaderWords = 3;
  std::vector<int32_t> old(plan.size() / sizeof(int32_t));
  if (old.size() < kHeaderWords) return std::nullopt;
  std::memcpy(old.data(), plan.data(), old.size() * sizeof(int32_t));
  std::vector<int32_t> words = {old[0], static_cast<int32_t>(model.subgraphs.size()), 0};
  for (const Subgraph& subgraph : model.subgraphs) {
    for (const TensorEntry& tensor : subgraph.tensors) {
      const size_t word = kHeaderWords + static_cast<uint32_t>(tensor.number);
      // Of two tensors that claim one number, the first gets its place.
      words.push_back(word < old.size() ? std::exchange(old[word], kOmitted) : kOmitted);
    }
  }
  words[2] = static_cast<int32_t>(words.size() - kHeaderWords);
  return std::string(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(int32_t));
}

}  // namespace mini::tflite
