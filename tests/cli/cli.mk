# The command and `make install`. The command's behaviour is tested under the sanitizers.
CLI_RELEASE_TESTS := tests/cli/install.test.mjs tests/cli/parity.test.mjs
CLI_TESTS ?= $(filter-out $(CLI_RELEASE_TESTS),$(wildcard tests/cli/*.test.mjs))

.PHONY: test-cli test-cli-release test-cli-threads docs

test-cli: address-sanitized tests/node_modules/.package-lock.json
	VUEC=$(BUILD)/address/vuec $(NODE_TEST) $(CLI_TESTS)

test-cli-release: $(BUILD)/vuec $(BUILD)/vuec.1 libraries addon corpus
	VUEC=$(BUILD)/vuec $(NODE_TEST) $(CLI_RELEASE_TESTS)

test-cli-threads: thread-sanitized
	VUEC=$(BUILD)/thread/vuec $(NODE_TEST) tests/cli/threads.test.mjs

test: test-cli test-cli-release test-cli-threads

docs: $(BUILD)/vuec
	$(BUILD)/vuec --list-codes | node tests/cli/codes.mjs
