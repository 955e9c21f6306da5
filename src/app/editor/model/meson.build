app_sources += files(
  'editor.c',
  'value.c',
)
