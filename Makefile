# make            the commands, in build/bin
# make test       the unit tests and the text tests
# make sanitized  the commands, unit tests and fuzzer under ASan and UBSan, in build/sanitized
# make bench      the figures of docs/performance.md, each beside its peer; or one part of them:
#                 bench-text, bench-convert, bench-networks, bench-run, bench-tosa, bench-hlo,
#                 bench-growth, bench-features, bench-floors, bench-build
# make docs       the op and pass references
# make install    commands, libraries, headers and package files (PREFIX, DESTDIR)
# make dist, deb  a source archive, a Debian package
# mini-ir.mk has the rules of the build, and the variables that change it.

BUILD ?= build
PREFIX ?= /usr/local
CLANG ?= clang++-22
MINI_IR_BUILD := $(BUILD)
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

include mini-ir.mk

.PHONY: all libraries examples generated test sanitized docs install wheel-contents dist deb clean
.PHONY: bench bench-text bench-convert bench-networks bench-run bench-tosa bench-growth bench-build
.PHONY: bench-hlo bench-features bench-floors

all: $(MINI_IR_COMMANDS)

libraries: $(MINI_IR_LIBRARY) $(MINI_IR_SHARED_LIBRARY)

generated: $(mini_op_stamp) $(mini_schemas) $(mini_sets_text) $(mini_generated)/units.stamp \
  $(mini_generated)/dialects/demo/ops.cc

# ---- Tests and examples

test_objects := $(call mini_objects,tests)
fuzzer_objects := $(call mini_objects,tests/fuzz)
unit_test_objects := $(filter-out $(fuzzer_objects),$(test_objects))
$(test_objects): $(call mini_pch,test) | $(mini_schemas)
mini_level_test += -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
-include $(wildcard $(test_objects:.o=.d))

$(mini_bin)/fuzz-readers: $(fuzzer_objects) $(mini_check_objects) $(mini_archive)
	$(call mini_link_command,$(mini_packages) re2) -fsanitize=fuzzer

$(mini_bin)/unit-tests: $(unit_test_objects) $(mini_archive)
	$(call mini_link_command,$(mini_packages))

examples: $(mini_bin)/example-opt $(mini_bin)/example-convert

demo_tables := $(mini_generated)/dialects/demo/ops.cc
demo_objects := $(BUILD)/obj/examples/custom_opt/main.o $(BUILD)/obj/dialects/demo/ops.table.o
$(demo_tables): examples/custom_opt/demo/demo.ops $(mini_op_tables)
	$(mini_op_tables) $(mini_generated) $< && touch $@
$(demo_objects): $(call mini_pch,cold) $(demo_tables)
-include $(wildcard $(demo_objects:.o=.d))

$(mini_bin)/example-opt: $(demo_objects) $(mini_archive)
	$(call mini_link_command,$(mini_packages))

$(BUILD)/obj/examples/convert.o: examples/convert.c tools/api/mini_ir_c.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -Wall -Wextra -pedantic -Itools/api $(CFLAGS) -c $< -o $@

$(mini_bin)/example-convert: $(BUILD)/obj/examples/convert.o $(MINI_IR_SHARED_LIBRARY)
	$(CXX) $(CXXFLAGS) $^ -Wl,-rpath,'$$ORIGIN/../lib' $(LDFLAGS) -o $@

test: all examples $(mini_bin)/unit-tests
	@MINI_IR_BUILD=$(BUILD) tests/run

sanitizers := -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized DEBUG=1 CXX='$(CLANG)' CXXFLAGS='$(sanitizers) $(CXXFLAGS)' \
	  all $(addprefix $(BUILD)/sanitized/bin/,unit-tests fuzz-readers)

# ---- Figures and references

# One after the other, whatever -j says: each needs the machine to itself.
bench: all
	for part in text convert networks run tosa hlo growth features floors build; do \
	  $(MAKE) -s bench-$$part || exit; done

bench-text: all
	tools/install_dependencies.sh time mlir-22-tools
	python3 -B tests/bench/text.py --mini-opt $(mini_bin)/mini-opt

bench-convert: all
	tools/install_dependencies.sh time
	python3 tests/bench/convert.py --bin $(mini_bin)
	python3 tests/bench/hard_inputs.py --bin $(mini_bin)

# LITERT_PYTHON may name a Python that has ai-edge-litert already.
litert_environment := $(BUILD)/litert
bench-run: all $(if $(LITERT_PYTHON),,$(litert_environment)/installed)
	$(or $(LITERT_PYTHON),$(litert_environment)/bin/python) tests/bench/run.py --bin $(mini_bin)

$(litert_environment)/installed:
	tools/install_dependencies.sh python3-venv
	python3 -m venv $(@D) && $(@D)/bin/pip install -q ai-edge-litert==2.4.1 && touch $@

# TOSA_CONVERTER may name a tosa-converter-for-tflite that is installed already.
tosa_environment := $(BUILD)/tosa-converter
bench-tosa: all $(if $(TOSA_CONVERTER),,$(tosa_environment)/installed)
	tools/install_dependencies.sh time
	python3 -B tests/bench/tosa.py --bin $(mini_bin) \
	  --peer $(or $(TOSA_CONVERTER),$(tosa_environment)/bin/tosa-converter-for-tflite)

$(tosa_environment)/installed:
	tools/install_dependencies.sh python3-venv
	python3 -m venv $(@D) && $(@D)/bin/pip install -q tosa-converter-for-tflite==2026.2.0 && touch $@

# TENSORFLOW_PYTHON may name a Python that has tensorflow and tf_keras already. ONLY has words, and
# chooses the rows with one of them in their name.
tensorflow_environment := $(BUILD)/tensorflow
bench-features bench-floors: bench-%: all libraries \
  $(if $(TENSORFLOW_PYTHON),,$(tensorflow_environment)/installed)
	tools/install_dependencies.sh time xxd mlir-22-tools llvm-22-tools
	MINI_IR_LIBRARY=$(abspath $(MINI_IR_SHARED_LIBRARY)) PYTHONPATH=tools/python TF_CPP_MIN_LOG_LEVEL=3 \
	  $(or $(TENSORFLOW_PYTHON),$(tensorflow_environment)/bin/python) -B tests/bench/$*.py \
	  --bin $(mini_bin) $(ONLY)

bench-hlo: all $(if $(TENSORFLOW_PYTHON),,$(tensorflow_environment)/installed)
	tools/install_dependencies.sh time
	$(or $(TENSORFLOW_PYTHON),$(tensorflow_environment)/bin/python) -B tests/bench/hlo.py --bin $(mini_bin)

$(tensorflow_environment)/installed:
	tools/install_dependencies.sh python3-venv
	python3 -m venv $(@D) && $(@D)/bin/pip install -q tensorflow==2.19.1 tf_keras==2.19.0 && touch $@

bench-growth: all
	python3 -B tests/bench/growth --mini-opt $(mini_bin)/mini-opt

bench-build:
	python3 tests/bench/build.py

bench-networks: all
	.ci/bench_networks $(mini_bin)

docs: $(mini_bin)/mini-opt
	$(mini_op_tables) --reference $(mini_op_files) > docs/ops.md
	$(mini_bin)/mini-opt --list-passes -o docs/passes.md

# ---- Packages

installed := $(DESTDIR)$(PREFIX)
fill_in = sed -e 's/@VERSION@/$(MINI_IR_VERSION)/' -e 's/@LIBS@/$(strip $(MINI_IR_LIBS))/' $2 \
  tools/packaging/$1.in

ir_headers = $(call mini_files,$(foreach dir,$(mini_text_folders),$(dir)/*.h $(dir)/*/*.h $(dir)/*/*/*.h))

install: all libraries
	install -d $(addprefix '$(installed)'/,bin include/mini-ir lib/pkgconfig lib/cmake/mini-ir share/doc/mini-ir)
	install $(MINI_IR_COMMANDS) '$(installed)/bin'
	$(if $(MINI_IR_TEXT_ONLY),,install -m 644 tools/api/mini_ir.h tools/api/mini_ir_c.h '$(installed)/include')
	install $(mini_op_tables) '$(installed)/bin/mini-op-tables'
	tar -c $(ir_headers) -C $(mini_generated) $(mini_dialects:%=%/ops.h) | \
	  tar -x --no-same-owner -C '$(installed)/include/mini-ir'
	install -m 644 $(MINI_IR_LIBRARY) $(MINI_IR_SHARED_LIBRARY) '$(installed)/lib'
	install -m 644 LICENSE README.md docs/*.md '$(installed)/share/doc/mini-ir'
	$(call fill_in,mini-ir.pc) > '$(installed)/lib/pkgconfig/mini-ir.pc'
	$(call fill_in,mini-ir-config.cmake,-e 's/@COMMANDS@/$(notdir $(MINI_IR_COMMANDS))/') \
	  > '$(installed)/lib/cmake/mini-ir/mini-ir-config.cmake'
	$(call fill_in,mini-ir-config-version.cmake) \
	  > '$(installed)/lib/cmake/mini-ir/mini-ir-config-version.cmake'

# What the wheel holds, stripped, in $(BUILD)/wheel. The library finds its packages beside itself.
wheel := $(BUILD)/wheel
joined_commands := convert run translate
OBJCOPY ?= objcopy

$(BUILD)/obj/wheel/%.o: $(BUILD)/obj/tools/mini_%.o
	@mkdir -p $(@D)
	$(OBJCOPY) --redefine-sym main=mini_$*_main $< $@

$(BUILD)/obj/wheel/main.o: tools/packaging/commands_in_one.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c $< -o $@

$(wheel)/bin/mini-convert: $(patsubst %,$(BUILD)/obj/wheel/%.o,main $(joined_commands)) $(mini_archive)
	$(call mini_link_command,$(mini_packages)) -s

$(wheel)/bin/%: $(mini_bin)/%
	@mkdir -p $(@D)
	$(OBJCOPY) --strip-all $< $@

$(wheel)/libmini_ir.so: $(mini_shared_inputs)
	$(mini_link_shared) -s -Wl,--disable-new-dtags,-rpath,'$$ORIGIN/libs'

wheel-contents: $(wheel)/libmini_ir.so $(addprefix $(wheel)/bin/mini-,convert opt check)

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=mini-ir-$(MINI_IR_VERSION)/ -o $(BUILD)/mini-ir-$(MINI_IR_VERSION).tar.gz HEAD

# dpkg-shlibdeps wants a debian/control beside it, though it may be empty.
deb: staging := $(BUILD)/deb
deb: all libraries
	rm -rf $(staging)
	$(MAKE) install DESTDIR=$(staging)/root PREFIX=/usr
	mkdir -p $(staging)/debian $(staging)/root/DEBIAN && touch $(staging)/debian/control
	strip --strip-unneeded $(staging)/root/usr/bin/* $(staging)/root/usr/lib/*.so
	depends=$$(cd $(staging) && dpkg-shlibdeps -O root/usr/lib/*.so | cut -d= -f2-) && \
	$(call fill_in,control,-e "s/@DEPENDS@/$$depends/" \
	  -e "s/@ARCHITECTURE@/$$(dpkg --print-architecture)/") > $(staging)/root/DEBIAN/control
	dpkg-deb --root-owner-group --build $(staging)/root $(BUILD)

clean:
	rm -rf $(BUILD)
