# Compiled templates on the real runtimes. RUNTIME_TESTS narrows the run.
RUNTIME_TESTS ?= $(wildcard tests/runtime/*.test.mjs tests/runtime/*/*.test.mjs)

.PHONY: test-runtime

test-runtime: addon tests/node_modules/.package-lock.json
	NODE_ENV=development $(NODE_TEST) $(RUNTIME_TESTS)

test: test-runtime
