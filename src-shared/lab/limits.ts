/** The most that the Lab's screen takes on. The command line has no such limits. */
export const LAB_LIMITS = {
  racers: 4,
  runs: 1000,
  budget: 10_000_000_000,
  puzzlesFromFile: 1000,
  puzzlesPerLevel: 50,
} as const;
