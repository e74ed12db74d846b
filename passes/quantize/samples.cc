#include "passes/quantize/samples.h"

#include <climits>

#include "ir/support/strings.h"

namespace mini::quantize {
namespace {

size_t entryFor(const std::string& key, Span<Function> entries) {
  std::vector<std::string> keys;
  for (size_t i = 0; i < entries.size(); ++i) {
    for (const std::string& own : signatureKeys(entries[i])) {
      if (own == key) return i;
      keys.push_back(own);
    }
  }
  if (!key.empty()) fail("the model has no signature '{}', only {}", key, join(keys));
  if (entries.size() != 1) {
    fail("the model has the signatures {}; say which one the data is for, as in KEY=PATH",
         join(keys));
  }
  return 0;
}

std::vector<const Array*> inOrder(Span<Array> given, Span<std::string> names) {
  std::vector<const Array*> arrays(names.size());
  for (size_t i = 0; i < given.size(); ++i) {
    const auto isNamed = [&](const std::string& name) { return isSameName(name, given[i].name); };
    size_t place = std::find_if(names.begin(), names.end(), isNamed) - names.begin();
    if (place == names.size() && (given[i].name.empty() || given[i].name.starts_with("arr_"))) {
      place = given[i].name.empty() ? i : parseInteger(given[i].name.substr(4)).value_or(INT_MAX);
      if (place >= names.size()) {
        fail("there are {} for {}: {}", countOf(given.size(), "array"),
             countOf(names.size(), "input"), join(names));
      }
    }
    if (place == names.size())
      fail("the model has no input '{}', only {}", given[i].name, join(names));
    if (arrays[place]) fail("there are two arrays for the input '{}'", names[place]);
    arrays[place] = &given[i];
  }
  for (size_t i = 0; i < names.size(); ++i) {
    if (!arrays[i]) fail("there is no array for the input '{}'", names[i]);
  }
  return arrays;
}

// The samples of one input, which lie one after another in an array.
struct Column {
  Column(const Array& whole, Type type, bool holdsMany, const std::string& name)
      : array(&whole), dtype(type.storageDType()), shape(whole.shape) {
    if (holdsMany && !shape.empty()) {
      if (shape.front() == 0) fail("the array for the input '{}' is empty", name);
      const bool isDataSet = type.rank() == std::ssize(shape);
      rows = isDataSet ? std::max<int64_t>(type.dim(0), 1) : 1;
      count = std::exchange(shape.front(), rows) / rows;
      if (!isDataSet) shape.erase(shape.begin());
    }
    if (count == 0 || (type.hasRank() && !areCompatible(type.shape(), shape))) {
      fail("the input '{}' is a {}, but its array has the shape [{}]{}", name, type,
           join(whole.shape),
           holdsMany ? "; give a stack of whole inputs, or a data set whose first axis is the batch"
                     : "");
    }
    if (holdsMany && numElements(shape) == 0 && !type.shape().contains(0)) {
      fail("the array for the input '{}' is empty", name);
    }
    const DType given = whole.dtype;
    if (given != dtype && !(isFloat(given) && isFloat(dtype)) &&
        !(isInteger(given) && isInteger(dtype))) {
      fail("the input '{}' takes {}, but its array holds {}; convert it as the application does",
           name, type.element(), spelling(given));
    }
  }

  // A copy, so that a sample which is kept does not keep its file.
  Tensor next() const {
    Tensor part = array->read(rows).reshaped(shape);
    if (dtype == DType::String) return part;
    if (part.dtype() == dtype) return {dtype, shape, Buffer::copyOf(part.bytes().view())};
    return isFloat(dtype) ? Tensor::ofFloats(dtype, shape, part.floats())
                          : Tensor::ofInts(dtype, shape, part.ints());
  }

  const Array* array;
  DType dtype;
  Dims shape;
  int64_t rows = Array::kWhole;
  int64_t count = 1;
};

std::vector<Column> columnsOf(const Arrays& arrays, Function entry, Span<std::string> names) {
  std::vector<Column> columns;
  for (const Array* array : inOrder(arrays.inputs, names)) {
    const size_t i = columns.size();
    columns.emplace_back(*array, entry.type().inputs()[i], arrays.holdsMany, names[i]);
    if (columns[i].count == columns[0].count) continue;
    fail("the input '{}' has {}, but '{}' has {}", names[0], countOf(columns[0].count, "sample"),
         names[i], columns[i].count);
  }
  return columns;
}

}  // namespace

void forEachSample(const Arrays& arrays, Span<Function> entries, FunctionRef<void(Sample)> visit) {
  size_t entry = 0;
  std::vector<std::string> names;
  std::vector<Column> columns;
  try {
    entry = entryFor(arrays.signature, entries);
    names = inputNames(entries[entry]);
    columns = columnsOf(arrays, entries[entry], names);
  } catch (const Error& error) {
    fail("{}: {}", arrays.origin, error.what());
  }
  for (int64_t index = 0; index < (columns.empty() ? 1 : columns[0].count); ++index) {
    Sample sample = {.entry = entry, .resets = index == 0 && arrays.startsSequence};
    for (size_t i = 0; i < columns.size(); ++i) {
      const Tensor& input = sample.inputs.emplace_back(columns[i].next());
      if (input.dtype() != DType::F32 || kernels::isFinite(kernels::Floats(input))) continue;
      fail("{}: the input '{}' has a NaN or an infinity{}", arrays.origin, names[i],
           arrays.holdsMany ? fmt::format(" in sample {}", index) : "");
    }
    visit(std::move(sample));
  }
}

}  // namespace mini::quantize
