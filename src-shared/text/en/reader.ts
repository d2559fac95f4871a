export const reader = {
  'reader.empty': 'There is nothing to read: it is empty.',
  'reader.noPuzzle': 'No puzzle was found: there is no line of 81 cells and no grid of nine rows.',
  'reader.wrongLength':
    'Line {line} has {count, plural, one {# cell} other {# cells}}; a puzzle needs 81.',
  'reader.wrongLengthLostZeros':
    'Line {line} has {count, plural, one {# cell} other {# cells}}; a puzzle needs 81. If it came from a spreadsheet, leading zeros may be lost.',
  'reader.wrongRowLength':
    'Row {row} has {count, plural, one {# cell} other {# cells}} (line {line}); a row needs 9.',
  'reader.wrongRowCount':
    'The grid at line {line} has {count, plural, one {# row} other {# rows}}; a puzzle needs 9.',
  'reader.wrongSymbol':
    'Row {row}, column {column} holds {symbol} (line {line}), which is neither a digit from 1 to 9 nor a blank.',
  'reader.rounded':
    'Line {line} holds a number that a spreadsheet has rounded, so the puzzle is lost. Format its column as text.',
  'reader.ipuzNoRows': 'This ipuz file has no "puzzle" made of rows.',
  'reader.progressDamaged': 'The saved progress is damaged. {problem}',
  'reader.linkDamaged': 'The link on line {line} is damaged or cut short.',
  'reader.lonePlus': 'Line {line} has a "+" with no digit after it.',
  'reader.badDeletion': 'Line {line} deletes {entry}, which is not a digit, a row and a column.',
  'reader.savedGameDamaged': 'The saved game on line {line} is damaged.',
  'reader.stateChangesGiven': 'The [State] at line {line} changes a clue of the [Puzzle].',
  'reader.badPencilMarks': 'The pencil marks at line {line} are not nine rows of nine cells.',
  'reader.binaryByLine': 'By line {line} this is a binary file, not text.',
  'reader.lateDeletions':
    'Line {line} removes candidates from a puzzle that has been read already. Put it on that puzzle’s line.',
  'reader.binaryLine': 'Line {line} holds binary data.',
  'reader.solutionOnly': 'Line {line} has a solution but no puzzle.',
  'reader.listOfClues':
    'Line {line} lists clues by row, column and digit; Nonet needs all 81 cells.',
  'reader.unevenGroups':
    'Line {line} has 81 cells in uneven groups, so some may not belong to the puzzle.',
  'reader.twoReadings':
    'The grid at line {line} can be read in two ways: it is not clear which of its empty {lines, select, rows {rows} other {columns}} belong to it. Write 0 or a dot in the blanks.',
  'reader.lineTooLong': 'Line {line} is longer than {megabytes} MB.',
  'reader.jsonTooLarge': 'This JSON is larger than {megabytes} MB.',
  'reader.jsonTooManyParts':
    'This JSON has more than {count, number} lists and objects. Write one puzzle a line.',
  'reader.jsonNumber':
    'Line {line} has a puzzle written as a number, which loses its digits. Put it in quotes.',
  'reader.badRecord': 'The record on line {line} has no grid that Nonet can read.',
  'reader.jsonPlaces':
    'The cells listed on line {line} do not fit a 9×9 grid, or it is not clear whether their rows count from 0 or 1.',
  'reader.endsInBracket': 'The text ends inside a bracket.',
  'reader.ipuzTrailingText': 'This ipuz file is damaged: there is text after its end.',
  'reader.jsonTooDeep': 'This JSON is nested more than {depth} levels deep.',
  'reader.ipuzNotJsonAt':
    'This ipuz file is damaged: it is not valid JSON (line {line} column {column}).',
  'reader.ipuzNotJson': 'This ipuz file is damaged: it is not valid JSON.',
  'reader.savedGameLength':
    'The game on line {line} has data for {count, plural, one {# cell} other {# cells}}; a puzzle needs 81.',
  'reader.xmlEntities': 'This XML declares entities, which Nonet does not expand.',
  'reader.xmlCutShort': 'This XML is cut short: its end is missing.',
  'reader.xmlElementTooLong': 'This XML has an element longer than {megabytes} MB.',
  'reader.pageTooLarge': 'This web page is larger than {megabytes} MB. Copy just the puzzle.',
  'reader.pageTooDeep':
    'This web page is nested more than {depth} levels deep. Copy just the puzzle.',
  'reader.xmlOtherRoot': 'This is XML with the root {tag}, not an OpenSudoku or KSudoku file.',
  'reader.xmlTooDeep': 'This XML is nested more than {depth} levels deep.',
  'reader.isPdf': 'This is not a puzzle file. It is a PDF.',
  'reader.isZip': 'This is not a puzzle file. It is a zip archive: unpack it first.',
  'reader.isWorkbook':
    'Nonet cannot read an old Office file, or one with a password. Save it as .xlsx, .docx, CSV or text.',
  'reader.archiveDamaged': 'This workbook or document is damaged or cut short.',
  'reader.richTextDamaged': 'This rich-text document is damaged or cut short.',
  'reader.documentTooLarge':
    'This workbook or document is larger than {megabytes} MB. Save it as CSV or text.',
  'reader.unpackedTooLarge':
    'This workbook or document is larger than {megabytes} MB once it is unpacked. Save it as CSV or text.',
  'reader.isGzip': 'This is not a puzzle file. It is a gzip archive: unpack it first.',
  'reader.isPicture': 'This is not a puzzle file. It is a picture.',
  'reader.isDatabase': 'This is not a puzzle file. It is a database.',
  'reader.isBinary': 'This is a binary file, not a puzzle in text.',
  'reader.isUtf32': 'This text is in UTF-32. Save it as UTF-8.',
} as const;
