engine_sources += files(
  'contents.c',
  'images.c',
  'look.c',
)
