engine_sources += files(
  'host-names.c',
  'machines.c',
)
