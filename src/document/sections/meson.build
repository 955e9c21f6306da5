engine_sources += files(
  'alert-rows.c',
  'alerts.c',
  'analyses.c',
  'analysis.c',
  'build.c',
  'builder.c',
  'evidence.c',
  'findings.c',
  'parameters.c',
  'patterns.c',
  'unevaluated.c',
)
