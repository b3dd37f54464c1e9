# Further copies of the build, under sanitizers: build/address/vuec, build/thread/vuec and so on.
ADDRESS_SANITIZED := -O1 -fno-omit-frame-pointer -fsanitize=address,undefined \
                     -fno-sanitize-recover=all
THREAD_SANITIZED := -O1 -fsanitize=thread

.PHONY: address-sanitized thread-sanitized test-unit-sanitized

address-sanitized:
	@$(MAKE) BUILD=$(BUILD)/address OPTIMIZE='$(ADDRESS_SANITIZED)' \
	    $(BUILD)/address/unit-tests $(BUILD)/address/vuec

thread-sanitized:
	@$(MAKE) BUILD=$(BUILD)/thread OPTIMIZE='$(THREAD_SANITIZED)' $(BUILD)/thread/vuec

test-unit-sanitized: address-sanitized
	$(BUILD)/address/unit-tests

test: test-unit-sanitized
