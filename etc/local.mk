EXTRA_DIST += etc/gridgames.ini
installed_ini = $(DESTDIR)$(sysconfdir)/gridgames.ini

# An edited configuration is neither overwritten nor removed.
install-data-local: check-directories
	$(MKDIR_P) '$(DESTDIR)$(sysconfdir)'
	if test -e '$(installed_ini)' || test -h '$(installed_ini)'; then \
	  echo 'Keeping $(installed_ini)'; \
	else \
	  $(INSTALL_DATA) $(srcdir)/etc/gridgames.ini '$(installed_ini)'; \
	fi

.PHONY: uninstall-ini
uninstall-ini:
	if cmp -s $(srcdir)/etc/gridgames.ini '$(installed_ini)'; then rm -f '$(installed_ini)'; fi

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = etc/gridgames.pc
EXTRA_DIST += etc/gridgames.pc.in
CLEANFILES += etc/gridgames.pc
etc/gridgames.pc: etc/gridgames.pc.in src/directories.h Makefile
	$(AM_V_GEN)$(MKDIR_P) etc && $(substitute) $(srcdir)/$@.in >$@

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = etc/completions/gridgames
if WITH_TTT
dist_completion_DATA += etc/completions/ttt
endif
