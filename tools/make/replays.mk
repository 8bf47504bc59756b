# make replays      has the bot win each level again, into tests/replays/, and play behind the
#                   title; run it after changing a level or the rules, or `make test` fails
# make same-hashes  checks that gcc -O0, gcc -O2 and clang play those replays alike, tick by tick

CAMPAIGN_MAPS = $(filter-out maps/arena-%,$(SHIPPED_MAPS))
TITLE_REPLAY := maps/title.replay

.PHONY: replays same-hashes

replays: $(BUILD)/bot
	@mkdir -p tests/replays
	@rm -f tests/replays/*.replay
	@failed=0; for map in $(CAMPAIGN_MAPS); do \
	    printf '%-26s' $$map; \
	    $< $$map --skill 90 --seeds 100 --record tests/replays/$$(basename $$map .map).replay || \
	        failed=1; \
	done; exit $$failed
	@echo $(TITLE_REPLAY)
	@$< $(wordlist 2,3,$(CAMPAIGN_MAPS)) --skill 70 --seeds 100 --carry --record $(TITLE_REPLAY)

$(BUILD)/src/app/attract.o build/lint/src/app/attract.c.ok: $(TITLE_REPLAY)

HASHES_SOURCES := tests/hashes/main.c raycast.c $(wildcard src/game/*.c) \
    $(patsubst %,src/world/%.c,catalog collision fixed map picture) \
    $(patsubst %,src/formats/%.c,chunk digest file replay span stored_fields stored_game \
                                 stored_map table timeline)
HASHES_BUILDS := gcc-O0 gcc-O2 $(CLANG)-O2

ifeq ($(VARIANT),release)
variant-tests: same-hashes
endif

same-hashes: $(HASHES_BUILDS:%=build/hashes/%.txt)
	@for other in $^; do diff $< $$other || exit 1; done
	@echo "  the same hashes from $(HASHES_BUILDS)"

build/hashes/%.txt: build/hashes/% $(wildcard tests/replays/*.replay tests/fixtures/*/*.replay)
	@$^ >$@

$(HASHES_BUILDS:%=build/hashes/%): build/hashes/%: $(HASHES_SOURCES) \
        $(wildcard raycast.h src/world/*.h src/game/*.h src/formats/*.h)
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(subst -O, -O,$*) $(LANGUAGE) -o $@ $(HASHES_SOURCES) $(shell pkg-config --libs glib-2.0 libzstd) -lm
