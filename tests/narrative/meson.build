engine_tests += files('test-fleets.c', 'test-numbers.c', 'test-verdicts.c')
