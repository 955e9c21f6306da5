engine_sources += files(
  'machine.c',
  'peers.c',
  'processes.c',
  'readings.c',
  'renumbering.c',
  'runs.c',
  'tests.c',
  'time-window.c',
  'track-figures.c',
  'track.c',
)
