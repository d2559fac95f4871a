<!-- @component One cell of the photo, with its crop: a question if it is doubtful, and the means to correct it. -->
<script lang="ts">
  import type { Photo } from '../../../../src-shared/ipc/paper.ts';
  import type { CellState } from '../../../../src-shared/puzzle/board-state.ts';
  import { cageAt, sumCellOf } from '../../../../src-shared/puzzle/cages.ts';
  import { digitsOf } from '../../../../src-shared/puzzle/candidates.ts';
  import { symbolOf, type Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { digitAt } from '../../../../src-shared/puzzle/grid.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { cellText } from '../../../../src-shared/text/places.ts';
  import { capitalised } from '../../../../src-shared/text/wording.ts';
  import DigitPad from '../../../board/DigitPad.svelte';
  import { keepFocus } from '../../../ui/focus.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { questionCount, type Draft } from '../draft.ts';
  import CellWalls from './CellWalls.svelte';
  import { asDigit, asNote } from './corrections.ts';
  import CropCard from './CropCard.svelte';
  import PhotoCrop from './PhotoCrop.svelte';
  import { standsForSum } from './print-corrections.ts';

  interface Props {
    draft: Draft;
    photo: Photo;
    cell: Cell;
    /** Answering is the likeliest next step. */
    primary: boolean;
    oncorrect: (change: Partial<CellState>) => void;
    onclose: () => void;
  }

  const { draft, photo, cell, primary, oncorrect, onclose }: Props = $props();

  const { layout, board, doubts } = $derived(draft);
  const { digit, given, corner } = $derived(board[cell]);
  const reason = $derived(doubts.find((doubt) => doubt.cell === cell)?.reason);
  const place = $derived(capitalised(cellText(layout, cell)));
  const cage = $derived(
    !reason && standsForSum(draft, cell) ? cageAt(draft.rules, cell) : undefined,
  );
  const cropped = $derived(cage ? sumCellOf(cage) : cell);
  const crop = $derived({
    left: layout.columnOf(cropped),
    top: layout.rowOf(cropped),
    width: 1,
    height: 1,
  });
  let showsPad = $derived(!reason);

  function detailsOf(): string[] {
    if (!reason) return cage ? [t('scan.typeSum'), place] : [place];
    return [
      t(reason === 'digit' && (given || !digit) ? 'scan.why.clue' : `scan.why.${reason}`),
      t('scan.questionsLeft', { cell: place, count: questionCount(draft) }),
    ];
  }

  function titleOf(): string {
    if (cage) return t('cages.chosen', { count: cage.cells.length, sum: cage.sum });
    const values = { digit: symbolOf(digit) };
    if (!reason && digit !== digitAt(photo.reading, cell)) {
      return digit ? t('scan.changedTo', values) : t('scan.changedToEmpty');
    }
    if (!reason && digit) return t('scan.readAs', values);
    if (!reason && corner) return t('scan.readAsNotes', { digits: digitsOf(corner).map(symbolOf) });
    if (!reason) return t('scan.readAsEmpty');
    if (!digit) return reason === 'notes' ? t('scan.isNotes') : t('scan.isEmpty');
    return reason === 'layer' ? t('scan.isPrinted', values) : t('scan.isDigit', values);
  }
</script>

{#snippet choice(label: string, onclick: () => unknown, isPrimary = false)}
  <button class={['compact', { primary: isPrimary }]} onmousedown={keepFocus} {onclick}>
    {label}
  </button>
{/snippet}

<CropCard
  label={place}
  title={titleOf()}
  details={detailsOf()}
  staysInView={primary || showsPad}
  onclose={reason ? undefined : onclose}
>
  {#snippet picture()}
    <PhotoCrop {photo} size={layout.size} {crop} label={place} large={Boolean(draft.rules.cages)} />
  {/snippet}
  {#if !reason}<CellWalls {cell} onchange={onclose} />{/if}
  {#if showsPad}
    {#if cage}<p class="soft small">{t('scan.missedDigit')}</p>{/if}
    <div style:--pad-height={layout.size > 10 ? '4rem' : '2.3rem'}>
      <DigitPad
        {layout}
        compact
        held={digit}
        ondigit={(to) => oncorrect(asDigit(board, cell, to))}
      />
    </div>
    {#if digit}
      <div class="choices">
        <Segmented
          label={t('scan.layer')}
          options={[
            { value: 'printed', label: t('scan.printed') },
            { value: 'handwritten', label: t('scan.handwritten') },
          ]}
          value={given ? 'printed' : 'handwritten'}
          keepsFocus
          onchange={(layer) => oncorrect({ given: layer === 'printed' })}
        />
        {@render choice(t('scan.empty'), () => oncorrect({ digit: 0 }))}
      </div>
    {:else if reason}
      <div class="choices">{@render choice(t('scan.empty'), () => oncorrect({}))}</div>
    {/if}
  {:else}
    <div class="choices">
      {#if reason === 'layer' && digit}
        {@render choice(t('scan.printed'), () => oncorrect({ given: true }), primary && given)}
        {@render choice(
          t('scan.handwritten'),
          () => oncorrect({ given: false }),
          primary && !given,
        )}
      {:else}
        {@render choice(t('scan.yes'), () => oncorrect({}), primary)}
      {/if}
      {@render choice(digit ? t('scan.anotherDigit') : t('scan.aDigit'), () => (showsPad = true))}
      {#if digit && reason !== 'layer' && reason !== 'faint' && !given}
        {@render choice(t('scan.aNote'), () => oncorrect(asNote(board[cell])))}
      {:else if digit && reason !== 'layer'}
        {@render choice(t('scan.empty'), () => oncorrect({ digit: 0 }))}
      {/if}
    </div>
  {/if}
</CropCard>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .choices button {
    flex: 1 1 auto;
  }
</style>
