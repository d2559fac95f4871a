<!-- @component After a puzzle from the Library, the way on to the next in its collection. -->
<script lang="ts">
  import type { GameView } from '../../../src-shared/game/view.ts';
  import { fullTitleOf, type Entry } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { shownName } from '../../services/shown-name.ts';
  import { startPuzzle } from '../../services/start-game.ts';

  const { entry, onstart }: { entry: Entry; onstart: (view: GameView) => void } = $props();

  async function start(): Promise<void> {
    const { rules, givens, digits, notes } = entry.board;
    onstart(await startPuzzle({ rules, givens, digits, notes, title: fullTitleOf(entry) }));
  }
</script>

<button class="primary" onclick={start}>
  <span>{t('library.nextPuzzle', { collection: shownName(entry.collection) })}</span>
</button>

<style>
  button {
    flex: none;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (max-height: 680px) {
    button {
      min-height: 2.1rem;
    }
  }
</style>
