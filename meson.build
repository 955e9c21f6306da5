project('perfsleuth', 'c', 'cpp',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'cpp_std=c++17', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

for_windows = host_machine.system() == 'windows'
app_id = 'org.perfsleuth.Perfsleuth'
pkgdatadir = get_option('datadir') / 'perfsleuth'

add_project_arguments(
  '-DGETTEXT_PACKAGE="perfsleuth"',
  '-DG_LOG_DOMAIN="perfsleuth"',
  '-DPS_APP_ID="@0@"'.format(app_id),
  '-DPS_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-D_FILE_OFFSET_BITS=64',
  # Fused multiply-add would make results depend on the processor.
  '-ffp-contract=off',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: ['c', 'cpp'],
)

# In tests too, where a missing include would cut a pointer short.
add_project_arguments('-Werror=implicit-function-declaration', language: 'c')

source_args = cc.get_supported_arguments(
  '-Wdouble-promotion',
  '-Wduplicated-cond',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wlogical-op',
  '-Wmissing-prototypes',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)
# mingw's isnan() and isfinite() are macros that narrow their argument in branches never taken.
if not for_windows
  source_args += cc.get_supported_arguments('-Wfloat-conversion')
endif
source_options = ['werror=@0@'.format(get_option('strict'))]

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: ['c', 'cpp'])
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: ['c', 'cpp'])
endif

engine_deps = [cc.find_library('m', required: false), dependency('threads')]
foreach name, version : {
  'gio-2.0': '>= 2.74',
  'json-glib-1.0': '>= 1.6',
  'libarchive': '>= 3.6',
  'libcurl': '>= 7.85',
  'libfwnt': '>= 20181227',
  'libxml-2.0': '>= 2.9',
  'pangocairo': '>= 1.50',
  'uchardet': '>= 0.0.7',
}
  engine_deps += dependency(name, version: version, include_type: 'system')
endforeach

if for_windows
  add_project_arguments('-D_WIN32_WINNT=0x0A00', '-DUNICODE', language: ['c', 'cpp'])
  # The stack is as large as on Linux, for which the limits on nesting were chosen.
  add_project_link_arguments('-Wl,--stack,8388608', language: ['c', 'cpp'])
  engine_deps += [cc.find_library('intl'), cc.find_library('ole32'), cc.find_library('uuid')]
endif

if get_option('gui')
  gui_deps = [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
    dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system'),
    declare_dependency(compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
      '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    ]),
  ]
endif

# Each folder appends to these lists.
engine_sources = []
cli_sources = []
app_sources = []

install_subdir('samples', install_dir: pkgdatadir)
subdir('data')
subdir('po')
subdir('thresholds')
subdir('icons')
subdir('ui')
subdir('packaging')
subdir('src')

# Tells programs that run from the build folder where their data is. Under Wine, / is Z:.
drive = for_windows and meson.is_cross_build() ? 'Z:' : ''
configure_file(
  input: 'src/base/uninstalled.ini.in',
  output: 'uninstalled.ini',
  configuration: {
    'SOURCE_DIR': drive + meson.project_source_root(),
    'BUILD_DIR': drive + meson.project_build_root(),
  },
)

# ThreadSanitizer must be told of GLib's locks in every program, since tests run the command line.
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach name : ['g_mutex_lock', 'g_mutex_unlock', 'g_cond_wait', 'g_once_init_enter',
                  'g_once_init_leave', 'g_atomic_rc_box_release_full']
    wraps += '-Wl,--wrap=' + name
  endforeach
  engine_dep = declare_dependency(
    link_whole: static_library('shim', 'tests/support/tsan-glib.c', dependencies: engine_deps),
    link_args: wraps,
    dependencies: engine_dep,
  )
endif

cli = executable('perfsleuth-cli', cli_sources, cli_resources,
  c_args: source_args,
  dependencies: engine_dep,
  override_options: source_options,
  install: true,
)

programs = [cli]

if get_option('gui')
  app = executable('perfsleuth', 'src/app/main.c', app_resources,
    c_args: source_args,
    dependencies: app_dep,
    override_options: source_options,
    win_subsystem: 'windows',
    install: true,
  )
  programs += [app, app_manual, desktop_entry, metainfo]
endif

# All that is needed to run or install, and none of the tests.
alias_target('programs', programs, translations)

if get_option('tests')
  subdir('tests')
endif
