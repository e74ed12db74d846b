// What the `.ops` files say, with every name resolved. docs/declaring-ops.md has the language.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace op_tables {

using Strings = std::vector<std::string>;

struct TypeConstraint {
  std::string wording;           // empty allows any type
  std::set<std::string> dtypes;  // enumerators of DType
  std::string rank;
  bool allowsRef = false;
  bool allowsNone = false;
  std::string predicate;
};

struct ValueGroup {
  std::string name;
  TypeConstraint type;
  TypeConstraint runtimeType;
  std::string arity = "One";
  Strings effects;
};

struct AttrConstraint {
  std::string wording;
  std::string kind = "Any";
  std::string itemKind = "Any";
  std::string min;
  std::string max;
  Strings choices;
  std::string predicate;
};

struct AttrDefault {
  std::string spelling;
  std::string number;
  std::string text;
  Strings items;
};

struct Attribute {
  std::string name;
  AttrConstraint constraint;
  bool optional = false;
  std::optional<AttrDefault> defaultValue;
};

struct DerivedAttribute {
  std::string name;
  std::string kind;
  bool ofResult = false;
  size_t group = 0;
};

struct Region {
  std::string name;
  bool hasOneBlock = false;
  bool isVariadic = false;
};

struct Predicate {
  std::string wording;
  std::string function;
  Strings arguments;
};

// A test of a group's elements, of an attribute, or else a predicate.
struct VersionCondition {
  std::set<std::string> dtypes;
  DerivedAttribute group;
  std::string attribute;
  Predicate predicate;
};

struct VersionRule {
  std::string number;
  std::string since;
  std::vector<VersionCondition> conditions;
};

struct KernelLimit {
  std::string before;
  bool isMicro = false;
  std::string rank;
  std::string broadcastRank;
  std::set<std::string> lackedDTypes;
  bool lacksAllOthers = false;  // the list is of what the kernel has
  std::vector<Predicate> predicates;
  bool isFault = false;
};

struct Quantized {
  std::string kind;
  std::string stepsPerUnit;
  std::string zeroPoint;
  std::string channelAxis;
  bool isInt8Only = false;
};

struct Op {
  std::string name;
  std::string summary;
  std::vector<ValueGroup> operands;
  std::vector<ValueGroup> results;
  std::vector<Attribute> attributes;
  std::vector<DerivedAttribute> derived;
  std::vector<Region> regions;
  bool isRegistered = true;
  std::set<std::string> traits;  // as their words
  Strings parents;
  std::string terminator;
  std::string numSuccessors;
  std::vector<Predicate> predicates;
  std::vector<Predicate> runtimePredicates;
  std::string builtin;
  std::string options;
  std::string microMethod;
  std::vector<VersionRule> versions;
  std::vector<KernelLimit> kernelLimits;
  Quantized quantized;
  std::map<std::string, std::string> hooks;  // from a member of OpDef to a function
  std::string genericIn;                     // the twin that does not print the custom form
};

struct Dialect {
  std::string name;
  std::map<std::string, Op> ops;
  Strings twins;  // if there are any, each has every op that is declared under `name`
};

using Dialects = std::map<std::string, Dialect>;

// The folder of each file names its dialect. Throws a std::runtime_error that has the file and
// line.
Dialects readDeclarations(const Strings& paths);

std::string opsHeader(const Dialect& dialect);
std::string opsSource(const Dialect& dialect);
std::string reference(const Dialects& dialects);

}  // namespace op_tables
