engine_sources += files(
  'bins.c',
  'departure.c',
  'forecast.c',
  'jumps.c',
  'peers.c',
  'unusual.c',
)
