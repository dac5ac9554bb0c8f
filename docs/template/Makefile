# Builds a game for gridgames. See gridgames-plugin(3).
#
#   make             builds the folder that is the plugin
#   make play        plays it from here; GAME= names a preset
#   make check       tests it, and each preset, against the rules for plugins
#   make train       lets the computer learn it, and each preset, for MINUTES each
#   make install     copies the folder among your plugins; "make uninstall" removes it again
#   make translate   starts po/$(TO).po, or adds the game's new texts to it

# The game's name on the command line: one word. Change it here, and nowhere else.
NAME = mygame

GAME = $(NAME)
MINUTES = 0.5
TO = de
PLUGINDIR = $${XDG_DATA_HOME:-$$HOME/.local/share}/gridgames/plugins

CFLAGS = -O2 -g -Wall -Wextra -Wno-missing-field-initializers
INCLUDES = $$(pkg-config --cflags gridgames 2>/dev/null) \
	-I"$$(dirname "$$(command -v $(PROGRAM))")/../include"
PROGRAM = gridgames
GRIDGAMES = $(PROGRAM) --plugin-dir .
# The game, and the presets in its INI file.
GAMES = $$( (echo $(NAME); sed -n 's/^ *\[game  *\([^] ]*\) *\].*/\1/p' $(NAME)/$(NAME).ini) | sort -u)

all: name $(NAME)/$(NAME).so $(NAME)/$(NAME).ini catalogs

name:
	@case '$(NAME)' in ('' | -* | *[!A-Za-z0-9_-]*) \
	  echo 'NAME cannot be "$(NAME)": it takes letters, digits, - and _.' >&2; exit 1 ;; \
	  (ai | keyboard | pipe | random) echo 'NAME cannot be $(NAME), which is a player.' >&2; exit 1 ;; \
	esac

$(NAME)/$(NAME).so: game.c Makefile
	@mkdir -p $(NAME)
	$(CC) $(INCLUDES) -DNAME='"$(NAME)"' $(CPPFLAGS) $(CFLAGS) -shared -fPIC game.c -o $@ $(LDFLAGS)

$(NAME)/$(NAME).ini: presets.ini Makefile
	@mkdir -p $(NAME)
	sed 's/@NAME@/$(NAME)/g' presets.ini >$@

# Some editors put a byte order mark first, which msgfmt would refuse.
catalogs: name
	@rm -rf '$(NAME)/locale'
	@for po in po/*.po; do \
	  test -f "$$po" || continue; \
	  command -v msgfmt >/dev/null || { echo "Without gettext, $$po is left out."; continue; }; \
	  folder=$(NAME)/locale/$$(basename "$$po" .po)/LC_MESSAGES; \
	  mkdir -p "$$folder" && LC_ALL=C sed '1s/^[^ -~]*//' "$$po" | \
	    msgfmt --check-format - -o "$$folder/$(NAME).mo" || { echo "That is in $$po."; exit 1; }; \
	done

play: all
	@$(GRIDGAMES) play $(GAME)

check: all
	@for game in $(GAMES); do $(GRIDGAMES) check $$game || exit; done

train: all
	@mkdir -p $(NAME)/learned
	@for game in $(GAMES); do \
	  echo "$$game:"; \
	  $(GRIDGAMES) train $$game --minutes $(MINUTES) --size 1000 --output $(NAME)/learned || exit; \
	done

# The old NAME.so is removed and not overwritten, since a game in play may be using it.
install: all
	@to="$(DESTDIR)$(PLUGINDIR)" && mkdir -p "$$to" && rm -f "$$to/$(NAME)/$(NAME).so" && \
	  cp -R $(NAME) "$$to" && rm -f "$$to/$(NAME)"/learned/*.learned.* && \
	  echo "Installed as $$to/$(NAME). Play it with: $(PROGRAM) play $(NAME)"
	@LC_ALL=C $(PROGRAM) list 2>/dev/null | grep '^$(NAME) .* hides' || :

uninstall: name
	rm -rf "$(DESTDIR)$(PLUGINDIR)/$(NAME)"

translate:
	@mkdir -p po
	xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --no-location game.c -o - | \
	  sed 's/charset=CHARSET/charset=UTF-8/' >po/texts.pot
	test -f po/$(TO).po || msginit --no-translator -l $(TO).UTF-8 -i po/texts.pot -o po/$(TO).po
	msgmerge --quiet --no-fuzzy-matching --update --backup=none po/$(TO).po po/texts.pot
	@rm po/texts.pot && echo "Now fill in each empty msgstr in po/$(TO).po."

# What has been learned stays.
clean: name
	rm -rf $(NAME)/$(NAME).so $(NAME)/$(NAME).ini $(NAME)/locale

.PHONY: all name catalogs play check train install uninstall translate clean
