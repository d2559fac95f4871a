export const playMethods = {};

export type PlayEvents = object;
