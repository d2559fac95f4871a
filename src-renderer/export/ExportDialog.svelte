<!-- @component Copies or saves one puzzle in any format. Open for as long as it is mounted. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { parsedPuzzleOf } from '../../src-shared/formats/board-text.ts';
  import { extrasOf, lossesIn } from '../../src-shared/formats/losses.ts';
  import { PICTURES } from '../../src-shared/formats/pictures.ts';
  import { FORMAT_IDS, refusalIn, writePuzzles, WRITERS } from '../../src-shared/formats/write.ts';
  import { boardSvg } from '../../src-shared/print/svg.ts';
  import {
    hasProgress,
    layoutFor,
    withoutProgress,
    type BoardText,
  } from '../../src-shared/puzzle/board-text.ts';
  import { recipeOf } from '../../src-shared/puzzle/kinds.ts';
  import { errorText, paragraph, t } from '../../src-shared/text/index.ts';
  import { kindName } from '../../src-shared/text/kinds.ts';
  import { call } from '../services/api.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/toasts.svelte.ts';
  import { choice } from './choice.svelte.ts';

  interface Props {
    board: BoardText;
    /** Set where the puzzle comes from the Library, so that there is no offer to add it. */
    isInLibrary?: boolean;
    onclose: () => void;
  }

  const { board: whole, isInLibrary = false, onclose }: Props = $props();

  const FORMATS = { ...WRITERS, ...PICTURES };
  const group = $props.id();

  let withProgress = $state(true);
  let isBusy = $state(false);
  let fault = $state<string>();

  const board = $derived($state.snapshot(withProgress ? whole : withoutProgress(whole)));
  const holders = $derived(FORMAT_IDS.filter((id) => !refusalIn(WRITERS[id], board.rules)));
  const offered = $derived([...holders, 'svg', 'png'] as const);
  const format = $derived(offered.includes(choice.format) ? choice.format : 'line');
  const isPicture = $derived(format === 'svg' || format === 'png');
  const text = $derived(
    format === 'svg' || format === 'png'
      ? boardSvg(board)
      : writePuzzles(format, [parsedPuzzleOf(board)]),
  );
  const loss = $derived(
    paragraph(lossesIn(FORMATS[format], { ...extrasOf(parsedPuzzleOf(board)), names: false })),
  );

  /** The work gives the news to close with, or null if the user thought better of it. */
  async function finishWith(work: () => Promise<string | null>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    fault = undefined;
    try {
      const news = await work();
      if (news === null) return;
      toast(news);
      onclose();
    } catch (error) {
      fault = errorText(error);
    } finally {
      isBusy = false;
    }
  }

  async function copy(): Promise<string> {
    if (format === 'png') {
      const picture = new Blob([await call('export.png', board)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    } else {
      await navigator.clipboard.writeText(
        text.indexOf('\n') === text.length - 1 ? text.trim() : text,
      );
    }
    return t('export.copied');
  }

  async function save(): Promise<string | null> {
    const saved = await call('export.save', { format, board });
    return saved && t('export.saved', { file: saved });
  }

  async function addToLibrary(): Promise<string> {
    const isNew = await call('library.save', board);
    return t(isNew ? 'export.added' : 'export.updated');
  }
</script>

<Dialog title={t('export.title')} width="60rem" {onclose}>
  <div class="columns">
    <div class="formats" role="radiogroup" aria-label={t('export.formats')}>
      {#each offered as id (id)}
        <label>
          <input
            type="radio"
            name={group}
            checked={id === format}
            onchange={() => (choice.format = id)}
          />
          {t(`export.format.${id}`)}
        </label>
      {/each}
      {#if holders.length < FORMAT_IDS.length}
        <p class="soft small">
          {t('export.fewerFormats', { kind: kindName(recipeOf(layoutFor(board).rules)) })}
        </p>
      {/if}
    </div>
    <div class="result stack">
      {#if isPicture}
        <img alt={t('export.preview')} src="data:image/svg+xml,{encodeURIComponent(text)}" />
      {:else}
        <textarea
          aria-label={t('export.preview')}
          readonly
          wrap={text.includes('+-') ? 'off' : 'soft'}
          value={text}></textarea>
      {/if}
      {#if hasProgress(whole)}
        <label class="cluster">
          <input type="checkbox" bind:checked={withProgress} />
          {t('export.withProgress')}
        </label>
      {/if}
      <div class="stack" role="status">
        {#if format === 'line' && text.startsWith('{')}
          <p class="soft small">{t('export.lineIsJson')}</p>
        {/if}
        {#if loss}<p class="notice"><TriangleAlert /> {loss}</p>{/if}
      </div>
      {#if fault}<p class="notice fault" role="alert"><TriangleAlert /> {fault}</p>{/if}
    </div>
  </div>
  {#snippet actions()}
    {#if !isInLibrary}
      <button class="library" aria-disabled={isBusy} onclick={() => finishWith(addToLibrary)}>
        {t('export.addToLibrary')}
      </button>
    {/if}
    <button aria-disabled={isBusy} onclick={() => finishWith(save)}>{t('export.save')}</button>
    <button class="primary" aria-disabled={isBusy} onclick={() => finishWith(copy)}>
      {t('export.copy')}
    </button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 1.2rem;
    min-height: min(24rem, 55vh);
  }

  /* Only the list scrolls, so that a warning under the preview stays in view. */
  .formats {
    overflow-y: auto;
    scrollbar-gutter: stable;
  }

  .formats p {
    max-width: 15rem;
    padding: 0.6rem;
  }

  .formats label {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding: 0.24rem 0.6rem;
    border-radius: 0.4rem;
    cursor: pointer;
  }

  .formats label:has(:checked) {
    background: var(--selected);
  }

  .result {
    min-height: 0;
  }

  textarea,
  img {
    flex: 1 1 0;
    min-height: 4rem;
  }

  textarea {
    padding: 0.7rem 0.8rem;
    font-family: var(--mono);
    font-size: 0.85rem;
    line-break: anywhere;
    resize: none;
  }

  img {
    object-fit: contain;
  }

  [role='status']:not(:has(p)) {
    position: absolute;
  }

  .notice {
    display: flex;
    gap: 0.5rem;
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--hint);
    overflow-wrap: anywhere;
  }

  .notice :global(svg) {
    flex: none;
    width: 1.15em;
    height: 1.45em;
  }

  .fault {
    background: var(--wrong-fill);
  }

  .library {
    margin-right: auto;
  }
</style>
