exampledir = $(docdir)/examples
dist_example_SCRIPTS = docs/examples/bot.sh docs/examples/bot.py docs/examples/battleship.py \
	docs/examples/gomocup.py docs/examples/gtp.py docs/examples/learner.py \
	docs/examples/tictactoe.py
dist_example_DATA = docs/examples/Bot.java docs/examples/bot.c docs/examples/bot.js \
	docs/examples/greedy.c

templatedir = $(docdir)/template
dist_template_DATA = docs/template/Makefile docs/template/game.c docs/template/presets.ini
template_podir = $(templatedir)/po
dist_template_po_DATA = docs/template/po/de.po
