# make test                       everything, plain and under AddressSanitizer and UBSan
# make test-NAME [VARIANT=sanitize]  only tests/test_NAME.c
# Each tests/test_*.c is a cmocka program, run from the top folder. $GRIDFIRE names the binary.

TEST_NAMES := $(patsubst tests/test_%.c,%,$(wildcard tests/test_*.c))
TEST_SUPPORT := $(BUILD)/libsupport.a

.PHONY: test variant-tests

test:
	@tools/install-packages test
	@$(MAKE) --no-print-directory $(ALL_CORES) -Otarget gridfire variant-tests
	@$(MAKE) --no-print-directory $(ALL_CORES) -Otarget variant-tests VARIANT=sanitize

variant-tests: $(TEST_NAMES:%=test-%)

test-%: $(BUILD)/tests/test_% $(BUILD)/gridfire
	@GRIDFIRE=$(abspath $(BUILD)/gridfire) G_SLICE=always-malloc G_DEBUG=fatal-criticals $<

$(TEST_SUPPORT): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	$(archive-objects)

$(BUILD)/tests/test_%: $(BUILD)/tests/test_%.o $(TEST_SUPPORT) $(LIBRARY)
	$(link-program) -lcmocka

# Libraries that a test preloads into the game. They are found next to $GRIDFIRE.
test-window: $(BUILD)/small_textures.so

$(BUILD)/%.so: tests/preload/%.c $(BUILD)/choices
	@$(CC) $(LANGUAGE) $(WARNINGS) -shared -fPIC -o $@ $< -ldl
