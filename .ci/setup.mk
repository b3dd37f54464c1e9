# `make demo`, `make test` and `make lint` install what they need and use every core.
SET_UP_GOALS := $(filter demo test lint,$(MAKECMDGOALS))

ifneq ($(SET_UP_GOALS),)
MAKEFLAGS += --jobs=$(JOBS) $(if $(filter demo,$(SET_UP_GOALS)),--silent,--output-sync=target)

# Make brings an included file up to date before it starts on anything else.
SET_UP_STAMP := $(BUILD)/set-up/$(subst $() ,-,$(SET_UP_GOALS))
include $(SET_UP_STAMP)

$(SET_UP_STAMP): .ci/setup
	+@CC='$(CC)' .ci/setup build $(SET_UP_GOALS)
	@mkdir -p $(@D) && touch $@
	@$(if $(filter demo,$(SET_UP_GOALS)),echo 'Building vuec. This takes about half a minute.')
endif
