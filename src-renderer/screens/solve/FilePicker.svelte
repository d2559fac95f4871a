<!-- @component A file that holds several puzzles: open one, or add them all to the Library. -->
<script lang="ts">
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import type { PuzzlesInFile } from '../../../src-shared/ipc/solve.ts';
  import { layoutFor, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
  import { PUZZLE_OF_FILE } from '../../../src-shared/stored-names.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { go } from '../../services/navigation.svelte.ts';
  import { shownName } from '../../services/shown-name.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    file: NamedFile;
    /** What the title calls the file. */
    shownAs: string;
    contents: PuzzlesInFile;
    onpick: (puzzle: BoardText) => void;
    onclose: () => void;
  }

  const { file, shownAs, contents, onpick, onclose }: Props = $props();
  const { puzzles, puzzleCount, problems, problemCount } = $derived(contents);
</script>

<Dialog
  title={t('filePicker.title', { name: shownAs, count: puzzleCount })}
  width="44rem"
  {onclose}
>
  <p class="soft">
    {puzzleCount > puzzles.length
      ? t('filePicker.pickFromFirst', { count: puzzles.length })
      : t('filePicker.pick')}
  </p>
  {#if problemCount > 0}
    <div class="card small">
      <h3>{t('filePicker.unread', { count: problemCount })}</h3>
      {#each problems as { message }, index (index)}<p>{t(message)}</p>{/each}
    </div>
  {/if}
  <div class="puzzles">
    {#each puzzles as puzzle, index (index)}
      {const name = $derived(puzzle.name || `${file.name}${PUZZLE_OF_FILE}${index + 1}`)}
      <button title={shownName(name)} onclick={() => onpick({ ...puzzle, name })}>
        <Thumbnail
          layout={layoutFor(puzzle)}
          givens={puzzle.givens}
          digits={puzzle.digits}
          label={t('filePicker.open')}
        />
        <span class="small">{puzzle.name || t('filePicker.puzzle', { number: index + 1 })}</span>
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" onclick={() => go('library', { importing: file })}>
      {t('filePicker.addAll')}
    </button>
  {/snippet}
</Dialog>

<style>
  .puzzles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: var(--gap);
  }

  .puzzles button {
    flex-direction: column;
    min-width: 0;
    padding: 0.6rem;
  }

  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
