# make UNIFONT_HEX=FILE  takes GNU Unifont from that .hex or .hex.gz file, not from Debian's package
# tools/bake-font.c compresses the font once for all variants, and src/ui/unifont.c embeds it.

export UNIFONT_HEX ?= /usr/share/unifont/unifont.hex
UNIFONT_USERS := $(BUILD)/src/ui/unifont.o build/lint/src/ui/unifont.c.ok

$(UNIFONT_USERS): build/font/unifont.bin
$(UNIFONT_USERS): private FILE_FLAGS = --embed-dir=build/font

build/font/unifont.bin: build/font/bake build/font/checksum
	@echo "  BAKE  $@"
	@gzip -dcf <"$$UNIFONT_HEX" | $< "$$UNIFONT_HEX" $@

# A package manager preserves modification times, so a new font is detected by its content.
build/font/checksum: always | libraries-present
	@mkdir -p $(@D)
	@sum=$$(cksum <"$$UNIFONT_HEX") && { echo "$$sum" | cmp -s - $@ || echo "$$sum" >$@; }

build/font/bake: build/art/tools/bake-font.o
	@mkdir -p $(@D)
	@$(CC) -o $@ $^ $(shell pkg-config --libs glib-2.0 libzstd)
