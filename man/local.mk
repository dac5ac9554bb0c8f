man_MANS = man/gridgames.6 man/gridgames.ini.5 man/gridgames-protocol.7
dist_man_MANS = man/ttt.6
EXTRA_DIST += $(man_MANS:=.in)
CLEANFILES += $(man_MANS)

$(man_MANS): $(man_MANS:=.in) Makefile
	$(AM_V_GEN)$(MKDIR_P) man && $(substitute) $(srcdir)/$@.in >$@
