engine_sources += files(
  'record-list.c',
  'record-set.c',
  'table.c',
)
