engine_sources += files(
  'doubts.c',
  'evaluation.c',
)

subdir('statistics')
subdir('interview')
subdir('growth')
subdir('impossible')
subdir('host')
subdir('outcomes')
