# make PREFIX=/where/mini-ir/is/installed
PREFIX ?= /usr/local
source := $(dir $(lastword $(MAKEFILE_LIST)))
libraries := $(shell PKG_CONFIG_PATH=$(PREFIX)/lib/pkgconfig pkg-config --variable=static_libs mini-ir)

example-opt: $(source)main.cc generated/dialects/demo/ops.cc
	$(CXX) -std=c++20 -I$(PREFIX)/include/mini-ir -Igenerated $(CXXFLAGS) $^ $(libraries) -o $@

generated/dialects/demo/ops.cc: $(source)demo/demo.ops
	$(PREFIX)/bin/mini-op-tables generated $^
