engine_sources += files(
  'collector.c',
  'csv-records.c',
  'dates.c',
  'evidence.c',
  'minute-bins.c',
  'offset.c',
  'reader.c',
  'record-tables.c',
  'whole-number.c',
)

subdir('blg')
subdir('errorlog')
subdir('etw')
subdir('events')
subdir('facts')
subdir('perfmon')
subdir('profile')
subdir('profile/calls')
subdir('records')
subdir('symbols')
subdir('procmon')
subdir('value-rows')
subdir('web')
subdir('dispatch')
subdir('capture')
