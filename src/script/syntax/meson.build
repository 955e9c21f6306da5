engine_sources += files(
  'lexer.c',
  'parse-command.c',
  'parse-expression.c',
  'parse-primary.c',
  'parse-statement.c',
  'parser.c',
  'types.c',
)
