.PHONY: pictures

pictures: $(PROGRAM) $(HOST_PROGRAM) ## make the README's pictures and its animation, in an xterm
	@sh src/build/packages.sh install pictures
	@sh tests/pictures/pictures.sh $(abspath $(PROGRAM) $(HOST_PROGRAM)) man/pictures
