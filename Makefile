# `make help` lists the targets; docs/building.md has the details.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
MAINTAINER ?= Terrarium developers <terrarium@example.invalid>

ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, with no spaces in it)
endif

MAKEFLAGS += --no-builtin-rules
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif

.PHONY: all run link-demo test install uninstall deb test-deb
.PHONY: balance bench fuzz storm objects format lint art clean help needs FORCE
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

# ---- Files

sources_in = $(sort $(wildcard $(1:%=%/*.c) $(1:%=%/*/*.c)))
objects_of = $(1:%.c=$(BUILD)/obj/%.o)

LIBRARY_SOURCES := $(call sources_in,$(addprefix src/,platform base nav sim mind script content store runner))
WINDOW_SOURCES := $(filter-out src/app/main.c,$(call sources_in,src/link src/view src/sound src/ui src/app))
SUPPORT_SOURCES := $(call sources_in,tests/support)
TEST_SOURCES := $(sort $(wildcard tests/test_*.c))
BALANCE_SOURCES := $(call sources_in,tests/balance)
BENCH_SOURCES := $(call sources_in,tests/bench)
SOURCES := $(LIBRARY_SOURCES) $(WINDOW_SOURCES) $(wildcard src/app/main.c) \
           $(SUPPORT_SOURCES) $(TEST_SOURCES) $(BALANCE_SOURCES) $(BENCH_SOURCES) \
           $(wildcard tests/fuzz/main.c tests/link/journeys.c assets/examples/plug_in.c)
PUBLIC_HEADERS := $(sort $(wildcard include/terrarium/*.h))
HEADERS := $(PUBLIC_HEADERS) $(wildcard src/*/*.h src/*/*/*.h tests/*/*.h)

PROGRAM := $(BUILD)/terrarium
LIBRARY := $(BUILD)/libterrarium.a
# The same code with its private names showing, for the game and the tests.
ENGINE := $(BUILD)/libengine.a
WINDOW := $(BUILD)/libwindow.a
SUPPORT := $(BUILD)/libsupport.a
BALANCE := $(BUILD)/balance
BENCH := $(BUILD)/bench
FUZZER := $(BUILD)/fuzzer
JOURNEYS := $(BUILD)/journeys
PLUG_IN := $(BUILD)/plug_in
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
WINDOW_TESTS := $(filter $(foreach layer,link view sound ui app,$(BUILD)/tests/test_$(layer)_%),$(TEST_PROGRAMS))
# It feeds the fuzzer's corpus to every reader, and one of those is the link's.
WINDOW_TESTS += $(BUILD)/tests/test_store_save
BUILT := $(BUILD)/obj $(BUILD)/stamps $(PROGRAM) $(LIBRARY) $(ENGINE) $(WINDOW) $(SUPPORT) \
         $(BALANCE) $(BENCH) $(JOURNEYS) $(PLUG_IN) $(TEST_PROGRAMS) $(BUILD)/fuzz $(BUILD)/storm \
         $(BUILD)/*terrarium*_*_*.deb
TESTS = $(sort $(wildcard tests/*.sh)) $(TEST_PROGRAMS)

# ---- Flags

# pkg-config is asked on first use, inside a recipe, since `needs` may first have to install it.
once = $(eval $(1) := $$(2))$($(1))
pkg_config = $(call settings,PKG_CONFIG) .make/pkg-config.sh
# SDL2_mixer passes on the feature macros of the libraries behind it, which would clash with ours.
pkg_cflags = $(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE, \
             $(patsubst -I%,-isystem %,$(shell $(pkg_config) --cflags $(1) 2>/dev/null)))
pkg_libs = $(shell $(pkg_config) --libs $(1) 2>/dev/null)
pkg_first = $(firstword $(foreach name,$(1),$(shell $(pkg_config) --exists $(name) && echo $(name))))

LIBRARY_MODULES = $(call once,LIBRARY_MODULES,$(call pkg_first,lua5.4 lua-5.4 lua54 lua) \
                                              $(call pkg_first,stb) sqlite3 libzstd libutf8proc)
WINDOW_MODULES = sdl2 SDL2_ttf SDL2_mixer fontconfig libcjson libwebp libwebpmux libmosquitto

LIBRARY_CFLAGS = $(call once,LIBRARY_CFLAGS,$(call pkg_cflags,$(LIBRARY_MODULES)))
# SDL.h would bring in every vector instruction, which takes most of a file's time to compile.
WINDOW_CFLAGS = $(call once,WINDOW_CFLAGS,$(LIBRARY_CFLAGS) -DSDL_DISABLE_IMMINTRIN_H \
                                          $(call pkg_cflags,$(WINDOW_MODULES)))
TEST_CFLAGS = $(call once,TEST_CFLAGS,-Itests $(WINDOW_CFLAGS) $(call pkg_cflags,cmocka))
LIBRARY_LIBS = $(call once,LIBRARY_LIBS,$(call pkg_libs,$(LIBRARY_MODULES)) $(SYSTEM_LIBS))
WINDOW_LIBS = $(call once,WINDOW_LIBS,$(call pkg_libs,$(WINDOW_MODULES)) $(LIBRARY_LIBS))
TEST_LIBS = $(call once,TEST_LIBS,$(call pkg_libs,cmocka))

SYSTEM := $(shell uname -s 2>/dev/null)
SYSTEM_LIBS := -lm$(if $(filter Darwin,$(SYSTEM)), -liconv -lintl)
WARNINGS := -Wall -Wextra -Wconversion -Wshadow
# After CFLAGS, so that nothing overrides them: fused multiply-adds would change the world's hash.
REQUIRED := -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -pthread
# _XOPEN_SOURCE alone makes macOS hide its count of processors and its files' exact times.
REQUIRED += $(if $(filter Darwin,$(SYSTEM)),-D_DARWIN_C_SOURCE=)
COMPILE = $(CC) -Iinclude -Isrc $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(REQUIRED)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread

quote = '$(subst ','\'',$(1))'
# Hands the variables named to a script.
settings = $(foreach name,$(1),$(name)=$(call quote,$($(name))))
ifeq ($(V),1)
step =
else
step = @printf '  %-6s %s\n' $(1) $(call quote,$(2));
endif

# ---- Targets

all: $(PROGRAM) $(LIBRARY) ## build the game and libterrarium; installs nothing

run: $(PROGRAM) ## install what is missing, build and play; ARGS='...' goes to the game
	@$(PROGRAM) $(ARGS)

link-demo: $(PROGRAM) ## install what is missing, and open two linked jars; ARGS='...' goes to both
	@.make/link-demo.sh $(PROGRAM) $(ARGS)

test: $(PROGRAM) $(LIBRARY) $(if $(filter %/api.sh,$(TESTS)),$(PLUG_IN)) $(if $(filter tests/link%,$(TESTS)),$(JOURNEYS)) $(filter-out %.sh,$(TESTS)) ## install what is missing and test; TESTS='...' picks some
	@.make/run-tests.sh $(PROGRAM) $(TESTS)

VERSION = $(shell awk '$$2 ~ /_VERSION_(MAJOR|MINOR|PATCH)$$/ { printf "%s%s", dot, $$3; dot = "." }' \
                      include/terrarium/version.h)
PLACES = $(call settings,DESTDIR PREFIX BINDIR LIBDIR)
PRODUCT = $(call settings,PROGRAM LIBRARY LIBRARY_MODULES SYSTEM_LIBS VERSION)

install: $(PROGRAM) $(LIBRARY) ## copy the game, its manual and libterrarium to PREFIX
	$(call step,COPY,$(DESTDIR)$(PREFIX))$(PLACES) $(PRODUCT) .make/install.sh install game library

uninstall: ## remove them from PREFIX
	$(call step,REMOVE,$(DESTDIR)$(PREFIX))$(PLACES) .make/install.sh uninstall game library

deb: $(PROGRAM) $(LIBRARY) ## build the Debian packages terrarium and libterrarium-dev
	@$(PRODUCT) $(call settings,MAINTAINER PKG_CONFIG) .make/deb.sh $(BUILD)

test-deb: deb ## install what is missing, and check those packages with lintian, zsh and fish
	@VERSION=$(VERSION) .make/run-tests.sh $(PROGRAM) tests/package/deb.sh

balance: $(BALANCE) ## measure how the meadow lasts; ARGS='[FIRST_SEED LAST_SEED TICKS] [TRIAL]... [RULE=VALUE]...'
	@$(BALANCE) $(ARGS)

bench: $(PROGRAM) $(BENCH) $(JOURNEYS) ## install what is missing, and time what the manual gives figures for; ARGS='NAME...' picks some
	@tests/bench/run.sh $(BUILD) $(ARGS)

FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
               -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp \
               -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
fuzz: | needs ## fuzz the readers of saves, maps, species and messages; ARGS='SECONDS READER...'
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(BUILD)/fuzz/fuzzer
	@tests/fuzz/run.sh $(BUILD)/fuzz $(ARGS)

STORM_CFLAGS := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
storm: | needs ## pelt the window with random input under ASan; ARGS='GESTURES SEED...'
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/storm CFLAGS='$(STORM_CFLAGS)' $(BUILD)/storm/terrarium
	@tests/storm/run.sh $(BUILD)/storm/terrarium $(ARGS)

objects: $(call objects_of,$(SOURCES)) ## compile every source and test, and link nothing

format: | needs ## lay out the C files with clang-format
	$(call step,FORMAT,C files)clang-format -i $(SOURCES) $(HEADERS)

lint: lint-layers lint-circles lint-messages lint-format lint-shell lint-lua $(SOURCES:%=tidy/%) ## run every static check

art: $(patsubst assets/art/%.svg,sprite/%,$(wildcard assets/art/*.svg)) ## render the sprites from their SVGs

# A folder of the user's choosing may hold other things.
clean: ## remove what was built
	$(call step,CLEAN,$(BUILD))rm -rf $(if $(filter-out build,$(BUILD)),$(BUILT),build)

help: ## show this list
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' Makefile | \
	    while read -r name text; do printf '  make %-9s %s\n' "$$name" "$$text"; done
	@echo 'Variables: BUILD=folder, V=1, JOBS, CC, CFLAGS, CPPFLAGS, LDFLAGS, LDLIBS, PREFIX, DESTDIR'

# ---- What the goals need from the system

goal = $(filter $(1),$(or $(MAKECMDGOALS),all))
NEEDS := $(if $(call goal,run link-demo test test-deb bench),--install) \
         $(if $(filter-out art format,$(call goal,%)),library) \
         $(if $(call goal,all run link-demo test install deb test-deb bench objects lint lint-circles tidy/% $(PROGRAM) $(WINDOW_TESTS)),window) \
         $(if $(call goal,all run link-demo test install bench),fonts) \
         $(if $(call goal,test balance bench objects lint tidy/% $(BALANCE) $(BENCH) $(TEST_PROGRAMS)),unit) \
         $(if $(call goal,test bench),end-to-end) \
         $(if $(call goal,test bench link-demo),broker) \
         $(if $(call goal,test),c++) \
         $(if $(call goal,deb test-deb),deb) \
         $(if $(call goal,test-deb),test-deb) \
         $(if $(call goal,bench),bench) \
         $(if $(call goal,format lint lint-format),format) \
         $(if $(call goal,lint lint-messages lint-shell lint-lua tidy/%),lint) \
         $(if $(call goal,fuzz),window unit fuzz) \
         $(if $(call goal,storm),window fonts end-to-end) \
         $(if $(call goal,art),art)

needs:
	@$(call settings,CC CXX CPPFLAGS PKG_CONFIG OBJCOPY) .make/needs.sh $(NEEDS)

# ---- Compiling and linking

# A stamp holds a piece of text and is touched only when that changes, so that a change of
# flags, or a deleted source, rebuilds what it affects.
$(BUILD)/stamps/%: FORCE | needs
	@mkdir -p $(@D); text=$(call quote,$(STAMP_$*)); \
	    [ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" >$@

STAMP_compile = $(COMPILE) $(WINDOW_CFLAGS)
STAMP_link = $(LINK) $(WINDOW_LIBS) $(LDLIBS)
STAMP_library = library $(LIBRARY_SOURCES)
STAMP_window = window $(WINDOW_SOURCES)
STAMP_support = support $(SUPPORT_SOURCES)

cflags_for = $(if $(filter tests/%,$(1)),$(TEST_CFLAGS), \
             $(if $(filter $(LIBRARY_SOURCES),$(1)),$(LIBRARY_CFLAGS),$(WINDOW_CFLAGS)))

$(call objects_of,$(sort $(SOURCES) src/app/main.c)): $(BUILD)/obj/%.o: %.c $(BUILD)/stamps/compile
	@mkdir -p $(@D)
	$(call step,CC,$<)$(COMPILE) $(strip $(call cflags_for,$<)) -MD -MP -c $< -o $@

# Where stb is a library, as on Debian, these are empty. Elsewhere they hold its implementation.
STB_OBJECTS := $(BUILD)/obj/stb_image.o $(BUILD)/obj/stb_image_write.o
$(STB_OBJECTS): $(BUILD)/obj/%.o: $(BUILD)/stamps/compile $(BUILD)/stamps/link
	@mkdir -p $(@D)
	$(call step,CC,$*)$(COMPILE) $(LIBRARY_CFLAGS) -w -x c -c /dev/null -o $@ \
	    $(if $(filter -lstb,$(LIBRARY_LIBS)),,-include $*.h \
	         -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION)

$(ENGINE): $(call objects_of,$(LIBRARY_SOURCES)) $(STB_OBJECTS) $(BUILD)/stamps/library
$(WINDOW): $(call objects_of,$(WINDOW_SOURCES)) $(BUILD)/stamps/window
$(SUPPORT): $(call objects_of,$(SUPPORT_SOURCES)) $(BUILD)/stamps/support
$(LIBRARY): $(BUILD)/obj/terrarium.o
$(ENGINE) $(LIBRARY) $(WINDOW) $(SUPPORT):
	$(call step,AR,$@)rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)

$(BUILD)/obj/terrarium.o: $(ENGINE) $(PUBLIC_HEADERS) .make/seal.sh
	$(call step,SEAL,$@)$(call settings,CC CFLAGS OBJCOPY SYSTEM) .make/seal.sh $@ $< $(PUBLIC_HEADERS)

$(PROGRAM): $(BUILD)/obj/src/app/main.o $(WINDOW) $(ENGINE) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) $(filter %.o %.a,$^) $(WINDOW_LIBS) $(LDLIBS) -o $@

$(BALANCE): $(call objects_of,$(BALANCE_SOURCES)) $(SUPPORT) $(ENGINE) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) $(filter %.o %.a,$^) $(LIBRARY_LIBS) $(LDLIBS) -o $@

$(BENCH): $(call objects_of,$(BENCH_SOURCES)) $(SUPPORT) $(ENGINE) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) $(filter %.o %.a,$^) $(TEST_LIBS) $(LIBRARY_LIBS) $(LDLIBS) -o $@

$(JOURNEYS): $(BUILD)/obj/tests/link/journeys.o $(ENGINE) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) $(filter %.o %.a,$^) $(LIBRARY_LIBS) $(LDLIBS) -o $@

# With the public headers alone, as anyone's program would be.
$(PLUG_IN): assets/examples/plug_in.c $(LIBRARY) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) -Iinclude $(CPPFLAGS) $< $(LIBRARY) $(LIBRARY_LIBS) $(LDLIBS) -o $@

$(FUZZER): $(BUILD)/obj/tests/fuzz/main.o $(call objects_of,$(call sources_in,src/link)) $(SUPPORT) $(ENGINE) $(BUILD)/stamps/link
	$(call step,LINK,$@)$(LINK) -fsanitize=fuzzer $(filter %.o %.a,$^) $(TEST_LIBS) $(WINDOW_LIBS) $(LDLIBS) -o $@

$(WINDOW_TESTS): $(WINDOW)
$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(ENGINE) $(BUILD)/stamps/link
	@mkdir -p $(@D)
	$(call step,LINK,$@)$(LINK) $< $(SUPPORT) $(filter $(WINDOW),$^) $(ENGINE) $(TEST_LIBS) \
	    $(if $(filter $(WINDOW),$^),$(WINDOW_LIBS),$(LIBRARY_LIBS)) $(LDLIBS) -o $@

-include $(wildcard $(SOURCES:%.c=$(BUILD)/obj/%.d))

# ---- Static checks and art

.PHONY: lint-layers lint-circles lint-messages lint-format lint-shell lint-lua

lint-layers:
	$(call step,LINT,layers).make/check-layers.sh

lint-circles: $(call objects_of,$(LIBRARY_SOURCES) $(WINDOW_SOURCES) src/app/main.c)
	$(call step,LINT,circles).make/check-circles.sh $^

lint-messages: | needs
	$(call step,LINT,messages).make/check-messages.sh $(BUILD)/terrarium.pot $(filter src/%,$(SOURCES) $(HEADERS))

lint-format: | needs
	$(call step,LINT,format)clang-format --dry-run --Werror $(SOURCES) $(HEADERS)

lint-shell: | needs
	$(call step,LINT,shell)shellcheck -x .ci/run $(wildcard .make/*.sh tests/*.sh tests/*/*.sh assets/*/*.bash)

lint-lua: | needs
	$(call step,LINT,lua)luacheck --quiet --no-color .

# The analyzer gives up on a function after so many states. Its default would add minutes to CI.
ANALYZER_STATES ?= 40000

tidy/%: % FORCE | needs
	$(call step,TIDY,$<)clang-tidy --quiet $< -- -Iinclude -Isrc $(CPPFLAGS) $(REQUIRED) \
	    -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STATES) \
	    -fno-caret-diagnostics $(strip $(call cflags_for,$<))

sprite/%: assets/art/%.svg FORCE | needs
	@mkdir -p assets/sprites
	$(call step,SVG,$<)rsvg-convert --output assets/sprites/$*.png $<
