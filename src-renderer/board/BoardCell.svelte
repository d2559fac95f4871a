<script lang="ts">
  import { symbolOf, type Cell } from '../../src-shared/puzzle/cells.ts';
  import type { CellLook } from './cell-look.ts';
  import { cellLabel } from './cell-view.ts';
  import CellBadges from './CellBadges.svelte';
  import CellNotes from './CellNotes.svelte';

  const { look, onfocus }: { look: CellLook; onfocus: (cell: Cell) => void } = $props();

  const placed = $derived(look.candidates ?? look.corner ?? 0);
  const centre = $derived(look.candidates === undefined ? (look.centre ?? 0) : 0);
  const struck = $derived(
    look.showsStruck && look.candidates === undefined ? (look.struck ?? 0) : 0,
  );
</script>

<div
  role="gridcell"
  aria-label={cellLabel(look.layout, look.cell, look, look.tone !== undefined)}
  aria-selected={look.selected}
  tabindex={look.isCursor ? 0 : -1}
  data-tone={look.tone}
  class={[
    look.digit ? look.style : undefined,
    {
      shaded: look.isShaded,
      peer: look.isPeer,
      caged: look.inSelectedCage,
      like: look.digit > 0 && look.digit === look.highlightDigit,
      repeated: look.repeated,
      wrong: look.wrong,
      coloured: look.colour,
      heated: look.heat,
      highlighted: look.highlighted,
      bivalue: look.bivalue,
    },
  ]}
  style:--colour={look.colour ? `var(--colour-${look.colour})` : undefined}
  style:--tint={look.tint === undefined ? undefined : `var(--tint-${look.tint})`}
  style:--heat={look.heat}
  onfocusin={() => onfocus(look.cell)}
>
  {#if look.digit}
    <span class="digit">{symbolOf(look.digit)}</span>
  {:else if placed || centre || struck}
    <CellNotes
      layout={look.layout}
      {placed}
      {centre}
      {struck}
      colours={look.noteColours ?? ''}
      highlightDigit={look.highlightDigit}
      clickable={look.clickableNotes}
      mayPack={look.mayPackNotes}
    />
  {/if}
  {#if look.colour || look.badge || look.corrects}<CellBadges view={look} />{/if}
</div>

<style>
  /* Of the backgrounds, a later rule outranks an earlier one. */
  div {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    background: var(--tint, var(--card));
    outline: none;
    contain: strict;
  }

  .given {
    color: var(--ink);
    font-weight: 600;
  }

  .solved {
    color: var(--soft-ink);
    font-style: italic;
    font-weight: 350;
  }

  .trial {
    color: var(--extra);
    font-style: italic;
  }

  /* A tint keeps its hue, or one cage would look like two. With no tint, the mix is invalid. */
  .peer {
    --shaded-tint: color-mix(in oklab, var(--tint), var(--ink) 7%);

    background: var(--shaded-tint, var(--peers));
  }

  .caged {
    background: color-mix(in oklab, var(--selected) 68%, var(--card));
  }

  .like {
    background: var(--like);
  }

  .like:not(.repeated) .digit {
    font-weight: 560;
  }

  .like.given .digit {
    font-weight: 750;
  }

  .bivalue {
    background: var(--extra-fill);
    box-shadow: inset 0 0 0 calc(var(--cell) * 0.035)
      color-mix(in oklab, var(--extra) 45%, var(--card));
  }

  .highlighted {
    background: var(--right-fill);
  }

  .repeated {
    background: var(--wrong-fill);
  }

  .heated {
    background: color-mix(
      in oklab,
      light-dark(#f2a93b, #7d4a0c) calc(var(--heat) * 85%),
      var(--card)
    );
  }

  .shaded {
    background: var(--selected);
  }

  .coloured {
    background: var(--colour);
  }

  [data-tone='focus'],
  [data-tone='off'] {
    background: var(--hint);
  }

  [data-tone='on'] {
    background: var(--like);
  }

  [data-tone='extra'] {
    background: var(--extra-fill);
  }

  [data-tone='place'] {
    background: var(--right-fill);
  }

  [data-tone='remove'],
  .wrong,
  .struck {
    background: var(--wrong-fill);
  }

  /* A clue stays in ink, so that it is plain which of two clashing digits can be changed. */
  .repeated:not(.given),
  .wrong,
  .struck {
    color: var(--wrong);
  }

  .repeated .digit {
    text-decoration: underline wavy var(--wrong);
    text-decoration-thickness: 0.055em;
    text-underline-offset: 0.13em;
  }

  .struck .digit {
    text-decoration: line-through;
    text-decoration-thickness: 0.08em;
  }

  /* A folded corner says "wrong" without colour. */
  .wrong::before {
    position: absolute;
    top: 0;
    right: 0;
    border: calc(var(--cell) * 0.13) solid;
    border-color: currentcolor currentcolor transparent transparent;
    content: '';
  }

  /* A selected cell is inside the selection's outline. */
  div:focus-visible:not([aria-selected='true'])::after {
    position: absolute;
    inset: 1px;
    border: max(2px, var(--cell) * 0.04) solid var(--pen);
    content: '';
  }

  /* Among many selected cells, this one has the keyboard. Dashes would pass for a cage. */
  :global(.many) div[aria-selected='true']:focus-visible::after {
    position: absolute;
    inset: 4%;
    border: 1px solid var(--pen);
    content: '';
    pointer-events: none;
  }
</style>
