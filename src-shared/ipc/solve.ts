export const solveMethods = {};

export type SolveEvents = object;
