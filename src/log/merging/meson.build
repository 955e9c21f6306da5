engine_sources += files(
  'interleave.c',
  'merge.c',
  'owners.c',
  'separate.c',
)
