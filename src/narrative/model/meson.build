engine_sources += files(
  'finding.c',
)
