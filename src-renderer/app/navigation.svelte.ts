import type { Line } from '../../src-shared/grid/grid.ts';
import type { ScreenName } from '../../src-shared/ipc/app.ts';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';

/** What one screen can hand to another. The receiver gets it as its `arrival` prop. */
export interface Arrivals {
  /** To show a new game, start it through IPC first and then go to Play with nothing. */
  play: { readonly chooseLevel: true };
  solve:
    | { readonly givens: Line; readonly answers?: Line; readonly name?: string }
    | { readonly file: NamedFile };
  /** `page` is a technique's id, `rules` or `contents`. */
  learn: { readonly page: string; readonly practise?: boolean };
  lab: { readonly givens: Line; readonly name: string };
  library: { readonly importing: NamedFile };
  history: { readonly review: number };
  settings: never;
}

interface Visit {
  readonly screen: ScreenName;
  readonly arrival?: Arrivals[ScreenName];
}

let visit = $state.raw<Visit>({ screen: 'play' });

/** A new visit mounts its screen afresh. */
export const currentVisit = (): Visit => visit;

export function go<Screen extends ScreenName>(screen: Screen, arrival?: Arrivals[Screen]): void {
  if (screen !== visit.screen || arrival) visit = { screen, arrival };
}
