# What the npm package holds besides its sources. Installing from a git URL builds only this much;
# `npm pack` adds the WebAssembly builds.
PACKAGE_SCRIPTS := $(shell find node -name '*.js' -not -path 'node/playground/*')

# `make lint` checks the types that these declarations are written from.
$(BUILD)/types/index.d.ts: $(PACKAGE_SCRIPTS) node/declarations.json | node_modules/.package-lock.json
	rm -rf $(@D)
	node_modules/.bin/tsc --project node/declarations.json --outDir $(@D)

.PHONY: package
package:
	@$(MAKE) -j$(JOBS) $(BUILD)/vuec.node $(BUILD)/vuec $(BUILD)/types/index.d.ts
