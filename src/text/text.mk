# Translations are built in. Building them needs only awk; gettext's tools check them.

PO_FILES := $(wildcard src/text/po/ru/*.po)
TRANSLATED := $(call find,src,*.[ch]) $(call find,levels,*.ini)
GENERATED += $(OUT)/catalog_ru.c

$(OUT)/catalog_ru.c: src/text/catalog.awk $(PO_FILES)
	@mkdir -p $(@D)
	$(call say,PO) awk -v language=ru -f $^ >$@ </dev/null

.PHONY: po-missing

po-missing: ## print the entries that Russian lacks; FILES= narrows the search
	@sh src/text/po.sh missing $(or $(FILES),$(TRANSLATED))
