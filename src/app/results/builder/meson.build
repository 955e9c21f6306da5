app_sources += files(
  'counter-chooser.c',
  'page-builder.c',
)
