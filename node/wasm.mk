# The WebAssembly builds: the library for node/core/wasm.js, and the command line for WASI.
WASM_CC ?= clang --target=wasm32-wasi
WASM_OPTIMIZE ?= -O3 -flto
UTF8PROC_SRC ?= $(BUILD)/utf8proc

# Without the TLS model, clang 14 crashes on `errno` when it optimises at link time.
WASM_FEATURES := -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec
WASM_COMPILE = $(WASM_CC) -std=c11 -I. -isystem $(UTF8PROC_SRC) -DUTF8PROC_STATIC \
               $(WASM_FEATURES) $(WASM_OPTIMIZE) -MMD -MP
WASM_WARNINGS = $(WARNINGS) $(filter -Werror,$(CFLAGS))
# With the stack first, an overflow traps instead of overwriting data.
WASM_LINK = $(WASM_CC) $(WASM_OPTIMIZE) -Wl,--stack-first,-z,stack-size=4194304,--strip-debug

WASM_OBJECTS := $(BUILD)/objects/wasm
WASM_LIBRARY := $(LIBRARY_SOURCES:%.c=$(WASM_OBJECTS)/%.o) \
                $(NAME_TABLES:%.gperf=$(WASM_OBJECTS)/%.table.o) $(WASM_OBJECTS)/utf8proc.o \
                $(WASM_OBJECTS)/node/wasm/heap.o

$(BUILD)/utf8proc/utf8proc.c:
	node/wasm/utf8proc-source $(@D)

$(WASM_OBJECTS)/utf8proc.o: $(UTF8PROC_SRC)/utf8proc.c
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c $< -o $@

$(WASM_OBJECTS)/%.table.o: $(BUILD)/tables/%.c | $(UTF8PROC_SRC)/utf8proc.c
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c $< -o $@

$(WASM_OBJECTS)/%.o: %.c | $(UTF8PROC_SRC)/utf8proc.c
	@mkdir -p $(@D)
	$(WASM_COMPILE) $(WASM_WARNINGS) -c $< -o $@

$(BUILD)/vuec.wasm: $(patsubst %.c,$(WASM_OBJECTS)/%.o,node/wasm/exports.c $(WIRE_SOURCES)) \
                    $(WASM_LIBRARY)
	$(WASM_LINK) -mexec-model=reactor $^ -o $@

$(WASM_OBJECTS)/cli/%.o: WASM_COMPILE += -Dvuec_compile=wasm_guarded_compile

$(BUILD)/vuec-cli.wasm: $(patsubst %.c,$(WASM_OBJECTS)/%.o,node/wasm/guard.c $(wildcard cli/*.c)) \
                        $(WASM_LIBRARY)
	$(WASM_LINK) $^ -o $@

.PHONY: wasm
wasm:
	@.ci/setup build wasm
	@$(MAKE) -j$(JOBS) $(BUILD)/vuec.wasm $(BUILD)/vuec-cli.wasm
