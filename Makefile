# Personal settings, such as a quicker OPTIMIZE, go in local.mk.
-include local.mk

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory
# On x86, GCC would clear a struct of over 80 bytes with a string instruction that is slow to start.
VECTOR_CLEARING := -mmemset-strategy=vector_loop:2048:noalign,libcall:-1:noalign
TUNING := $(shell $(CC) $(VECTOR_CLEARING) -E - </dev/null >/dev/null 2>&1 && echo $(VECTOR_CLEARING))
OPTIMIZE ?= -O3 -flto=auto $(TUNING)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla -Wno-missing-field-initializers
COMPILE = $(CC) -std=c11 -I. -g -fPIC -fvisibility=hidden $(OPTIMIZE) $(WARNINGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(OPTIMIZE) $(CFLAGS) $(LDFLAGS)
UTF8PROC_LIBS ?= -l:libutf8proc.a -lm

LIBRARY_FOLDERS := support runtime-helpers parser transform codegen api
LIBRARY_SOURCES := $(sort $(shell find $(LIBRARY_FOLDERS) -name '*.c'))
NAME_TABLES := $(sort $(shell find $(LIBRARY_FOLDERS) -name '*.gperf'))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/objects/%.o) \
                   $(NAME_TABLES:%.gperf=$(BUILD)/objects/%.table.o)

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean test test-unit

all: $(BUILD)/libvuec.a $(BUILD)/includes.checked

$(BUILD)/includes.checked: $(shell find $(wildcard $(LIBRARY_FOLDERS) cli node) \
                               -name node_modules -prune -o -name '*.[ch]' -print)
	@awk -f .ci/includes.awk $^
	@mkdir -p $(@D) && touch $@

$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(BUILD)/tables/%.c: %.gperf
	@mkdir -p $(@D)
	gperf --language=ANSI-C --struct-type --readonly-tables --compare-lengths --pic --enum \
	    --multiple-iterations=10 --output-file=$@ $<

$(BUILD)/objects/%.table.o: $(BUILD)/tables/%.c
	@mkdir -p $(@D)
	$(COMPILE) -Wno-implicit-fallthrough -c $< -o $@

$(BUILD)/libvuec.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(sort $(shell find tests/unit -name '*.c')))

# Inlined into a test, the library draws false warnings about its literals and allocators.
$(BUILD)/objects/tests/%.o: CFLAGS += -fno-lto

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(BUILD)/libvuec.a
	$(LINK) $^ $(UTF8PROC_LIBS) -lcriterion -o $@

test-unit: $(BUILD)/unit-tests
	$(BUILD)/unit-tests

test: test-unit

# `npm ci` empties node_modules first, so a link to an install that others share is left alone.
NPM_CI = test -L node_modules || npm ci --no-audit --no-fund --legacy-peer-deps

%/node_modules/.package-lock.json: %/package-lock.json
	@cd $* && { $(NPM_CI); }

# The package's own scripts would call Make again.
node_modules/.package-lock.json: package-lock.json
	@$(NPM_CI) --ignore-scripts

clean:
	rm -rf $(BUILD)

-include $(wildcard .ci/*.mk cli/*.mk node/*.mk tests/*.mk tests/*/*.mk)
-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
