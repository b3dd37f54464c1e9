# The command, and its man page.
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(sort $(wildcard cli/*.c)))

$(BUILD)/vuec: $(CLI_OBJECTS) $(BUILD)/libvuec.a
	$(LINK) -pthread $^ $(UTF8PROC_LIBS) -o $@

.PHONY: cli
cli: $(BUILD)/vuec
all: cli
