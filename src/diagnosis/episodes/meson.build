engine_sources += files(
  'blame.c',
  'conclusions.c',
  'episode.c',
  'exhaustion.c',
  'gather.c',
  'overrides.c',
  'probe.c',
  'restarts.c',
  'signs.c',
  'survey.c',
)
