export const libraryMethods = {};

export type LibraryEvents = object;
