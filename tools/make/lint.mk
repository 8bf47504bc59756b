# make lint    every check below, on all C code; files that passed and did not change are skipped
# make format  rewrites the files in the project's format

C_SOURCES := $(wildcard *.c) $(shell find src tests tools bench -name '*.c' 2>/dev/null)
C_HEADERS := $(wildcard *.h) $(shell find src tests tools bench -name '*.h' 2>/dev/null)

.PHONY: lint lint-checks format

lint:
	@tools/install-packages lint
	@$(MAKE) --no-print-directory $(ALL_CORES) -Otarget lint-checks

lint-checks: $(C_SOURCES:%=build/lint/%.ok)
	@$(CLANG_FORMAT) --dry-run --Werror $(C_SOURCES) $(C_HEADERS)
	@tools/check-includes

build/lint/%.c.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "  LINT  $<"
	@$(COMPILE) -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -c -o /dev/null $<
	@$(CLANG_TIDY) --quiet $< -- $(LANGUAGE) $(FILE_FLAGS) -fno-caret-diagnostics
	@touch $@

format:
	$(CLANG_FORMAT) -i $(C_SOURCES) $(C_HEADERS)

-include $(shell find build/lint -name '*.d' 2>/dev/null)
