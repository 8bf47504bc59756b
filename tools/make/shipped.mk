# The maps in maps/ are built into the program, as each one's name and text with a NUL after both.

SHIPPED_MAPS := $(sort $(wildcard maps/[0-9][0-9]-*.map maps/arena-*.map))

$(BUILD)/src/formats/shipped_maps.o build/lint/src/formats/shipped_maps.c.ok: build/maps.bin

build/maps.bin: $(SHIPPED_MAPS) maps/.
	@mkdir -p $(@D)
	@for map in $(SHIPPED_MAPS); do \
	    printf '%s\0' "$$(basename $$map .map)" && cat $$map && printf '\0' || exit 1; \
	done >$@
