engine_sources += files(
  'cmdlets.c',
  'methods.c',
  'sort.c',
  'statics.c',
  'string-methods.c',
)
