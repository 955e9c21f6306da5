engine_sources += files(
  'etw.c',
  'functions.c',
  'passes.c',
  'providers.c',
  'rates.c',
  'suspects.c',
)

subdir('names')
subdir('file')
subdir('decoders')
