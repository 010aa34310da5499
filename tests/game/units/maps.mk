.PHONY: check-maps need-maps

need-maps:
	@test -d '$(MAPS)' || { echo 'Name the folder of Moving AI maps: MAPS=DIR' >&2; exit 1; }

check-maps: $(PROGRAM) need-maps ## check paths and gathering on the Moving AI maps in MAPS=DIR
	@sh tests/game/units/maps.sh $(PROGRAM) '$(MAPS)'
