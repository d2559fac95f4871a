export const unit = {
  'unit.seconds': '{count, number} s',
  'unit.milliseconds': '{count, number} ms',
} as const;
