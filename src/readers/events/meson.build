engine_sources += files(
  'events.c',
  'shutdowns.c',
)

subdir('evtx')
subdir('exports')
subdir('summaries')
subdir('model')
