# Each folder appends to these. A test, benchmark or fuzz target is one C file, named as its program.
support_sources = []
engine_tests = []
gui_tests = []
tools = []
benchmarks = []
gui_benchmarks = []
fuzz_targets = []

foreach folder : [
  'support', 'synth', 'base', 'input', 'log', 'readers', 'script', 'threshold', 'library',
  'knowledge', 'analysis', 'diagnosis', 'narrative', 'chart', 'document', 'report',
  'job', 'cli', 'accuracy', 'gui', 'bench', 'fuzz',
]
  subdir(folder)
endforeach

fs = import('fs')

# With the default of 256 MiB, much of the tests' time goes into clearing fresh pages.
asan_options = 'quarantine_size_mb=32'

test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'GTK_A11Y': 'none',
  'GSK_RENDERER': 'cairo',
  'LC_ALL': 'C.UTF-8',
  'ASAN_OPTIONS': asan_options,
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
})

support = static_library('support', support_sources, dependencies: engine_dep)
support_dep = declare_dependency(link_with: support, dependencies: engine_dep, include_directories: '.')

# AddressSanitizer needs some of GLib's functions wrapped; the file says why.
if get_option('b_sanitize') == 'address,undefined'
  support_dep = declare_dependency(
    link_whole: static_library('shim', 'support/asan-glib.c', dependencies: engine_deps),
    link_args: ['-Wl,--wrap=g_test_add_func', '-Wl,--wrap=g_test_add_data_func'],
    dependencies: support_dep,
  )
endif

foreach source : engine_tests
  program = executable(fs.stem(source), source, dependencies: support_dep)
  test(fs.stem(source), program, env: test_env, protocol: 'tap', suite: 'engine', timeout: 300,
    depends: [cli, translations])
endforeach

foreach source : tools
  executable(fs.stem(source), source, dependencies: support_dep)
endforeach

foreach source : benchmarks
  executable(fs.stem(source), source, dependencies: support_dep, build_by_default: false)
endforeach

if get_option('gui')
  # Looked up when the tests run, so that without it they fail, and the programs still build.
  xvfb_run = ['xvfb-run', '--server-args=-screen 0 1400x900x24']
  gui_support = static_library('gui-support', gui_support_sources, dependencies: [support_dep, gui_deps])
  gui_support_dep = declare_dependency(link_with: gui_support, dependencies: [app_dep, support_dep])

  # GTK frees little at exit, so the window's tests check that objects finalize instead.
  gui_env = test_env
  gui_env.set('ASAN_OPTIONS', asan_options + ':detect_leaks=0')

  # Each starts its search for a free display elsewhere, so that two never take the same one.
  display = 100
  foreach source : gui_tests
    display += 10
    program = executable(fs.stem(source), source, dependencies: gui_support_dep)
    test(fs.stem(source), find_program('env'), args: [xvfb_run, '--server-num=@0@'.format(display), '--auto-servernum', program],
      env: gui_env, protocol: 'tap', suite: 'gui', timeout: 300, depends: [cli, app])
  endforeach

  foreach source : gui_benchmarks
    executable(fs.stem(source), source, dependencies: gui_support_dep, build_by_default: false)
  endforeach
endif

if get_option('fuzz')
  foreach source : fuzz_targets
    executable(fs.stem(source), source, dependencies: support_dep, link_args: '-fsanitize=fuzzer')
  endforeach
else
  # They cannot be linked without libFuzzer, but they must keep compiling.
  static_library('fuzz-targets', fuzz_targets, dependencies: support_dep)
endif
