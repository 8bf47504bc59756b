# make bot  builds build/release/bot, which plays maps over many seeds; see its --help

BOT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out %/main.c,$(wildcard tools/bot/*.c)))

.PHONY: bot

bot: $(BUILD)/bot

$(BUILD)/bot: $(BUILD)/tools/bot/main.o $(BOT_OBJECTS) $(LIBRARY)
	$(link-program)

$(patsubst %,$(BUILD)/tests/test_%,bot soak_game soak_app): $(BOT_OBJECTS)
