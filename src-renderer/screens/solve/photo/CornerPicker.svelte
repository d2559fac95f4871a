<!-- @component The photo with four handles to put on the grid's corners, by pointer or arrow keys. -->
<script lang="ts">
  import {
    isConvex,
    mapCorners,
    type Point,
    type Quad,
  } from '../../../../src-shared/scan/geometry.ts';
  import type { Picture } from '../../../../src-shared/scan/picture.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockwise, guideLines, insetCorners } from './corners.ts';
  import PictureView from './PictureView.svelte';
  import Step from './Step.svelte';

  interface Props {
    photo: Picture;
    /** Where the handles begin, as shares of the photo's size. */
    start?: Quad;
    /** No grid was found, so there is nothing to go back to. */
    missed: boolean;
    onread: (corners: Quad) => void;
    onback: () => void;
  }

  const { photo, start, missed, onread, onback }: Props = $props();

  const NAMES = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'];
  const ARROWS: Partial<Record<string, Point>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  const inPhoto = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(1, x)),
    y: Math.max(0, Math.min(1, y)),
  });
  const percent = (share: number): number => Math.round(share * 100);

  let frame: HTMLElement;
  /** From the pointer to the middle of the handle that it holds, so that the handle does not jump. */
  let grip: Point = { x: 0, y: 0 };
  let handles = $derived(clockwise(mapCorners(start ?? insetCorners(photo), inPhoto)));
  const corners = $derived(clockwise(handles));
  const isUsable = $derived(isConvex(corners));
  const message = $derived(isUsable ? t('corners.how') : t('corners.dented'));

  function place(handle: number, point: Point): void {
    handles = mapCorners(handles, (corner, at) => (at === handle ? inPhoto(point) : corner));
  }

  function pointerAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  function grab(handle: number, event: PointerEvent & { currentTarget: Element }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = pointerAt(event);
    grip = { x: handles[handle].x - x, y: handles[handle].y - y };
  }

  function drag(handle: number, event: PointerEvent & { currentTarget: Element }): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointerAt(event);
    place(handle, { x: x + grip.x, y: y + grip.y });
  }

  function nudge(handle: number, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.05 : 0.005;
    place(handle, { x: handles[handle].x + arrow.x * step, y: handles[handle].y + arrow.y * step });
  }
</script>

<Step title={missed ? t('corners.noGrid') : t('corners.title')} {message}>
  {#snippet buttons()}
    <button onclick={onback}>{missed ? t('control.cancel') : t('corners.back')}</button>
    <button class="primary" disabled={!isUsable} onclick={() => onread(corners)}>
      {t('corners.read')}
    </button>
  {/snippet}
  <div class="frame" bind:this={frame} style:--aspect={photo.width / photo.height}>
    <PictureView picture={photo} label={t('corners.photo')} />
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="halo" d={guideLines(corners)} />
      <path d={guideLines(corners)} />
    </svg>
    {#each handles as { x, y }, at (at)}
      <button
        class="handle"
        aria-label={t('corners.handle', {
          corner: NAMES[at],
          across: percent(x),
          down: percent(y),
        })}
        style:left="{x * 100}%"
        style:top="{y * 100}%"
        onpointerdown={(event) => grab(at, event)}
        onpointermove={(event) => drag(at, event)}
        onkeydown={(event) => nudge(at, event)}
        {@attach (handle) => void (at === 0 && handle.focus())}
      ></button>
    {/each}
  </div>
</Step>

<style>
  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--aspect));
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--rule);
  }

  /* These lie on the photo, so they keep their colours in either theme. */
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: #1f56c4;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  .halo {
    stroke: #ffffffb0;
    stroke-width: 4;
  }

  .handle {
    position: absolute;
    width: 2rem;
    min-height: 2rem;
    padding: 0;
    border: 3px solid #1f56c4;
    border-radius: 50%;
    background: #ffffff40;
    box-shadow: 0 0 0 2px #ffffff;
    outline-offset: 3px;
    translate: -50% -50%;
    cursor: move;
    touch-action: none;
  }
</style>
