# Two names that libgame also defines, kept apart until they are renamed.
$(OUT)/src/ui/units/%.o: PART_FLAGS = -Dunits_tick=units_screen_tick
$(OUT)/src/text/hexed/%.o: PART_FLAGS = -Dhexed_look=hexed_words_look
$(call objects,$(wildcard src/ui/units/*.c src/text/hexed/*.c)): src/cli/clashes.mk
