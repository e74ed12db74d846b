# Builds the library and the commands. Another Makefile can include this file and use:
#
#   $(MINI_IR_LIBRARY)  $(MINI_IR_INCLUDES)  $(MINI_IR_LIBS)  $(MINI_IR_COMMANDS)
#
# Set before the include, or on the command line:
#   MINI_IR_BUILD      where the products go
#   MINI_IR_SETS       the optional parts to build, of `device hlo keras quantize tosa`; by default, all
#   MINI_IR_TEXT_ONLY  1 leaves out all that needs protobuf, flatbuffers or zlib
#   MINI_IR_APART      1 compiles each source by itself: slower from clean, quicker after an edit
#   DEBUG              1 builds without optimization
#   HOST_CXX           the compiler for the op table generator, when CXX is a cross compiler

MINI_IR_VERSION := 0.1.0
mini_goal := $(.DEFAULT_GOAL)
mini_root := $(patsubst ./%,%,$(dir $(lastword $(MAKEFILE_LIST))))
MINI_IR_BUILD ?= $(mini_root)build
HOST_CXX ?= c++
PROTOC ?= protoc
FLATC ?= flatc

# ---- Sources. A set is every folder that has its name, or one in `mini_dialects_of_SET`.
# `mini_needs_SET` names the sets it needs.

mini_all_sets := device hlo keras quantize tosa
mini_dialects_of_device := ml_program tf_device
mini_needs_hlo := device
MINI_IR_SETS ?= $(mini_all_sets)
$(foreach set,$(filter-out $(mini_all_sets),$(MINI_IR_SETS)),\
  $(error MINI_IR_SETS has '$(set)', which is none of: $(mini_all_sets)))
mini_sets := $(foreach set,$(MINI_IR_SETS),$(set) $(mini_needs_$(set)))
mini_sets_left_out := $(filter-out $(mini_sets),$(mini_all_sets))
mini_folders_left_out := $(foreach set,$(mini_sets_left_out),$(set) $(mini_dialects_of_$(set)))

mini_files = $(foreach path,$(sort $(wildcard $(addprefix $(mini_root),$1))),\
  $(if $(filter $(mini_folders_left_out),$(subst /, ,$(path:$(mini_root)%=%))),,$(path)))
mini_sources = $(call mini_files,$(foreach dir,$1,$(dir)/*.cc $(dir)/*/*.cc $(dir)/*/*/*.cc))

mini_text_folders := ir parser printer dialects passes tools/cli tools/opt
mini_format_folders := $(if $(MINI_IR_TEXT_ONLY),,importers $(filter-out $(mini_text_folders) \
  tools/check tools/op_tables,$(sort $(patsubst $(mini_root)%/,%,$(dir $(call mini_files,tools/*/*.cc))))))
mini_library_sources := $(strip $(call mini_sources,$(mini_text_folders) $(mini_format_folders)))
mini_packages := $(if $(MINI_IR_TEXT_ONLY),,protobuf flatbuffers minizip z)

mini_generated := $(MINI_IR_BUILD)/generated

# The sources of a folder are compiled as one unit, since they mostly instantiate the same templates.
# Apart stand those that define a macro, those that are built for speed, and one that mini-check
# uses.
mini_hot_formats := %/wire %/messages %/text_writer %/printed_text
mini_joinable := $(if $(MINI_IR_APART),,$(filter-out $(mini_hot_formats:=.cc) %/cli/flags.cc,\
  $(shell grep -L '^.define' $(mini_library_sources))))
mini_object = $(if $(filter $1,$(mini_joinable)),$(dir $1)unit.o,$(1:.cc=.o))
mini_objects = $(patsubst $(mini_root)%,$(MINI_IR_BUILD)/obj/%,\
  $(sort $(foreach source,$(call mini_sources,$1),$(call mini_object,$(source)))))

# ---- Flags. The user's CXXFLAGS and LDFLAGS come last, so they win.

MINI_IR_INCLUDES := -I$(or $(mini_root),.) -I$(mini_generated)
mini_flags := -std=c++20 $(MINI_IR_INCLUDES) -Wall -Wextra -Wno-missing-field-initializers \
  -fPIC -fvisibility=hidden -fvisibility-inlines-hidden -ffunction-sections -fdata-sections \
  -ffp-contract=off -DMINI_IR_VERSION='"$(MINI_IR_VERSION)"'

# A host's own choice of language does not reach our sources.
mini_user_flags = $(CPPFLAGS) $(filter-out -std=%,$(CXXFLAGS))

mini_is_clang := $(findstring clang,$(shell $(CXX) --version))
mini_flags += $(if $(mini_is_clang),-fpch-instantiate-templates)

# What runs for every op or every byte is built for speed; the rest for size and build time.
mini_level_hot := $(if $(DEBUG),-O0,-O2)
mini_level_cold = $(if $(DEBUG),-O0,-Os $(if $(mini_is_clang),,$(mini_cold_for_gcc)))
# These passes take a fifth of g++'s time, and make such code no smaller and hardly faster. And at
# -Os, g++ takes the unread payload of an empty std::optional for a use.
mini_cold_for_gcc := $(addprefix -fno-,schedule-insns2 tree-pta tree-pre tree-vrp code-hoisting \
  gcse expensive-optimizations thread-jumps rerun-cse-after-loop ipa-modref ipa-cp ipa-vrp \
  ipa-bit-cp) -Wno-maybe-uninitialized
mini_level_test := -O0
mini_hot_folders := ir parser printer dialects/kernels

mini_has_archive = $(findstring /,$(shell $(CXX) -print-file-name=lib$1.a))
mini_link = $(if $(call mini_has_archive,$1),-l:lib$1.a,-l$1)
mini_dynamic = $(DEBUG)$(findstring -fsanitize,$(CXXFLAGS) $(LDFLAGS))
mini_all_archives = $(and $(foreach name,c stdc++ $1,$(if $(call mini_has_archive,$(name)),,missing)))
# A static command starts three times sooner.
mini_static = $(if $(or $(mini_dynamic),$(strip $(call mini_all_archives,$1))),,-static)
mini_link_flags := -pthread -no-pie -Wl,--gc-sections

# ---- Generated code

mini_op_files := $(call mini_files,dialects/*/*.ops)
mini_dialects := $(sort $(patsubst $(mini_root)%/,%,$(dir $(mini_op_files))))
mini_op_tables := $(MINI_IR_BUILD)/host/op_tables
mini_op_stamp := $(mini_generated)/ops.stamp

$(mini_op_tables): $(call mini_sources,tools/op_tables) $(wildcard $(mini_root)tools/op_tables/*.h)
	@mkdir -p $(@D)
	$(HOST_CXX) -std=c++20 -O0 $(MINI_IR_INCLUDES) $(filter %.cc,$^) -o $@

# The generator leaves a file alone if its content stays, so little is compiled again.
$(mini_op_stamp): $(mini_op_tables) $(mini_op_files)
	$(mini_op_tables) $(mini_generated) $(mini_op_files)
	@touch $@

$(foreach dialect,$(mini_dialects),\
  $(mini_generated)/$(dialect)/ops.h $(mini_generated)/$(dialect)/ops.cc): $(mini_op_stamp) ;

# What is built, so that a change of sets, or a file that is gone, makes the lists below again.
mini_contents := $(mini_generated)/contents
mini_contents_text := $(strip $(mini_sets_left_out) $(mini_library_sources) $(words $(mini_joinable)))
ifneq ($(shell cat $(mini_contents) 2> /dev/null),$(mini_contents_text))
.PHONY: $(mini_contents)
endif
$(mini_contents):
	@mkdir -p $(@D)
	@echo $(mini_contents_text) > $@

mini_sets_text := $(mini_generated)/ir/support/sets_left_out.inc
$(mini_sets_text): $(mini_contents)
	@mkdir -p $(@D)
	@echo '"$(mini_sets_left_out)"' > $@
$(call mini_objects,ir/support): $(mini_sets_text)

# Whatever a source defines of these types is registered.
mini_listed_types := Dialect Pass SetKernels $(if $(MINI_IR_TEXT_ONLY),,ModelFormat ConvertStep \
  OutputFormat Translations)
mini_lister := $(mini_root)tools/op_tables/list_definitions.awk
mini_lists := $(mini_listed_types:%=$(mini_generated)/every/%.cc)
$(mini_generated)/every/stamp: $(mini_lister) $(mini_contents) $(mini_library_sources)
	@mkdir -p $(@D)
	@for type in $(mini_listed_types); do \
	  awk -v type=$$type -f $< $(mini_library_sources) > $@.new || exit; \
	  cmp -s $@.new $(@D)/$$type.cc || mv $@.new $(@D)/$$type.cc; \
	done; touch $@
$(mini_lists): $(mini_generated)/every/stamp ;

mini_unit_folders := $(sort $(dir $(mini_joinable:$(mini_root)%=%)))
$(mini_generated)/units.stamp: $(mini_contents)
	@for folder in $(mini_unit_folders); do \
	  printf '#include "%s"\n' $(mini_joinable:$(mini_root)%=%) | grep "\"$$folder[^/]*$$" > $@.new; \
	  mkdir -p $(@D)/$$folder; cmp -s $@.new $(@D)/$${folder}unit.cc || mv $@.new $(@D)/$${folder}unit.cc; \
	done; touch $@
$(mini_unit_folders:%=$(mini_generated)/%unit.cc): $(mini_generated)/units.stamp ;

mini_protos := $(strip $(call mini_files,importers/*/*.proto))
mini_schemas := $(if $(mini_protos),$(mini_generated)/importers/descriptor_set.inc) \
  $(patsubst $(mini_root)%.fbs,$(mini_generated)/%_generated.h,\
    $(call mini_files,importers/*/*.fbs))

$(mini_generated)/importers/descriptor_set.inc: $(mini_protos)
	@mkdir -p $(@D)
	$(PROTOC) -I$(or $(mini_root),.) --include_imports --descriptor_set_out=$@.bin $^
	od -An -v -tu1 $@.bin | sed 's/[0-9][0-9]*/&,/g' > $@

$(mini_generated)/%_generated.h: $(mini_root)%.fbs
	$(FLATC) --cpp --reflect-names --no-warnings -o $(@D) $<

# ---- Objects

mini_table_objects := $(mini_dialects:%=$(MINI_IR_BUILD)/obj/%/ops.table.o) \
  $(mini_listed_types:%=$(MINI_IR_BUILD)/obj/every/%.table.o)
mini_format_objects := $(call mini_objects,$(mini_format_folders))
mini_library_objects := $(mini_table_objects) $(call mini_objects,$(mini_text_folders)) \
  $(mini_format_objects)
mini_hot_objects := $(filter-out %/fmt_library.o,$(call mini_objects,$(mini_hot_folders))) \
  $(filter $(mini_hot_formats:=.o),$(mini_format_objects))

mini_kind = $(if $(filter $@,$(mini_hot_objects)),hot,$(if $(findstring /obj/tests/,$@),test,cold))
mini_compile = $(CXX) $(mini_flags) $(mini_level_$(mini_kind)) $(mini_user_flags) -MMD -MP \
  -include $(MINI_IR_BUILD)/pch/$(mini_kind)/precompiled.h -c $< -o $@
mini_pch = $(MINI_IR_BUILD)/pch/$1/precompiled.h.gch

.PRECIOUS: $(call mini_pch,%)
$(call mini_pch,%): $(mini_root)ir/precompiled.h
	@mkdir -p $(@D)
	@echo '#include "ir/precompiled.h"' > $(basename $@)
	$(CXX) $(mini_flags) $(mini_level_$*) $(mini_user_flags) -MMD -MP -MF $(@D)/pch.d \
	  -x c++-header -c $(basename $@) -o $@

$(MINI_IR_BUILD)/obj/%.o: $(mini_root)%.cc | $(mini_op_stamp)
	@mkdir -p $(@D)
	$(mini_compile)

# g++ takes the sources of a unit for headers, in which a file-local type would be a mistake.
$(MINI_IR_BUILD)/obj/%/unit.o: $(mini_generated)/%/unit.cc | $(mini_op_stamp)
	@mkdir -p $(@D)
	$(mini_compile) $(if $(mini_is_clang),,-Wno-subobject-linkage)

$(MINI_IR_BUILD)/obj/%.table.o: $(mini_generated)/%.cc
	@mkdir -p $(@D)
	$(mini_compile)

mini_check_objects := $(call mini_objects,tools/check)
mini_command_names := $(if $(MINI_IR_TEXT_ONLY),check opt,\
  $(patsubst $(mini_root)tools/mini_%.cc,%,$(call mini_files,tools/mini_*.cc)))
mini_main_objects := $(mini_command_names:%=$(MINI_IR_BUILD)/obj/tools/mini_%.o)
mini_all_objects := $(mini_library_objects) $(mini_check_objects) $(mini_main_objects)
$(mini_hot_objects): $(call mini_pch,hot)
$(filter-out $(mini_hot_objects),$(mini_all_objects)): $(call mini_pch,cold)
$(mini_format_objects): | $(mini_schemas)
-include $(wildcard $(mini_all_objects:.o=.d) $(MINI_IR_BUILD)/pch/*/pch.d)

# ---- Libraries

MINI_IR_LIBRARY := $(MINI_IR_BUILD)/lib/libmini_ir.a
MINI_IR_SHARED_LIBRARY := $(if $(MINI_IR_TEXT_ONLY),,$(MINI_IR_BUILD)/lib/libmini_ir.so)
MINI_IR_LIBS := $(mini_packages:%=-l%) -pthread

# The commands link a thin archive, which costs nothing to make again.
mini_archive := $(MINI_IR_BUILD)/obj/thin.a
$(mini_archive): $(mini_library_objects) $(mini_contents)
	@rm -f $@
	@$(AR) qcsT $@ $(mini_library_objects)

$(MINI_IR_LIBRARY): $(mini_library_objects) $(mini_contents)
	@mkdir -p $(@D) && rm -f $@
	@$(AR) qcs $@ $(mini_library_objects)

# It exports only the API, and binds to its protobuf as it is loaded, so that neither it nor another
# protobuf that comes later, such as TensorFlow's, can reach into the other.
mini_exports := $(mini_root)tools/api/exports.map
mini_shared_inputs := $(call mini_objects,tools/api) $(mini_archive) $(mini_exports)
mini_link_shared = mkdir -p $(@D) && $(CXX) -shared $(CXXFLAGS) \
  -Wl,--gc-sections,--no-undefined,-z,now,-soname,$(@F),--version-script,$(mini_exports) \
  $(filter-out $(mini_exports),$^) $(MINI_IR_LIBS) $(LDFLAGS) -o $@
$(MINI_IR_SHARED_LIBRARY): $(mini_shared_inputs)
	$(mini_link_shared)

# ---- Commands

mini_bin := $(MINI_IR_BUILD)/bin
MINI_IR_COMMANDS := $(mini_command_names:%=$(mini_bin)/mini-%)

# $1: the libraries that the command needs.
mini_link_command = mkdir -p $(@D) && $(CXX) $(mini_link_flags) $(call mini_static,$1) $(CXXFLAGS) \
  $^ $(foreach name,$1,$(if $(mini_dynamic),-l$(name),$(call mini_link,$(name)))) $(LDFLAGS) -o $@

$(mini_bin)/mini-check: $(MINI_IR_BUILD)/obj/tools/mini_check.o $(mini_check_objects) \
    $(call mini_objects,ir/support) $(MINI_IR_BUILD)/obj/tools/cli/flags.o
	$(call mini_link_command,re2)

$(filter-out %/mini-check,$(MINI_IR_COMMANDS)): $(mini_bin)/mini-%: \
    $(MINI_IR_BUILD)/obj/tools/mini_%.o $(mini_archive)
	$(call mini_link_command,$(mini_packages))

.DEFAULT_GOAL := $(mini_goal)
