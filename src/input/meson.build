engine_sources += files(
  'input.c',
  'lines.c',
  'places.c',
)

engine_deps += dependency('zlib', include_type: 'system')

subdir('text')
subdir('archives')
subdir('expansion')
