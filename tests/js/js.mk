# The JavaScript parser against Babel's, and the constant evaluator against Node.
.PHONY: test-js

$(BUILD)/js-probe: $(BUILD)/objects/tests/js/probe.o $(BUILD)/libvuec.a
	$(LINK) $^ $(UTF8PROC_LIBS) -o $@

test-js: $(BUILD)/js-probe tests/node_modules/.package-lock.json
	JS_PROBE=$(abspath $<) node --test tests/js/*.test.mjs

test: test-js
