# The hottest loops, which are compiled for each set of vector instructions.
vector_sources = []

# In this order, each folder includes only the folders before it.
subdir('base')
subdir('input')
subdir('log')
subdir('readers')
subdir('script')
subdir('threshold')
subdir('knowledge')
subdir('analysis')
subdir('diagnosis')
subdir('narrative')
subdir('chart')
subdir('document')
subdir('report')
subdir('job')
subdir('cli')

# base/vector-path.c asks the processor for the same instructions.
vector_paths = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mbmi', '-mfma', '-mpclmul', '-mpopcnt']
  avx512 = avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vbmi2']
  vector_paths += {'avx2': avx2, 'avx512': avx512}
endif

vector_libraries = []
foreach path, instructions : vector_paths
  vector_libraries += static_library('vector-' + path, vector_sources,
    c_args: source_args + instructions + ['-DPS_PATH_' + path.to_upper()],
    dependencies: engine_deps,
    # Only this level turns plain loops into vector instructions.
    override_options: source_options + ['optimization=3'],
  )
endforeach

engine = static_library('engine', engine_sources,
  link_whole: vector_libraries,
  c_args: source_args,
  dependencies: engine_deps,
  override_options: source_options,
)
engine_dep = declare_dependency(
  link_with: engine,
  dependencies: engine_deps,
  include_directories: '.',
)

if get_option('gui')
  subdir('app')

  # The window is a library too, so that tests drive the real widgets.
  app_library = static_library('app', app_sources,
    c_args: source_args,
    dependencies: [engine_dep, gui_deps],
    override_options: source_options,
  )
  app_dep = declare_dependency(link_whole: app_library, dependencies: [engine_dep, gui_deps])
endif
