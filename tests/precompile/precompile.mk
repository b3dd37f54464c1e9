# Precompiled applications, through the bundlers and in Chromium. PRECOMPILE_TESTS narrows the run.
PRECOMPILE_TESTS ?= $(wildcard tests/precompile/*.test.mjs)

.PHONY: test-precompile

test-precompile: addon corpus $(BUILD)/vuec tests/node_modules/.package-lock.json
	$(NODE_TEST) $(PRECOMPILE_TESTS)

test: test-precompile
