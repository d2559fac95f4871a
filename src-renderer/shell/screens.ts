import type { Component } from 'svelte';
import type { ScreenName } from '../../src-shared/ipc/app.ts';
import PlayScreen from '../screens/play/PlayScreen.svelte';
import type { Arrivals } from '../services/navigation.svelte.ts';

export type ScreenComponent<Name extends ScreenName = ScreenName> = Component<
  [Arrivals[Name]] extends [never] ? Record<string, never> : { arrival?: Arrivals[Name] }
>;

type Screens = {
  readonly [Name in ScreenName]: () => Promise<{ default: ScreenComponent<Name> }>;
};

/** In the navigation's order. Play opens at launch; the others load when first visited. */
export const SCREENS: Screens = {
  play: async () => ({ default: PlayScreen }),
  solve: () => import('../screens/solve/SolveScreen.svelte'),
  learn: () => import('../screens/learn/LearnScreen.svelte'),
  lab: () => import('../screens/lab/LabScreen.svelte'),
  library: () => import('../screens/library/LibraryScreen.svelte'),
  history: () => import('../screens/history/HistoryScreen.svelte'),
  settings: () => import('../screens/settings/SettingsScreen.svelte'),
};
