# make        builds ./gridfire and installs nothing
# make run    installs missing packages, builds, and plays
# make test   installs missing packages, and runs every test, plain and under the sanitizers
# make lint   checks format, static analysis, compiler warnings and include direction
# The other targets are in tools/make/, each file with its own heading.

VERSION := 0.1.0
CFLAGS ?= -O2 -g
CLANG := clang-22
CLANG_FORMAT := clang-format-22
CLANG_TIDY := clang-tidy-22

# Each variant is the whole program, built into its own folder with its own flags.
VARIANT ?= release
BUILD := build/$(VARIANT)
FLAGS_sanitize := -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

CORE_PACKAGES := gio-2.0 gdk-pixbuf-2.0 libpng jansson libzstd
WINDOW_PACKAGES := gl x11 xi xkbcommon
# Sound and gamepads are left out where their library is missing, or with OPTIONAL_PACKAGES=.
OPTIONAL_PACKAGES ?= openal sdl2
FOUND_PACKAGES := $(foreach p,$(OPTIONAL_PACKAGES),$(shell pkg-config --exists $(p) 2>/dev/null && echo $(p)))
PACKAGES := $(CORE_PACKAGES) $(WINDOW_PACKAGES) $(FOUND_PACKAGES)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
# Clang finds these in GLib's own macros, in definitions that C allows, in rows of tables that
# leave their last fields zero, and in arithmetic on constants that are declared as enums.
CLANG_EXCEPTIONS := -Wno-cast-qual -Wno-static-in-inline -Wno-missing-field-initializers \
                    -Wno-enum-float-conversion -Wno-enum-enum-conversion
WARNINGS += $(if $(findstring clang,$(shell $(CC) --version 2>/dev/null)),$(CLANG_EXCEPTIONS))
# Fused multiply-adds would make pixels and replays differ between processors.
LANGUAGE := -std=c23 -ffp-contract=off -fno-math-errno -pthread -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -I. -Isrc \
            -DGRIDFIRE_VERSION='"$(VERSION)"' \
            -DHAVE_OPENAL=$(if $(filter openal,$(FOUND_PACKAGES)),1,0) \
            -DHAVE_SDL2=$(if $(filter sdl2,$(FOUND_PACKAGES)),1,0) \
            $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES) 2>/dev/null))
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(FLAGS_$(VARIANT)) $(FILE_FLAGS)
LINK = $(CC) $(CFLAGS) $(FLAGS_$(VARIANT)) $(LDFLAGS) -pthread -Wl,--as-needed
LIBS := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null) -lglut -lm -ldl

LIBRARY_SOURCES := raycast.c sprites.c $(wildcard src/*/*.c)
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libgridfire.a

# For a make within make, unless the user chose a number.
ALL_CORES = $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc))

define compile-object
@mkdir -p $(@D)
@echo "  CC  $@"
@$(COMPILE) -MMD -MP -c -o $@ $<
endef

# A thin archive, which only names its objects.
define archive-objects
@rm -f $@
@$(AR) rcsT $@ $^
endef

define link-program
@echo "  LINK  $@"
@$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS)
endef

.PHONY: all run clean libraries-present always
.DELETE_ON_ERROR:
.SECONDARY:

all: gridfire

include $(wildcard tools/make/*.mk)

gridfire: $(BUILD)/gridfire always
	@cmp -s $< $@ || cp -f $< $@

run:
	@tools/install-packages play
	@$(MAKE) --no-print-directory $(ALL_CORES) gridfire
	./gridfire

$(BUILD)/gridfire: $(BUILD)/main.o $(LIBRARY)
	$(link-program)

$(LIBRARY): $(LIBRARY_OBJECTS)
	$(archive-objects)

$(BUILD)/%.o: %.c $(BUILD)/choices | libraries-present
	$(compile-object)

# This file changes when the compiler, a flag or a library does, and then all is built afresh.
$(BUILD)/choices: export CHOICES := $(COMPILE) $(LINK) $(LIBS)
$(BUILD)/choices: always | libraries-present
	@mkdir -p $(@D)
	@echo "$$CHOICES" | cmp -s - $@ || echo "$$CHOICES" >$@

libraries-present:
	@tools/install-packages --check build

clean:
	rm -rf build gridfire

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
