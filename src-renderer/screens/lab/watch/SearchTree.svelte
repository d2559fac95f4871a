<!-- @component The search tree round the current node: the path to it, and the other options at each depth. -->
<script lang="ts">
  import {
    digitOfConstraint,
    houseOfConstraint,
    isCellConstraint,
    type Constraint,
  } from '../../../../src-shared/lab/constraints.ts';
  import type { Frame } from '../../../../src-shared/lab/frame.ts';
  import {
    searchTreeOf,
    type Branch,
    type TreeRow,
  } from '../../../../src-shared/lab/search-tree.ts';
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { shortCellText } from '../../../../src-shared/text/places.ts';

  const { frame }: { frame: Frame } = $props();

  // In the drawing's own units, which scale with its width.
  const ROW = 21;
  const LABELS = 84;
  const NODE_HEIGHT = 15;
  const [DIGIT_WIDTH, CELL_WIDTH, FORCED_WIDTH] = [15, 34, 62];
  const GAP = 14;
  const VIEW_WIDTH = 370;

  let [width, height] = $state([0, 0]);
  const viewHeight = $derived((VIEW_WIDTH * height) / Math.max(width, 1));
  const tree = $derived(searchTreeOf(frame, Math.max(2, Math.floor(viewHeight / ROW) - 1)));
  const middle = (LABELS + VIEW_WIDTH) / 2;

  interface Node {
    readonly x: number;
    readonly width: number;
    readonly text: string;
    readonly state: Branch['state'];
  }

  function nameOf(constraint: Constraint): string {
    if (isCellConstraint(constraint)) return shortCellText(CLASSIC, constraint);
    const house = houseOfConstraint(constraint);
    const [kind, number] = [CLASSIC.kindOf(house), CLASSIC.numberOf(house)];
    return t('lab.tree.digitInHouse', { digit: digitOfConstraint(constraint), kind, number });
  }

  /** Centred under their parent, as far as the edges allow. */
  function nodesOf(row: TreeRow, parent: number): Node[] {
    const isCell = 'constraint' in row && isCellConstraint(row.constraint);
    const labels =
      'forced' in row
        ? [{ text: t('lab.tree.forced', { count: row.forced }), state: 'taken' as const }]
        : row.branches.map(({ cell, digit, state }) => ({
            text: isCell ? String(digit) : shortCellText(CLASSIC, cell),
            state,
          }));
    const nodeWidth = 'forced' in row ? FORCED_WIDTH : isCell ? DIGIT_WIDTH : CELL_WIDTH;
    const pitch = Math.min(nodeWidth + GAP, (VIEW_WIDTH - LABELS) / labels.length);
    const half = (labels.length * pitch) / 2;
    const first = Math.min(Math.max(parent, LABELS + half), VIEW_WIDTH - half) - half + pitch / 2;
    return labels.map((label, index) => ({ ...label, x: first + index * pitch, width: nodeWidth }));
  }

  const rows = $derived.by(() => {
    let next = middle;
    return tree.rows.map((row) => {
      const [parent, nodes] = [next, nodesOf(row, next)];
      next = nodes.find(({ state }) => state === 'taken')?.x ?? parent;
      return { name: 'constraint' in row ? nameOf(row.constraint) : '', parent, nodes };
    });
  });

  const label = $derived.by(() => {
    const depth = frame.metric;
    if (frame.status === 'solved') return t('lab.tree.solvedLabel', { depth });
    const count = (state: Branch['state']): number =>
      rows.at(-1)?.nodes.filter((node) => node.state === state).length ?? 0;
    return t('lab.tree.label', { depth, untried: count('untried'), failed: count('failed') });
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height} title={t('lab.tree.key')}>
  <svg viewBox="0 0 {VIEW_WIDTH} {viewHeight}" role="img" aria-label={label}>
    <text class="name heading" y={ROW / 2}>{t('lab.tree')}</text>
    <text class="aside" x={middle} y={ROW / 2}>
      {tree.hidden > 0 ? t('lab.tree.above', { count: tree.hidden }) : t('lab.tree.root')}
    </text>
    {#each rows as { name, parent, nodes }, depth (depth)}
      <g transform="translate(0 {(depth + 1.5) * ROW})">
        <text class="name">{name}</text>
        {#each nodes as { x, width: nodeWidth, text, state }, index (index)}
          <g class={state}>
            <path d="M{parent} {NODE_HEIGHT / 2 - ROW}L{x} {-NODE_HEIGHT / 2}" />
            <rect
              x={x - nodeWidth / 2}
              y={-NODE_HEIGHT / 2}
              width={nodeWidth}
              height={NODE_HEIGHT}
              rx={NODE_HEIGHT / 2}
            />
            <text {x}>{text}</text>
            {#if state === 'failed'}<path d="M{x - 6} 6l12-12" />{/if}
          </g>
        {:else}
          <g class="failed">
            <path d="M{parent} {NODE_HEIGHT / 2 - ROW}V{-NODE_HEIGHT / 2}m-5 0h10" />
            <text x={Math.min(parent, VIEW_WIDTH - CELL_WIDTH)}>{t('lab.tree.deadEnd')}</text>
          </g>
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    contain: strict;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-size: 10.5px;
    dominant-baseline: central;
    text-anchor: middle;
  }

  text {
    fill: currentcolor;
  }

  .name {
    text-anchor: start;
  }

  .heading {
    font-weight: 600;
  }

  .name,
  .aside,
  .untried {
    color: var(--soft-ink);
  }

  path,
  rect {
    fill: none;
    stroke: currentcolor;
    stroke-width: 0.8;
  }

  .untried :is(path, rect) {
    stroke-dasharray: 2 1.5;
  }

  .failed {
    color: var(--wrong);
  }

  .taken {
    color: var(--pen);
  }

  .taken path {
    stroke-width: 1.6;
  }

  .taken rect {
    fill: currentcolor;
  }

  .taken text {
    fill: var(--on-pen);
    font-weight: 600;
  }
</style>
