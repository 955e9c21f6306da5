engine_sources += files(
  'activity.c',
  'comparison.c',
  'complaint.c',
  'context.c',
  'narrative.c',
  'patterns.c',
  'verdict.c',
)

subdir('findings')
subdir('wording')
subdir('model')
