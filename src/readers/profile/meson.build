engine_sources += files(
  'activity-tables.c',
  'call-tree.c',
  'code.c',
  'contents-tables.c',
  'groups.c',
  'hot-path.c',
  'ids.c',
  'provider-tables.c',
  'subjects.c',
  'trace.c',
)
