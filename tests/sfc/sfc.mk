# The Vue 3 parser, the stand-ins for vue/compiler-sfc, and real builds of .vue files.
.PHONY: test-sfc

test-sfc: $(BACKEND) corpus
	NODE_ENV=development $(NODE_TEST) tests/sfc/*.test.mjs

test: test-sfc
