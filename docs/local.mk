exampledir = $(docdir)/examples
dist_example_DATA = docs/examples/Bot.java docs/examples/battleship.py docs/examples/bot.c \
	docs/examples/bot.js docs/examples/bot.py docs/examples/bot.sh docs/examples/gomocup.py \
	docs/examples/greedy.c docs/examples/gtp.py docs/examples/learner.py docs/examples/tictactoe.py

# They are not listed as scripts, which --program-prefix would rename.
.PHONY: mark-example-scripts
mark-example-scripts:
	chmod 755 '$(DESTDIR)$(exampledir)'/*.py '$(DESTDIR)$(exampledir)'/*.sh

templatedir = $(docdir)/template
dist_template_DATA = docs/template/Makefile docs/template/game.c docs/template/presets.ini
template_podir = $(templatedir)/po
dist_template_po_DATA = docs/template/po/de.po
