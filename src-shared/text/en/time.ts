export const time = {
  'time.seconds': '{seconds} s',
  'time.milliseconds': '{milliseconds} ms',
  'time.underMilliseconds': 'under {milliseconds} ms',
} as const;
