# make art-sheets  writes enlarged contact sheets of all the art into build/art/sheets/
# The baker in tools/art draws the art once for all variants, and src/art/art.c takes it in.

ATLAS := build/art/atlas.bin
ART_WORLD := build/art/src/world/catalog.o build/art/src/world/picture.o
BAKER_OBJECTS := $(patsubst %.c,build/art/%.o,$(wildcard tools/art/*.c))

.PHONY: art-sheets

art-sheets: build/art/art-sheets
	@mkdir -p build/art/sheets
	$< build/art/sheets

$(BUILD)/src/art/art.o build/art/src/art/art.o build/lint/src/art/art.c.ok: $(ATLAS)

$(ATLAS): build/art/bake
	@echo "  BAKE  $@"
	@$< $@

build/art/bake: $(BAKER_OBJECTS) $(ART_WORLD)
build/art/art-sheets: build/art/tools/art-sheets.o build/art/src/art/art.o $(ART_WORLD)
build/art/bake build/art/art-sheets:
	@$(CC) -pthread -Wl,--as-needed -o $@ $^ $(shell pkg-config --libs gdk-pixbuf-2.0) -lm

build/art/%.o: %.c | libraries-present
	@mkdir -p $(@D)
	@echo "  CC  $< (art)"
	@$(CC) $(LANGUAGE) $(WARNINGS) -O2 -MMD -MP -c -o $@ $<

-include $(shell find build/art -name '*.d' 2>/dev/null)
