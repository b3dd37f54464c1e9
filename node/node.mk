# The N-API addon.
WIRE_SOURCES := $(wildcard node/wire/*.c)
ADDON_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard node/addon/*.c) $(WIRE_SOURCES))

# Node itself provides the N-API functions when it loads the addon.
ifeq ($(shell uname),Darwin)
ADDON_LINK_FLAGS := -undefined dynamic_lookup
else
ADDON_LINK_FLAGS := -Wl,--exclude-libs,ALL -Wl,-Bsymbolic -Wl,--gc-sections
endif

$(BUILD)/objects/node/addon/%.o: node/addon/%.c | node_modules/.package-lock.json
	@mkdir -p $(@D)
	$(COMPILE) -isystem node_modules/node-api-headers/include -c $< -o $@

$(BUILD)/vuec.node: $(ADDON_OBJECTS) $(BUILD)/libvuec.a
	$(LINK) -shared -pthread $(ADDON_LINK_FLAGS) $^ $(UTF8PROC_LIBS) -o $@

.PHONY: addon
addon: $(BUILD)/vuec.node
all: addon
