AC_PREREQ([2.69])
AC_INIT([gridgames], [1.2.0])
AC_CONFIG_SRCDIR([src/gridgames.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl The configuration belongs in /etc, unless the package goes under a prefix of its own. Since
dnl "make install prefix=DIR" can give it one, Makefile.am works out etc_prefix.
AS_IF([test "$prefix" = NONE], [default_prefix=$ac_default_prefix], [default_prefix=/usr])
AC_SUBST([default_prefix])
dnl A sysconfdir from the command line or from config.site stands.
AS_CASE([$ac_configure_args], [*sysconf*], [],
  [test "$sysconfdir" != '${prefix}/etc' || sysconfdir='${etc_prefix}/etc'])
AC_SUBST([plugindir], ['${libdir}/gridgames'])

dnl A reference to another directory, such as ${prefix}, is checked as that one.
for gg_name in prefix exec_prefix bindir libdir includedir datarootdir datadir sysconfdir localedir \
    mandir docdir; do
  eval "gg_value=\$$gg_name"
  gg_value=`printf '%s\n' "$gg_value" | sed 's/\$[[{(]][[A-Za-z_]]*[[})]]//g'`
  $SHELL "$srcdir/build-aux/check-directories" "$gg_name=$gg_value" ||
    AC_MSG_ERROR([cannot install there])
done

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AC_PROG_AWK
AC_PROG_SED
: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
LT_INIT([disable-static dlopen])
AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_REQUIRE_VERSION([0.19.6])
AM_CONDITIONAL([WITHOUT_NLS], [test "$USE_NLS" != yes])
AM_ICONV
AS_IF([test "$am_cv_func_iconv" != yes], [AC_MSG_ERROR([iconv is missing; install libiconv])])

AC_CHECK_HEADERS([sys/random.h])
AC_CHECK_MEMBER([struct stat.st_mtim], [],
  [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS has for it.])], [#include <sys/stat.h>])
AC_CHECK_FUNCS([closefrom prctl])

dnl GG_LIBRARY(VARIABLE, LIBRARY, FUNCTION, HEADERS, DEBIAN-PACKAGE, FEDORA-PACKAGE)
dnl Sets VARIABLE_LIBS, or notes the package, so that all that is missing is named at once.
AC_DEFUN([GG_LIBRARY], [
  gg_found=no
  AC_CHECK_HEADERS([$4], [gg_found=yes])
  AC_CHECK_LIB([$2], [$3], [AC_SUBST([$1_LIBS], [-l$2])], [gg_found=no])
  AS_IF([test $gg_found = no], [gg_debian="$gg_debian $5" gg_fedora="$gg_fedora $6"])])

GG_LIBRARY([LTDL], [ltdl], [lt_dlopen], [ltdl.h], [libltdl-dev], [libtool-ltdl-devel])
GG_LIBRARY([INIPARSER], [iniparser], [iniparser_load], [iniparser/iniparser.h iniparser.h],
  [libiniparser-dev], [iniparser-devel])
GG_LIBRARY([JANSSON], [jansson], [json_sprintf], [jansson.h],
  [libjansson-dev], [jansson-devel])
GG_LIBRARY([UNISTRING], [unistring], [u8_grapheme_breaks], [unigbrk.h],
  [libunistring-dev], [libunistring-devel])
AS_IF([test -n "$gg_debian"], [AC_MSG_ERROR([libraries are missing. Install them with
  apt-get install$gg_debian   (Debian, Ubuntu)
  dnf install$gg_fedora   (Fedora)])])
gg_libs=$LIBS LIBS="$INIPARSER_LIBS $LIBS"
AC_CHECK_FUNCS([iniparser_load_file])
LIBS=$gg_libs
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

AC_ARG_WITH([curses], [AS_HELP_STRING([--without-curses], [leave out the full-screen display])])
have_curses=no
AS_IF([test "$with_curses" != no],
  [PKG_CHECK_MODULES([CURSES], [ncursesw], [have_curses=yes],
    [AS_IF([test "$with_curses" = yes],
      [AC_MSG_ERROR([--with-curses needs the packages libncurses-dev and pkg-config])],
      [AC_MSG_WARN([without the packages libncurses-dev and pkg-config, there is no full screen])])])])
AS_IF([test $have_curses = yes], [
  AC_DEFINE([HAVE_CURSES], [1], [Build the full-screen display.])
  gg_libs=$LIBS LIBS="$CURSES_LIBS $LIBS"
  AC_CHECK_FUNCS([init_extended_pair])
  LIBS=$gg_libs])
AM_CONDITIONAL([HAVE_CURSES], [test $have_curses = yes])
dnl Its feature macros would clash with ours.
CURSES_CFLAGS=`echo " $CURSES_CFLAGS" | $SED 's/ -D_[[A-Z_]]*SOURCE[[=0-9]]*//g'`

AC_ARG_WITH([gnutls], [AS_HELP_STRING([--without-gnutls], [leave out "host" and "join"])])
have_gnutls=no
AS_IF([test "$with_gnutls" != no],
  [PKG_CHECK_MODULES([GNUTLS], [gnutls >= 3.6.5], [have_gnutls=yes],
    [AS_IF([test "$with_gnutls" = yes],
      [AC_MSG_ERROR([--with-gnutls needs the packages libgnutls28-dev and pkg-config])],
      [AC_MSG_WARN([without the packages libgnutls28-dev and pkg-config, nobody can host or join])])])])
AM_CONDITIONAL([HAVE_GNUTLS], [test $have_gnutls = yes])
AC_DEFINE_UNQUOTED([BUILT_WITH_GNUTLS], [$(test $have_gnutls = yes && echo 1 || echo 0)],
  [Whether tls.module is built.])

dnl Older versions of libmicrohttpd misjudge the size of a request.
AC_ARG_WITH([web], [AS_HELP_STRING([--without-web], [leave out "host --web"])])
have_web=no
AS_IF([test "$with_web" != no],
  [PKG_CHECK_MODULES([WEB], [libmicrohttpd >= 0.9.75 libqrencode >= 3.4], [have_web=yes],
    [AS_IF([test "$with_web" = yes],
      [AC_MSG_ERROR([--with-web needs the packages libmicrohttpd-dev (0.9.75 or later), libqrencode-dev and pkg-config])],
      [AC_MSG_WARN([without the packages libmicrohttpd-dev (0.9.75 or later), libqrencode-dev and pkg-config, nobody can join from a browser])])])])
AM_CONDITIONAL([HAVE_WEB], [test $have_web = yes])
AC_DEFINE_UNQUOTED([BUILT_WITH_WEB], [$(test $have_web = yes && echo 1 || echo 0)],
  [Whether web.module is built.])

AC_ARG_WITH([zip], [AS_HELP_STRING([--without-zip], [leave out reading hand-ins from zip files])])
have_zip=no
AS_IF([test "$with_zip" != no],
  [PKG_CHECK_MODULES([ZIP], [libarchive >= 3.3], [have_zip=yes],
    [AS_IF([test "$with_zip" = yes],
      [AC_MSG_ERROR([--with-zip needs the packages libarchive-dev and pkg-config])],
      [AC_MSG_WARN([without the packages libarchive-dev and pkg-config, hand-ins must be unpacked first])])])])
AM_CONDITIONAL([HAVE_ZIP], [test $have_zip = yes])
AC_DEFINE_UNQUOTED([BUILT_WITH_ZIP], [$(test $have_zip = yes && echo 1 || echo 0)],
  [Whether zip.module is built.])

AC_ARG_WITH([sandbox], [AS_HELP_STRING([--without-sandbox], [leave out the sandbox for bots])])
have_sandbox=no
AS_IF([test "$with_sandbox" != no],
  [PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.4], [have_sandbox=yes],
    [AS_IF([test "$with_sandbox" = yes],
      [AC_MSG_ERROR([--with-sandbox needs the packages libseccomp-dev and pkg-config])],
      [AC_MSG_WARN([without Linux and the packages libseccomp-dev and pkg-config, there is no sandbox])])])])
AM_CONDITIONAL([HAVE_SANDBOX], [test $have_sandbox = yes])

AC_ARG_ENABLE([ttt], [AS_HELP_STRING([--disable-ttt], [do not install the short command ttt])])
AM_CONDITIONAL([WITH_TTT], [test "$enable_ttt" != no])

dnl Only the tests need these.
PKG_CHECK_MODULES([CHECK], [check >= 0.10], [have_check=yes],
  [have_check=no
   AC_MSG_WARN([without Check (packages check and pkg-config), "make check" skips the unit tests; see ./bootstrap --test-deps])])
AM_CONDITIONAL([HAVE_CHECK], [test $have_check = yes])
AC_CHECK_PROGS([PYTEST], [pytest-3 pytest])
AS_IF([test -z "$PYTEST"],
  [AC_MSG_WARN([without pytest (package python3-pytest), "make check" skips the end-to-end tests; see ./bootstrap --test-deps])])
AM_CONDITIONAL([HAVE_PYTEST], [test -n "$PYTEST"])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wwrite-strings -Wvla"
WARNING_CFLAGS="$WARNING_CFLAGS -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wundef"
WARNING_CFLAGS="$WARNING_CFLAGS -Wno-missing-field-initializers"
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
