# The command, its man page and the demonstration.
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(sort $(wildcard cli/*.c)))

$(BUILD)/vuec: $(CLI_OBJECTS) $(BUILD)/libvuec.a
	$(LINK) -pthread $^ $(UTF8PROC_LIBS) -o $@

$(BUILD)/vuec.1: cli/vuec.1.in cli/man.awk $(BUILD)/vuec
	$(BUILD)/vuec --help | awk -v version=$(VERSION) -f cli/man.awk - $< > $@

.PHONY: cli demo
cli: $(BUILD)/vuec
all: cli

demo: $(BUILD)/vuec
	@examples/demo.sh $(BUILD)/vuec $(BUILD)/demo
