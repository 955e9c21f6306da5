engine_sources += files(
  'conclusions.c',
  'coverage.c',
  'culprits.c',
  'episode.c',
  'exhaustion.c',
  'gather.c',
  'overrides.c',
  'probe.c',
  'signs.c',
)
