# The JavaScript parser against Babel's, the constant evaluator against Node, and the bindings of
# .vue files against `compileScript`.
.PHONY: test-js

$(BUILD)/js-probe: $(BUILD)/objects/tests/js/probe.o $(BUILD)/libvuec.a
	$(LINK) $^ $(UTF8PROC_LIBS) -o $@

test-js: $(BUILD)/js-probe $(BUILD)/vuec corpus
	JS_PROBE=$(abspath $<) $(NODE_TEST) tests/js/*.test.mjs

test: test-js
