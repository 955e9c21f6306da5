engine_sources += files(
  'arguments.c',
  'cover.c',
  'job.c',
)

subdir('case')
subdir('queue')
subdir('sources')

# It comes last, because it gathers the words of all sources before it.
subdir('anonymize')
subdir('running')
subdir('writing')
