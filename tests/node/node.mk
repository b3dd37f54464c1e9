# The Node entries on both builds, the playground, and the npm package as users install it.
ENTRY_TESTS := $(patsubst %,tests/node/%.test.mjs,index options strings vue2 vue3)
RUN_NODE_TESTS = VUEC_BUILD=$(BUILD) node --expose-gc --test --test-reporter=dot

.PHONY: test-node test-wasm test-playground test-package
test: test-node test-wasm test-playground test-package

test-node: $(BUILD)/vuec.node tests/node_modules/.package-lock.json
	$(RUN_NODE_TESTS) $(ENTRY_TESTS) tests/node/memory.test.mjs

test-wasm: $(BUILD)/vuec.wasm $(BUILD)/vuec.node corpus
	$(RUN_NODE_TESTS) tests/node/backends.test.mjs
	VUEC_BACKEND=wasm $(RUN_NODE_TESTS) $(ENTRY_TESTS)

test-playground: $(BUILD)/playground/index.html tests/node_modules/.package-lock.json
	$(RUN_NODE_TESTS) tests/node/playground.test.mjs

test-package: $(BUILD)/vuec $(BUILD)/vuec.node $(BUILD)/vuec.wasm $(BUILD)/vuec-cli.wasm \
              $(BUILD)/types/index.d.ts tests/node_modules/.package-lock.json
	$(RUN_NODE_TESTS) tests/package/*.test.mjs
