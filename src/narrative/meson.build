engine_sources += files(
  'activity.c',
  'charts.c',
  'comparison.c',
  'complaint.c',
  'context.c',
  'narrative.c',
  'patterns.c',
  'verdict.c',
)

subdir('findings')
subdir('wording')
