export const learnMethods = {};

export type LearnEvents = object;
