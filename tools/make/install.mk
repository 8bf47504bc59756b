# make install [PREFIX=/usr/local] [DESTDIR=]  the program, maps, manual, menu entry and completions
# make uninstall                               removes those, given the same PREFIX and DESTDIR
# make deb                                     installs missing packages, and builds build/*.deb

PREFIX ?= /usr/local

.PHONY: install uninstall deb

install: $(BUILD)/gridfire
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)
install uninstall:
	GRIDFIRE=$(BUILD)/gridfire VERSION=$(VERSION) packaging/install $@

deb:
	@tools/install-packages deb
	@VERSION=$(VERSION) packaging/deb

# The rest is part of `make test`.
ifeq ($(VARIANT),release)
variant-tests: bare-build staged-install
endif

.PHONY: bare-build staged-install

staged-install: $(BUILD)/gridfire
	@GRIDFIRE=$< VERSION=$(VERSION) tests/install.sh

# Clang builds the game without OpenAL and SDL2, and it draws the same frame.
bare-build: $(BUILD)/gridfire
	@$(MAKE) --no-print-directory VARIANT=bare CC=$(CLANG) CFLAGS=-O0 OPTIONAL_PACKAGES= build/bare/gridfire
	@! ldd build/bare/gridfire | grep -i -e openal -e sdl2
	@$< render maps/01-intake.map -o build/bare/full.ppm
	@build/bare/gridfire render maps/01-intake.map -o build/bare/bare.ppm
	@cmp build/bare/full.ppm build/bare/bare.ppm
