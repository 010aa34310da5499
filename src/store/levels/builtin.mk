# Everything under levels/ is built in. The folders are prerequisites too, since adding or removing
# a file changes only them.

ALL_LEVEL_FILES := $(sort $(call find,levels,*.ini) $(call find,levels,*.txt))
# A later edition has a folder in content/, and lies over the files beside that folder.
LATER_FILES := $(sort $(wildcard levels/*/content/*/*.ini))
LEVEL_FILES := $(filter-out $(LATER_FILES),$(ALL_LEVEL_FILES)) $(LATER_FILES)
LEVEL_FOLDERS := $(sort $(dir $(LEVEL_FILES)) $(wildcard levels/ levels/*/))
GENERATED += $(OUT)/builtin_files.c

$(OUT)/builtin_files.c: src/store/levels/builtin.awk $(LEVEL_FILES) $(LEVEL_FOLDERS)
	@mkdir -p $(@D)
	$(call say,EMBED) LC_ALL=C awk -f $< $(LEVEL_FILES) >$@ </dev/null
