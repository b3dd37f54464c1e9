# Inputs that are very long or very deep. These measure time and stack, so no sanitizer runs them.
PATHOLOGICAL_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tests/pathological/*.c))

.PHONY: test-pathological

$(BUILD)/pathological-tests: $(PATHOLOGICAL_OBJECTS) $(BUILD)/libvuec.a
	$(LINK) -pthread $^ $(UTF8PROC_LIBS) -lcriterion -o $@

test-pathological: $(BUILD)/pathological-tests
	$<

test: test-pathological
