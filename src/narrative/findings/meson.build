engine_sources += files(
  'advice.c',
  'charts.c',
  'cited-events.c',
  'findings.c',
  'hot-code.c',
  'hot-urls.c',
  'write-up.c',
)
