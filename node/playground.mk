# The playground: one page that needs no server.
PLAYGROUND := $(BUILD)/playground/index.html

$(PLAYGROUND): $(BUILD)/vuec.wasm $(wildcard node/playground/* node/core/*.js) \
               | node_modules/.package-lock.json
	node node/playground/build.mjs $< $@

.PHONY: playground
playground:
	@.ci/setup build wasm
	@$(MAKE) -j$(JOBS) $(PLAYGROUND)
	@echo 'Open $(abspath $(PLAYGROUND)) in a browser.'
