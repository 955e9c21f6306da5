engine_sources += files(
  'autosave.c',
  'case-container.c',
  'output-guard.c',
)
