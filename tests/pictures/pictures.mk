.PHONY: pictures

pictures: $(PROGRAM) $(HOST_PROGRAM) ## photograph the program in an xterm, for the README
	@sh src/build/packages.sh install pictures
	@sh tests/pictures/pictures.sh $(abspath $(PROGRAM) $(HOST_PROGRAM)) man/pictures
