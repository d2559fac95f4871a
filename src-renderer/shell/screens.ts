import type { Component } from 'svelte';
import type { ScreenName } from '../../src-shared/ipc/app.ts';
import PlayScreen from '../screens/play/PlayScreen.svelte';
import type { Arrivals } from '../services/navigation.svelte.ts';

export type ScreenComponent<Name extends ScreenName = ScreenName> = Component<
  [Arrivals[Name]] extends [never] ? Record<string, never> : { arrival?: Arrivals[Name] }
>;

type Screens = {
  readonly [Name in ScreenName]: {
    readonly label: string;
    readonly load: () => Promise<{ default: ScreenComponent<Name> }>;
  };
};

/** In the navigation's order. Play opens at launch; the others load when first visited. */
export const SCREENS: Screens = {
  play: { label: 'Play', load: async () => ({ default: PlayScreen }) },
  solve: { label: 'Solve', load: () => import('../screens/solve/SolveScreen.svelte') },
  learn: { label: 'Learn', load: () => import('../screens/learn/LearnScreen.svelte') },
  lab: { label: 'Lab', load: () => import('../screens/lab/LabScreen.svelte') },
  library: { label: 'Library', load: () => import('../screens/library/LibraryScreen.svelte') },
  history: { label: 'History', load: () => import('../screens/history/HistoryScreen.svelte') },
  settings: { label: 'Settings', load: () => import('../screens/settings/SettingsScreen.svelte') },
};
