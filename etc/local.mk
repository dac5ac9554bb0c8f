EXTRA_DIST += etc/gridgames.ini
installed_ini = $(DESTDIR)$(sysconfdir)/gridgames.ini

# An edited configuration is neither overwritten nor removed.
.PHONY: install-ini uninstall-ini
install-ini: check-directories
	$(MKDIR_P) '$(DESTDIR)$(sysconfdir)'
	if test -e '$(installed_ini)' || test -h '$(installed_ini)'; then \
	  echo 'Keeping $(installed_ini)'; \
	else \
	  $(INSTALL_DATA) $(srcdir)/etc/gridgames.ini '$(installed_ini)'; \
	fi

uninstall-ini: check-directories
	if cmp -s $(srcdir)/etc/gridgames.ini '$(installed_ini)'; then rm -f '$(installed_ini)'; fi

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = etc/gridgames.pc

completiondir = $(datadir)/bash-completion/completions
noinst_DATA = etc/completions/gridgames etc/completions/ttt

filled_in = $(pkgconfig_DATA) $(noinst_DATA)
EXTRA_DIST += $(filled_in:=.in)
CLEANFILES += $(filled_in)
$(filled_in): $(filled_in:=.in) src/directories.h Makefile
	$(AM_V_GEN)$(MKDIR_P) etc/completions && $(substitute) $(srcdir)/$@.in >$@

# Bash finds a completion by the name of its command, so the two are renamed alike.
installed_completion = "$(DESTDIR)$(completiondir)/$$(echo $$command | $(rename))"

.PHONY: install-completions uninstall-completions
install-completions: $(noinst_DATA) check-directories
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	for command in gridgames $(bin_SCRIPTS); do \
	  $(INSTALL_DATA) etc/completions/$$command $(installed_completion) || exit; \
	done

uninstall-completions: check-directories
	for command in gridgames $(bin_SCRIPTS); do rm -f $(installed_completion); done
