engine_sources += files(
  'procmon.c',
)

subdir('csv')
subdir('pml')
subdir('summary')
