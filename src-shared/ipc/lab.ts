export const labMethods = {};

export type LabEvents = object;
