<!-- @component Right digits against the clock. A flat stretch is a wait; the long ones are shaded. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Review } from '../../../../src-shared/history/review.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';

  interface Props {
    review: Review;
    elapsedMs: number;
    frame: number;
    onscrub: (frame: number) => void;
  }

  const { review, elapsedMs, frame, onscrub }: Props = $props();

  const INSET = 6;
  let width = $state(0);
  let height = $state(0);

  const { frames, stalls, mistakes, hints, blanks } = $derived(review);
  const x = $derived(scaleLinear([0, Math.max(1, elapsedMs)], [INSET, width - INSET]));
  const y = $derived(scaleLinear([0, blanks], [height - INSET, INSET]));
  const steps = $derived(frames.map(({ atMs, right }) => `H${x(atMs)}V${y(right)}`).join(''));
  const pointAt = (index: number): string =>
    `translate(${x(frames[index].atMs)} ${y(frames[index].right)})`;

  function scrub(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const atMs = x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left);
    onscrub(
      Math.max(
        0,
        frames.findLastIndex((each) => each.atMs <= atMs),
      ),
    );
  }
</script>

<figure>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <svg
      role="img"
      aria-label={t('review.graph.label', {
        stalls: stalls.length,
        mistakes: mistakes.length,
        hints: hints.length,
      })}
      onpointerdown={(event) => (
        event.currentTarget.setPointerCapture(event.pointerId),
        scrub(event)
      )}
      onpointermove={scrub}
    >
      {#each stalls as { frame, fromMs, toMs } (frame)}
        <rect x={x(fromMs)} width={Math.max(0, x(toMs) - x(fromMs) - 1)} {height} />
      {/each}
      <path class="progress" d="M{x(0)} {y(0)}{steps}H{x(elapsedMs)}" />
      {#each hints as at (at)}
        <path class="hint" d="M0-4.5 4.5 0 0 4.5-4.5 0z" transform={pointAt(at)} />
      {/each}
      {#each mistakes as mistake (mistake)}
        <path class="mistake" d="M-4-4 4 4M-4 4 4-4" transform={pointAt(mistake.frame)} />
      {/each}
      <circle r="4" transform={pointAt(frame)} />
    </svg>
  </div>
  <figcaption class="soft small figures">
    <span>{clockText(0)}</span><span>{t('review.graph')}</span><span>{clockText(elapsedMs)}</span>
  </figcaption>
</figure>

<style>
  .plot {
    position: relative;
    height: 5rem;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: ew-resize;
    touch-action: none;
  }

  rect {
    fill: var(--hint);
  }

  path {
    fill: none;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .progress {
    stroke: var(--pen);
  }

  .hint {
    fill: var(--extra);
  }

  .mistake {
    stroke: var(--wrong);
    stroke-width: 2.5;
  }

  circle {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 2;
  }

  figcaption {
    display: flex;
    justify-content: space-between;
  }
</style>
