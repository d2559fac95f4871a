export const place = {
  'place.cell': 'row {row}, column {column}',
  'place.shortCell': 'r{row}c{column}',
  'place.cellsInRow': 'row {row}, {count, plural, one {column} other {columns}} {columns}',
  'place.cellsInColumn': 'column {column}, {count, plural, one {row} other {rows}} {rows}',
  'place.cellsOfTwoLines': '{first}, {conjunction, select, or {or} other {and}} {second}',

  'place.row': '{count, plural, one {row} other {rows}} {numbers}',
  'place.column': '{count, plural, one {column} other {columns}} {numbers}',
  'place.box': '{count, plural, one {box} other {boxes}} {numbers}',
  'place.namedBox': 'the {positions} {count, plural, one {box} other {boxes}}',
  'place.boxPosition':
    '{position, select, top_left {top-left} top_middle {top-middle} top_right {top-right} middle_left {middle-left} middle_right {middle-right} bottom_left {bottom-left} bottom_middle {bottom-middle} bottom_right {bottom-right} other {centre}}',
  'place.region': '{count, plural, one {region} other {regions}} {numbers}',
  'place.window': '{count, plural, one {window} other {windows}} {numbers}',
  'place.diagonal': 'the diagonal from the top {corner, select, left {left} other {right}}',
} as const;
