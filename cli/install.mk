# The C libraries as other programs see them, and `make install`.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
MANDIR ?= $(PREFIX)/share/man
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/.*define VUEC_VERSION "\(.*\)"/\1/p' api/vuec.h)
SONAME := libvuec.so.$(firstword $(subst ., ,$(VERSION)))

# Without this flag gcc would keep its own intermediate code, which no other compiler can link.
MACHINE_CODE = $(if $(findstring clang,$(shell $(CC) --version)),,-flinker-output=nolto-rel)

# As one object, the library can hide its inner names from static linking too.
$(BUILD)/lib/vuec.o: $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(OPTIMIZE) $(CFLAGS) $(MACHINE_CODE) -r -nostdlib $^ -o $@
	$(OBJCOPY) --localize-hidden --strip-debug $@

$(BUILD)/lib/libvuec.a: $(BUILD)/lib/vuec.o
	rm -f $@
	$(AR) rcs $@ $<

$(BUILD)/lib/libvuec.so: $(BUILD)/lib/vuec.o
	$(LINK) -shared -Wl,-soname,$(SONAME) $< -lutf8proc -lm -o $@
	ln -sf libvuec.so $(@D)/$(SONAME)

.PHONY: libraries install uninstall
libraries: $(BUILD)/lib/libvuec.a $(BUILD)/lib/libvuec.so
all: libraries

install: $(BUILD)/vuec $(BUILD)/vuec.1 libraries
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(INCLUDEDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig' \
	    '$(DESTDIR)$(MANDIR)/man1'
	install -m 755 $(BUILD)/vuec '$(DESTDIR)$(BINDIR)'
	install -m 644 $(BUILD)/vuec.1 '$(DESTDIR)$(MANDIR)/man1'
	install -m 644 api/vuec.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(BUILD)/lib/libvuec.a '$(DESTDIR)$(LIBDIR)'
	install -m 755 $(BUILD)/lib/libvuec.so '$(DESTDIR)$(LIBDIR)/libvuec.so.$(VERSION)'
	ln -sf libvuec.so.$(VERSION) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libvuec.so'
	printf '%s\n' 'prefix=$(PREFIX)' 'includedir=$(INCLUDEDIR)' 'libdir=$(LIBDIR)' '' \
	    'Name: vuec' 'Description: A Vue 2 and Vue 3 template compiler' 'Version: $(VERSION)' \
	    'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -lvuec' 'Libs.private: -lutf8proc -lm' \
	    > '$(DESTDIR)$(LIBDIR)/pkgconfig/vuec.pc'
	chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/vuec.pc'
	@# Programs find a new library in the system's folders only once the loader's cache has it.
	@[ -n '$(DESTDIR)' ] || [ '$(PREFIX)' != /usr/local ] || ldconfig 2>/dev/null || true

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/vuec' '$(DESTDIR)$(MANDIR)/man1/vuec.1' \
	    '$(DESTDIR)$(INCLUDEDIR)/vuec.h' '$(DESTDIR)$(LIBDIR)/pkgconfig/vuec.pc' \
	    $(foreach name,libvuec.a libvuec.so $(SONAME) libvuec.so.$(VERSION), \
	        '$(DESTDIR)$(LIBDIR)/$(name)')
