engine_sources += files(
  'address-map.c',
  'history.c',
  'images.c',
  'methods.c',
  'names.c',
)
