app_sources += files(
  'outline.c',
  'page-changes.c',
  'page-counters.c',
  'page-sections.c',
)
