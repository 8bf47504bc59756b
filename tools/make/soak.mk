# make soak       long random play under the sanitizers: the bare game, the app, saving, and the window
# make soak-NAME [SOAK_SEED=N] [SOAK_ROUNDS=N]  only game, app, saves or window; a round follows
#                 from its seed
# `make test` runs the first rounds of each. A round of the game is 10,000 ticks.

SOAK_ROUNDS_game := 1000
SOAK_ROUNDS_app := 150
SOAK_ROUNDS_saves := 100
SOAK_ROUNDS_window := 12

.PHONY: soak soak-programs

soak: soak-game soak-app soak-saves soak-window

soak-programs:
	@tools/install-packages test
	@$(MAKE) --no-print-directory $(ALL_CORES) VARIANT=sanitize build/sanitize/gridfire \
	    $(patsubst %,build/sanitize/tests/test_soak_%,game app saves window)

soak-%: soak-programs
	@SOAK_SEED=$(or $(SOAK_SEED),$$(date +%s)) SOAK_ROUNDS=$(or $(SOAK_ROUNDS),$(SOAK_ROUNDS_$*)) \
	    $(MAKE) --no-print-directory VARIANT=sanitize test-soak_$*
