# `make fuzz` runs each target in turn under ASan and UBSan; `make fuzz-vue3` runs one. What they
# learn, and any input that fails, is kept in build/fuzz. To replay one: build/fuzz/fuzzer FILE.
FUZZ_SECONDS ?= 600
FUZZ_TARGETS := vue2 vue3 component script
# With this many edges, the entropic schedule would take half of the time.
FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=10 -rss_limit_mb=2048 \
             -dict=tests/fuzz/words.dict -entropic=0 -print_final_stats=1

.PHONY: fuzz fuzzer

$(BUILD)/fuzzer: $(BUILD)/objects/tests/fuzz/fuzzer.o $(BUILD)/libvuec.a
	$(LINK) -fsanitize=fuzzer $^ $(UTF8PROC_LIBS) -o $@

fuzzer:
	@.ci/setup build fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang OPTIMIZE='$(ADDRESS_SANITIZED) -fsanitize=fuzzer-no-link' \
	    $(BUILD)/fuzz/fuzzer

fuzz-%: fuzzer
	@mkdir -p $(BUILD)/fuzz/$*
	FUZZ_TARGET=$* $(BUILD)/fuzz/fuzzer $(FUZZ_FLAGS) -artifact_prefix=$(BUILD)/fuzz/$*- \
	    $(BUILD)/fuzz/$* tests/fuzz/fixtures

fuzz: $(FUZZ_TARGETS:%=fuzz-%)
