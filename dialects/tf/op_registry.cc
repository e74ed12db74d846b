// Finds an op in the text of op_signatures.inc, and decodes its entry on first use.
#include "dialects/tf/op_registry.h"

#include <cctype>
#include <charconv>
#include <deque>

#include "dialects/tf/data_types.h"

namespace mini::tf {
namespace {

constexpr char kText[] =
#include "dialects/tf/op_signatures.inc"
    ;
constexpr std::string_view kSignatures(kText, sizeof(kText) - 1);

// The start of the first entry after `position`, or the end of the text.
size_t nextEntry(size_t position) {
  do {
    position = kSignatures.find('\n', position) + 1;
  } while (position < kSignatures.size() && kSignatures[position] == ' ');
  return position;
}

std::string_view nameAt(size_t entry) {
  return kSignatures.substr(entry, kSignatures.find('(', entry) - entry);
}

// Empty if there is none.
std::string_view findEntry(std::string_view name) {
  size_t low = 0;
  size_t high = kSignatures.size() - 1;
  while (low < high) {
    const size_t middle = (low + high) / 2;
    const size_t entry = nextEntry(middle);
    if (entry < kSignatures.size() && nameAt(entry) < name) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  const size_t entry = nextEntry(low);
  if (entry == kSignatures.size() || nameAt(entry) != name) return {};
  return kSignatures.substr(entry, nextEntry(entry) - entry);
}

// The text is our own, and a test decodes all of it, so nothing here checks its syntax.
class EntryDecoder {
 public:
  EntryDecoder(Context& context, std::string_view entry) : context_(context), rest_(entry) {}

  OpSignature decode() {
    OpSignature signature;
    signature.name = word();
    list('(', ')', [&] { signature.inputs.push_back(argument()); });
    accept('-');
    accept('>');
    list('(', ')', [&] { signature.outputs.push_back(argument()); });
    list('{', '}', [&] { signature.attributes.push_back(attribute()); });
    signature.isStateful = word() == "stateful";
    for (ArgumentSignature& input : signature.inputs) resolveType(signature, input);
    for (ArgumentSignature& output : signature.outputs) resolveType(signature, output);
    return signature;
  }

 private:
  void skipSpace() {
    while (!rest_.empty() && std::isspace(rest_[0])) rest_.remove_prefix(1);
  }

  bool accept(char token) {
    skipSpace();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view takeUntil(std::string_view delimiters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(delimiters));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view word() {
    skipSpace();
    return takeUntil(" \n,:()[]}");
  }

  void list(char open, char close, FunctionRef<void()> element) {
    if (!accept(open)) return;
    while (!accept(close)) {
      element();
      accept(',');
    }
  }

  // The type's name waits in `typeAttr` until the attributes are known.
  ArgumentSignature argument() {
    ArgumentSignature argument;
    argument.name = word();
    accept(':');
    argument.isRef = accept('&');
    argument.typeAttr = word();
    if (accept('*')) argument.numberAttr = std::exchange(argument.typeAttr, word());
    return argument;
  }

  void resolveType(const OpSignature& signature, ArgumentSignature& argument) {
    const AttributeSignature* attribute = signature.findAttribute(argument.typeAttr);
    if (!attribute) {
      argument.type = typeNamed(std::exchange(argument.typeAttr, {}));
    } else if (attribute->type != "type") {
      argument.typeListAttr = std::exchange(argument.typeAttr, {});
    }
  }

  AttributeSignature attribute() {
    AttributeSignature attribute;
    attribute.name = Identifier::borrow(word());
    accept(':');
    skipSpace();
    attribute.type = takeUntil(" \n,}");
    if (accept('=')) attribute.defaultValue = value(attribute.type);
    return attribute;
  }

  Type typeNamed(std::string_view lowerCase) {
    std::string name = "DT_";
    for (const char c : lowerCase) name += static_cast<char>(std::toupper(c));
    return typeOfDataType(context_, dataTypeNamed(name).value_or(0));
  }

  template <typename Number>
  Number number() {
    const std::string_view text = word();
    Number value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
  }

  Dims integers() {
    Dims values;
    list('[', ']', [&] { values.push_back(number<int64_t>()); });
    return values;
  }

  Attribute value(std::string_view kind) {
    constexpr std::string_view kList = "list(";
    if (kind.starts_with(kList)) {
      const std::string_view element = kind.substr(kList.size(), kind.size() - kList.size() - 1);
      std::vector<Attribute> items;
      list('[', ']', [&] { items.push_back(value(element)); });
      return Attribute::array(context_, items);
    }
    if (kind == "int") {
      return Attribute::integer(Type::scalar(context_, DType::I64), number<int64_t>());
    }
    if (kind == "float") {
      return Attribute::floating(Type::scalar(context_, DType::F32), number<float>());
    }
    if (kind == "bool") return Attribute::boolean(context_, word() == "true");
    if (kind == "shape") {
      return accept('*') ? Attribute::unrankedShape(context_)
                         : Attribute::shape(context_, integers());
    }
    if (kind == "string") return quoted();
    const Type type = typeNamed(word());
    if (kind == "type") return Attribute::ofType(type);
    const Dims shape = integers();
    return Attribute::dense(context_, Tensor::ofInts(type.dtype(), shape, integers()));
  }

  Attribute quoted() {
    accept('"');
    const std::string_view text = takeUntil("\"");
    accept('"');
    // The only escapes in use stand alone.
    if (text.starts_with('\\')) return Attribute::string(context_, text[1] == 't' ? "\t" : "\n");
    return Attribute::string(context_, text);
  }

  Context& context_;
  std::string_view rest_;
};

struct Registry {
  const OpSignature* add(OpSignature signature) {
    const OpSignature& added = signatures.emplace_back(std::move(signature));
    return byName[added.name] = &added;
  }

  std::deque<OpSignature> signatures;
  HashMap<std::string_view, const OpSignature*> byName;
};

}  // namespace

const AttributeSignature* OpSignature::findAttribute(std::string_view name) const {
  for (const AttributeSignature& attribute : attributes) {
    if (attribute.name.text() == name) return &attribute;
  }
  return nullptr;
}

const OpSignature* findSignature(Context& context, std::string_view name) {
  Registry& registry = context.extension<Registry>();
  if (const OpSignature* known = registry.byName.lookup(name)) return known;
  const std::string_view entry = findEntry(name);
  return entry.empty() ? nullptr : registry.add(EntryDecoder(context, entry).decode());
}

bool isBuiltIn(std::string_view name) { return !findEntry(name).empty(); }

void addSignature(Context& context, OpSignature signature) {
  context.extension<Registry>().add(std::move(signature));
}

std::vector<std::string_view> registeredOpNames() {
  std::vector<std::string_view> names;
  for (size_t entry = nextEntry(0); entry < kSignatures.size(); entry = nextEntry(entry)) {
    names.push_back(nameAt(entry));
  }
  return names;
}

}  // namespace mini::tf
