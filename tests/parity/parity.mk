# Comparisons with the reference compilers, in both flavours. BACKEND=wasm tests that build, and
# PARITY_TESTS narrows the run.
BACKEND ?= addon
PARITY_TESTS ?= $(wildcard tests/parity/*.test.mjs tests/parity/*/*.test.mjs)
NODE_TEST = VUEC_BUILD=$(abspath $(BUILD)) VUEC_BACKEND=$(BACKEND) \
            node --test --test-reporter=spec --test-concurrency=$(JOBS)

.PHONY: corpus test-parity

corpus: tests/node_modules/.package-lock.json
	node tests/parity/corpus.mjs

test-parity: $(BACKEND) corpus
	NODE_ENV=development $(NODE_TEST) $(PARITY_TESTS)
	NODE_ENV=production $(NODE_TEST) $(PARITY_TESTS)

test: test-parity
