<!-- @component The list of puzzles. Only the rows in view exist, and only they are fetched. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import type { Shift } from '../../../src-shared/library-order.ts';
  import type { Entry, Sort } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { letterOf } from '../../board/keys.ts';
  import { isDialogOpen, isTextField } from '../../ui/focus.ts';
  import { call } from '../../services/api.ts';
  import EntryRow from './EntryRow.svelte';
  import { contentHeight, rowsInView, scrollToShow } from './scrolling.ts';
  import { between, toggled } from './selection.ts';
  import { listing } from './listing.svelte.ts';

  interface Props {
    ids: Uint32Array;
    columns: readonly Sort[];
    oncommand: (command: 'open' | 'rename' | 'delete') => void;
  }

  const { ids, columns, oncommand }: Props = $props();

  /** Entries are fetched by the page, a page ahead on both sides. */
  const PAGE = 50;
  const COMMANDS = { Enter: 'open', F2: 'rename', Delete: 'delete', Backspace: 'delete' } as const;
  /** With Alt. */
  const SHIFT_KEYS: Record<string, Shift | undefined> = {
    ArrowUp: 'up',
    ArrowDown: 'down',
    Home: 'top',
    End: 'bottom',
  };
  const listId = $props.id();

  let list: HTMLElement;
  let scrollTop = $state(0);
  let viewHeight = $state(0);
  let rowHeight = $state(0);
  let active = $state(0);
  let anchor = 0;
  let entries = $state.raw<Record<number, Entry>>({});

  const size = $derived({ count: ids.length, rowHeight: rowHeight || 48, viewHeight });
  const view = $derived(rowsInView(size, scrollTop));
  const firstPage = $derived(Math.max(0, Math.floor(view.first / PAGE) - 1));
  const lastPage = $derived(Math.ceil(view.last / PAGE) + 1);

  $effect(() => {
    void listing.revision;
    // Main answers in order, so a late answer never replaces a newer one.
    void call('library.entries', ids.slice(firstPage * PAGE, lastPage * PAGE)).then((found) => {
      entries = Object.fromEntries(found.map((entry) => [entry.id, entry]));
    });
  });

  // Back from another screen the list is where it was; a new question starts it at the top.
  let shownQuery = listing.query;
  $effect(() => {
    if (listing.query !== shownQuery) listing.scrollTop = 0;
    shownQuery = listing.query;
    if (rowHeight > 0) list.scrollTop = listing.scrollTop;
    active = anchor = untrack(() =>
      listing.scrollTop ? Math.max(0, ids.indexOf(listing.chosen[0])) : 0,
    );
  });

  function pick(row: number, how: 'only' | 'toggle' | 'extend' | 'move'): void {
    active = Math.max(0, Math.min(ids.length - 1, row));
    if (how !== 'extend') anchor = active;
    if (how === 'toggle') listing.selected = toggled(listing.selected, ids[active]);
    else if (how !== 'move') listing.selected = between(ids, anchor, active);
  }

  function click(event: MouseEvent): void {
    const target = event.target as Element;
    const place = target.closest('[role="option"]')?.ariaPosInSet;
    if (!place) return;
    const adds = event.ctrlKey || event.metaKey || target.closest('.tick') !== null;
    if (event.detail === 2 && !adds && !event.shiftKey) return oncommand('open');
    pick(Number(place) - 1, event.shiftKey ? 'extend' : adds ? 'toggle' : 'only');
  }

  async function move(shift: Shift): Promise<void> {
    await listing.shift(shift);
    active = anchor = Math.max(0, ids.indexOf(listing.chosen[0]));
    list.scrollTop = scrollToShow(size, list.scrollTop, active);
  }

  function keydown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const control = event.ctrlKey || event.metaKey;
    const page = Math.max(1, Math.floor(viewHeight / size.rowHeight) - 1);
    const steps: Record<string, number | undefined> = {
      ArrowDown: listing.selected.size > 0 || control ? 1 : 0,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -ids.length,
      End: ids.length,
    };
    const step = steps[key];
    const shift = event.altKey ? SHIFT_KEYS[key] : undefined;
    if (shift) void move(shift);
    else if (step !== undefined) {
      pick(active + step, shiftKey ? 'extend' : control ? 'move' : 'only');
      list.scrollTop = scrollToShow(size, list.scrollTop, active);
    } else if (key === ' ') pick(active, 'toggle');
    else if (key in COMMANDS) oncommand(COMMANDS[key as keyof typeof COMMANDS]);
    else return;
    event.preventDefault();
  }

  /** Wherever the focus is, since the page's own text is not worth selecting. */
  function selectAll(event: KeyboardEvent): void {
    const isAsked = (event.ctrlKey || event.metaKey) && letterOf(event) === 'a';
    if (!isAsked || isDialogOpen() || isTextField(document.activeElement)) return;
    event.preventDefault();
    listing.selected = between(ids, 0, ids.length);
    list.focus();
  }
</script>

<svelte:window onkeydown={selectAll} />

<div class="measure" bind:offsetHeight={rowHeight}></div>
<div
  class="list"
  role="listbox"
  aria-label={t('library.list')}
  aria-multiselectable="true"
  aria-activedescendant={active >= view.first && active < view.last
    ? `${listId}-${active}`
    : undefined}
  tabindex="0"
  bind:this={list}
  bind:clientHeight={viewHeight}
  onscroll={() => (listing.scrollTop = scrollTop = list.scrollTop)}
  onclick={click}
  onkeydown={keydown}
>
  <div class="content" style:height="{contentHeight(size)}px">
    {#each ids.subarray(view.first, view.last) as id, at (id)}
      {const row = $derived(view.first + at)}
      <div
        id="{listId}-{row}"
        class={['option', { active: row === active }]}
        role="option"
        aria-selected={listing.selected.has(id)}
        aria-posinset={row + 1}
        aria-setsize={ids.length}
        style:top="{Math.round(view.top + at * size.rowHeight)}px"
        style:height="{size.rowHeight}px"
      >
        <span class="tick">
          <span>
            {#if listing.selected.has(id)}<Check size="0.9em" strokeWidth={3.5} />{/if}
          </span>
        </span>
        {#if entries[id]}
          <EntryRow
            entry={entries[id]}
            {columns}
            showsCollection={listing.query.collection === undefined}
          />
        {:else}
          <span class="visually-hidden">{t('library.loading')}</span>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .measure {
    position: absolute;
    height: var(--row-height);
  }

  .list {
    flex: 1;
    background: var(--card);
    min-height: 0;
    overflow: hidden scroll;
    overflow-anchor: none;
    outline: none;
  }

  .content {
    contain: strict;
  }

  /* Each has its own place, so that scrolling repaints only the rows that arrive. */
  .option {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: var(--column-gap);
    border-bottom: 1px solid var(--well);
    contain: strict;
  }

  .option:hover {
    background: var(--peers);
  }

  .option[aria-selected='true'] {
    background: var(--selected);
  }

  .list:focus-visible .active {
    outline: 2px solid var(--pen);
    outline-offset: -2px;
  }

  .tick {
    display: grid;
    height: 100%;
    place-items: center end;
    cursor: pointer;
  }

  .tick > span {
    display: grid;
    width: 1.1rem;
    height: 1.1rem;
    border: 1px solid var(--soft-ink);
    border-radius: 0.2rem;
    place-content: center;
  }

  [aria-selected='true'] .tick > span {
    border-color: var(--pen);
    background: var(--pen);
    color: var(--on-pen);
  }
</style>
