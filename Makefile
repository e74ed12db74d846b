# make          the commands, in build/bin
# make test     the unit tests and the text tests
# mini-ir.mk has the rules of the build, and the variables that change it.

BUILD ?= build
MINI_IR_BUILD := $(BUILD)
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

include mini-ir.mk

.PHONY: all libraries examples test clean

all: $(MINI_IR_COMMANDS)

libraries: $(MINI_IR_LIBRARY) $(MINI_IR_SHARED_LIBRARY)

unit_test_objects := $(filter-out $(call mini_objects,tests/fuzz),$(call mini_objects,tests))
$(unit_test_objects): $(call mini_pch,test) | $(mini_schemas)
$(unit_test_objects): CPPFLAGS += -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
-include $(wildcard $(unit_test_objects:.o=.d))

$(mini_bin)/unit-tests: $(unit_test_objects) $(mini_format_archive) $(mini_text_archive)
	$(call mini_link_command,protobuf flatbuffers re2)

examples: $(mini_bin)/example-opt $(mini_bin)/example-convert

$(BUILD)/obj/examples/custom_opt.o: $(call mini_pch,cold)
-include $(wildcard $(BUILD)/obj/examples/*.d)

$(mini_bin)/example-opt: $(BUILD)/obj/examples/custom_opt.o $(mini_text_archive)
	$(call mini_link_command,re2)

$(BUILD)/obj/examples/convert.o: examples/convert.c tools/api/mini_ir_c.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -Wall -Wextra -pedantic -Itools/api $(CFLAGS) -c $< -o $@

$(mini_bin)/example-convert: $(BUILD)/obj/examples/convert.o $(MINI_IR_SHARED_LIBRARY)
	$(CXX) $(CXXFLAGS) $^ -Wl,-rpath,'$$ORIGIN/../lib' $(LDFLAGS) -o $@

test: all examples $(mini_bin)/unit-tests
	@MINI_IR_BUILD=$(BUILD) tests/run

clean:
	rm -rf $(BUILD)
