# make bench               times Gridfire, in turns with dsda-doom; see docs/performance.md
# make bench PARTS=window  only some of: frames window commands play

BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,play inspector_steps storage empty_window swap_clock.so peer_unthrottled.so)

.PHONY: bench bench-programs

bench:
	@tools/install-packages bench
	@$(MAKE) --no-print-directory gridfire bench-programs
	@python3 -B bench/run.py $(BUILD)/bench $(PARTS)

bench-programs: $(BENCH_PROGRAMS)

$(BUILD)/bench/%.so: bench/%.c
	@mkdir -p $(@D)
	@$(COMPILE) -shared -fPIC -o $@ $< -Wl,--as-needed $(LIBS)

$(BUILD)/bench/%: $(BUILD)/bench/%.o $(LIBRARY)
	$(link-program)
