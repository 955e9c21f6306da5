engine_sources += files(
  'outline.c',
  'run.c',
  'script.c',
)

subdir('library')
subdir('operators')
subdir('syntax')
subdir('runtime')
