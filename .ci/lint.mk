# `make lint` and `make format`. FILES='some files or folders' narrows either.
FILES ?= $(wildcard $(LIBRARY_FOLDERS) cli node tests examples) eslint.config.mjs
find_files = $(sort $(shell find $(FILES) \( -name node_modules -o -name fixtures -o -name dist \) \
                                 -prune -o -type f \( $(1) \) -print))
C_FILES = $(call find_files,-name '*.[ch]')
JS_FILES = $(call find_files,-name '*.js' -o -name '*.[cm]js')
TIDY_FLAGS += -std=c11 -I. -Iapi -isystem node_modules/node-api-headers/include $(WARNINGS)

.PHONY: lint lint-format lint-tidy lint-eslint lint-types format

lint: $(BUILD)/includes.checked lint-format lint-eslint lint-types lint-tidy
	@echo 'lint: no problems'

lint-format:
	@echo 'clang-format: $(words $(C_FILES)) files'
	@$(if $(C_FILES),clang-format --dry-run --Werror $(C_FILES))

# Without carets, clang does not print its count of the warnings that it hid in system headers.
lint-tidy: node_modules/.package-lock.json
	@echo 'clang-tidy: $(words $(filter %.c,$(C_FILES))) files'
	@echo $(filter %.c,$(C_FILES)) | xargs -r -n 4 -P $(JOBS) \
	    sh -c 'clang-tidy --quiet "$$@" -- $(TIDY_FLAGS) -fno-caret-diagnostics' clang-tidy

lint-eslint: node_modules/.package-lock.json
	@echo 'eslint: $(words $(JS_FILES)) files'
	@$(if $(JS_FILES),node_modules/.bin/eslint --max-warnings 0 $(JS_FILES))

# The declarations of the Node entries refer to Vue's, which the tests install.
lint-types: node_modules/.package-lock.json tests/node_modules/.package-lock.json
	@echo 'tsc: $(words $(filter node/%,$(JS_FILES))) files'
	@$(if $(filter node/%,$(JS_FILES)),node_modules/.bin/tsc)

format: node_modules/.package-lock.json
	@$(if $(C_FILES),clang-format -i $(C_FILES))
	@$(if $(JS_FILES),node_modules/.bin/eslint --fix $(JS_FILES))
