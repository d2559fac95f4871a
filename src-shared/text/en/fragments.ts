// Choices that many English hints repeat. They are written into each message that needs them, so
// another language is free to choose in its own way.

export const A_DIGIT = '{digit, select, 8 {an} A {an} E {an} F {an} other {a}} {digit}';

export const COUNT =
  '{count, plural, =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}}';

export const KIND =
  '{kind, select, row {row} column {column} box {box} region {region} diagonal {diagonal} other {window}}';

export const ANY_HOUSE =
  '{houseKinds, select, box {row, column or box} region {row, column or region} box_diagonal {row, column, box or diagonal} box_window {row, column, box or window} box_cage {row, column, box or cage} other_cage {house or cage} other {house}}';
