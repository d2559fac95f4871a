import type { LessonId } from '../../src-shared/course/lessons.ts';
import type { Part } from '../../src-shared/course/progress.ts';
import type { ScreenName } from '../../src-shared/ipc/app.ts';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
import type { PaperWithPhoto } from '../../src-shared/ipc/paper.ts';
import type { BoardText } from '../../src-shared/puzzle/board-text.ts';
import type { GridString } from '../../src-shared/puzzle/grid.ts';
import type { TechniqueId } from '../../src-shared/puzzle/techniques.ts';

/** What one screen can hand to another. The receiver gets it as its `arrival` prop. */
export interface Arrivals {
  /** To show a new game, start it through IPC first and then go to Play with nothing. */
  play: { readonly chooseLevel: true };
  solve: BoardText | { readonly file: NamedFile } | { readonly paper: PaperWithPhoto };
  learn: {
    readonly page: LessonId | 'contents' | 'placement' | 'review';
    /** Without it or `retry`, a technique's page is its reference card. */
    readonly part?: Part;
    readonly retry?: { readonly game: number; readonly frame: number };
  };
  lab: { readonly givens: GridString; readonly name: string };
  library: { readonly importing: NamedFile };
  history: { readonly review: number };
  settings: never;
}

interface Visit {
  readonly screen: ScreenName;
  readonly arrival?: Arrivals[ScreenName];
  /** Where a lesson was opened from. It lasts until Learn is left. */
  readonly back?: Visit;
}

let visit = $state.raw<Visit>({ screen: 'play' });

/** A new visit mounts its screen afresh. */
export const currentVisit = (): Visit => visit;

/** What a navigation link does: the screen's front page, also from one of its inner pages. */
export function goToFront(screen: ScreenName): void {
  if (screen === 'learn' || screen === 'history') visit = { screen };
  else go(screen);
}

export function go<Screen extends ScreenName>(screen: Screen, arrival?: Arrivals[Screen]): void {
  if (screen !== visit.screen) visit = { screen, arrival };
  else if (arrival) visit = { ...visit, arrival };
}

/** Opens a lesson, with a way back to this screen. `returnWith` is the arrival for that return. */
export function goToLesson(
  lesson: TechniqueId | Arrivals['learn'],
  returnWith?: Arrivals[ScreenName],
): void {
  visit = {
    screen: 'learn',
    arrival: typeof lesson === 'string' ? { page: lesson } : lesson,
    back: { screen: visit.screen, arrival: returnWith },
  };
}
