# make fuzz [FUZZ_SECONDS=60]  runs libFuzzer on each of our parsers in turn, under the sanitizers
# make fuzz-NAME               only the one whose seeds are in tests/fuzz/NAME
# An input that finds a fault is left as build/fuzz/found-NAME-*. Once the fault is fixed, keep the
# input as tests/fuzz/NAME/found-WHAT, where `make test` runs it.

FUZZ_SECONDS ?= 60
FUZZ_NAMES := $(filter-out assets,$(notdir $(patsubst %/,%,$(sort $(dir $(wildcard tests/fuzz/*/*))))))
FUZZ_SOURCES := tests/fuzz/main.c tests/support/fuzz_targets.c tests/support/same_map.c \
                tests/support/stored.c raycast.c \
                $(wildcard src/world/*.c src/game/*.c src/formats/*.c src/check/*.c)
FLAGS_fuzz := $(FLAGS_sanitize) -fsanitize=fuzzer

.PHONY: fuzz fuzzer

fuzz: $(FUZZ_NAMES:%=fuzz-%)

fuzzer:
	@tools/install-packages fuzz
	@$(MAKE) --no-print-directory VARIANT=fuzz CC=$(CLANG) build/fuzz/fuzzer

fuzz-%: fuzzer
	@mkdir -p build/fuzz/corpus/$*
	FUZZ_TARGET=$* G_SLICE=always-malloc G_DEBUG=fatal-criticals build/fuzz/fuzzer \
	    -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=build/fuzz/found-$*- build/fuzz/corpus/$* tests/fuzz/$*

build/fuzz/fuzzer: $(FUZZ_SOURCES:%.c=build/fuzz/%.o)
	$(link-program)
