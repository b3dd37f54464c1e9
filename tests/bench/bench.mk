# `make bench` writes build/bench/results.md and chart.svg. FEATURES, INPUTS and CONTENDERS are
# regular expressions that narrow it, as in `make bench FEATURES=vue3-module INPUTS=corpus`.
$(BUILD)/bench/measure: $(BUILD)/objects/tests/bench/measure.o
	@mkdir -p $(@D)
	$(LINK) $^ -o $@

$(BUILD)/bench/library: $(BUILD)/objects/tests/bench/library.o $(BUILD)/libvuec.a
	@mkdir -p $(@D)
	$(LINK) $^ $(UTF8PROC_LIBS) -o $@

.PHONY: bench
bench:
	@.ci/setup build wasm
	@$(MAKE) -j$(JOBS) all $(BUILD)/vuec.wasm $(BUILD)/bench/measure $(BUILD)/bench/library \
	    tests/node_modules/.package-lock.json tests/bench/node_modules/.package-lock.json
	@VUEC_BUILD=$(BUILD) node tests/bench/bench.mjs --features='$(FEATURES)' \
	    --inputs='$(INPUTS)' --contenders='$(CONTENDERS)'
