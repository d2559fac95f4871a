import { mount, unmount, type ComponentProps } from 'svelte';
import { t } from '../../../../src-shared/text/index.ts';
import { call } from '../../../services/api.ts';
import { toast } from '../../../ui/toasts.svelte.ts';
import BarChart from './BarChart.svelte';

const WIDTH = 860;
const ROW_HEIGHT = 38;
/** For the title, the axis and the small print. */
const OTHER_HEIGHT = 130;
const MARGIN = 24;
const PIXELS_PER_POINT = 2;

const PAINTED = ['fill', 'stroke', 'font-size', 'font-weight', 'dominant-baseline'];

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A file has no style sheet, so each element takes its own styles along. */
function standalone(drawing: SVGSVGElement, width: number, height: number): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  drawing.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of PAINTED) copies[index].setAttribute(name, style.getPropertyValue(name));
    for (const name of ['class', 'style']) copies[index].removeAttribute(name);
  });
  const box = { x: -MARGIN, y: -MARGIN, width, height };
  const paper = document.createElementNS(copy.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ ...box, fill: 'white' }))
    paper.setAttribute(name, String(value));
  copy.prepend(paper);
  const root = {
    width,
    height,
    viewBox: Object.values(box).join(' '),
    'font-family': 'Inter, Arial, sans-serif',
  };
  for (const [name, value] of Object.entries(root)) copy.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(copy);
}

async function pngOf(svg: string, width: number, height: number): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PIXELS_PER_POINT, height * PIXELS_PER_POINT);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Draws the chart again out of sight, light and at one size whatever the window is like. */
export async function saveChart(props: ComponentProps<typeof BarChart>): Promise<void> {
  const height = props.chart.bars.length * ROW_HEIGHT + OTHER_HEIGHT;
  const target = document.body.appendChild(document.createElement('div'));
  const size = { width: `${WIDTH}px`, height: `${height}px`, fontSize: '16px' };
  Object.assign(target.style, {
    ...size,
    position: 'fixed',
    visibility: 'hidden',
    colorScheme: 'light',
  });
  const mounted = mount(BarChart, { target, props });
  // It learns its size in one frame, and is drawn to it by the next.
  await nextFrame().then(nextFrame);
  const whole = [WIDTH + 2 * MARGIN, height + 2 * MARGIN] as const;
  const svg = standalone(target.getElementsByTagName('svg')[0], ...whole);
  await unmount(mounted);
  target.remove();
  const name = await call('lab.saveChart', { svg, png: await pngOf(svg, ...whole) });
  if (name) toast(t('lab.saved', { name }));
}
