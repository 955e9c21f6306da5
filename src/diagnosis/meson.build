engine_sources += files(
  'changes.c',
  'complaint.c',
  'diagnosis.c',
  'pattern-search.c',
)

subdir('patterns')
subdir('episodes')
subdir('incidents')
subdir('measures')
