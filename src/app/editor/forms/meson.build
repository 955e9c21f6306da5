app_sources += files(
  'controls.c',
  'fields.c',
  'items.c',
  'part.c',
)
