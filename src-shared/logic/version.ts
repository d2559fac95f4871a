/**
 * Stored levels and ratings carry this. Raise it with any change to the ladder that alters a
 * puzzle's level, rating or techniques, and those stored before are worked out again.
 */
export const LADDER_VERSION = 2;
