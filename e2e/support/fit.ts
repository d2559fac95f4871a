import type { Page } from '@playwright/test';

/** Runs in the page: whatever is cut off, covered, or reached only by scrolling sideways. */
function findMisfits(): string[] {
  const SLACK_PX = 2;
  const root = document.querySelector('dialog[open]') ?? document.body;
  const nameOf = (element: Element) =>
    `${element.localName}.${element.classList[0] ?? ''} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.visually-hidden, [inert]');
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';
  const found: string[] = [];

  const all = [root, ...root.querySelectorAll('*')].filter(isShown);
  for (const element of all) {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const holdsItsText = element.matches('button') && textOverflow !== 'ellipsis';
    const isTooWide = element.scrollWidth > element.clientWidth + SLACK_PX;
    if (isTooWide && (holdsItsText || scrolls(overflowX)) && !element.matches('textarea, pre')) {
      found.push(`${nameOf(element)} is too narrow for what it holds`);
    }
    // A name that is shortened on purpose is whole in its tooltip.
    const isShortened =
      isTooWide && textOverflow === 'ellipsis' && !element.matches('select, input');
    if (isShortened && !element.closest('[title]')) found.push(`${nameOf(element)} is cut short`);
  }

  for (const board of all.filter((element) => element.matches('[role=grid][aria-label=Board]'))) {
    const { top, right, bottom } = board.getBoundingClientRect();
    if (top < 0 || right > innerWidth || bottom > innerHeight) found.push('The board is not whole');
  }

  const positions = all.map((element) => [element, element.scrollTop] as const);
  for (const control of all.filter((element) => element.matches('button, a, input, select'))) {
    control.scrollIntoView({ block: 'center' });
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = Math.min(left, top, innerWidth - right, innerHeight - bottom) >= -SLACK_PX;
    // A script can scroll what a person cannot.
    const isForced = all.some(
      (element) => element.scrollTop > SLACK_PX && !scrolls(getComputedStyle(element).overflowY),
    );
    const isOnTop = (control.closest('label') ?? control).contains(hit);
    if (!isInside || isForced || !isOnTop || scrollY > 0) {
      found.push(`${nameOf(control)} cannot be reached`);
    }
    for (const [element, scrollTop] of positions) element.scrollTop = scrollTop;
    scrollTo(0, 0);
  }
  return found;
}

export const misfitsIn = (page: Page): Promise<string[]> => page.evaluate(findMisfits);
