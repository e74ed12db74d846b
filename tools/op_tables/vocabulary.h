// The names that a dialect's ops may use for types, attributes and constraints.
#pragma once

#include "tools/op_tables/entry.h"

namespace op_tables {

class Vocabulary {
 public:
  // Starts with the names that every dialect has.
  Vocabulary();

  // False, with nothing consumed, if the entry is no definition.
  bool readDefinition(Entry& entry);

  // `f32|i32[1]|none`, or a named type. Another separator than `|` may be given.
  TypeConstraint readType(Entry& entry, const std::string& separator = "|") const;
  TypeConstraint anyTensor() const;
  AttrConstraint readAttribute(Entry& entry) const;
  // Null if there is none of that name.
  const Predicate* findConstraint(const std::string& name) const;

 private:
  TypeConstraint readElements(Entry& entry, const std::string& separator) const;
  AttrConstraint readAttributeKind(Entry& entry) const;

  std::map<std::string, TypeConstraint> elements_;
  std::map<std::string, TypeConstraint> types_;
  std::map<std::string, AttrConstraint> attributes_;
  std::map<std::string, Predicate> constraints_;
};

}  // namespace op_tables
