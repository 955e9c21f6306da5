engine_sources += files(
  'arithmetic.c',
  'cast.c',
  'compare.c',
  'convert.c',
  'format.c',
  'member.c',
  'regex.c',
  'wildcard.c',
)
