<!-- @component The ways in to the Solve screen, and what can be done with a puzzle once it is there. -->
<script lang="ts">
  import type { Cell } from '../../src-shared/grid/cells.ts';
  import { EMPTY_LINE } from '../../src-shared/grid/grid.ts';
  import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
  import { call } from '../app/api.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import MoreMenu from '../ui/MoreMenu.svelte';
  import type { Adviser } from './adviser.svelte.ts';
  import { editor } from './editor.svelte.ts';

  interface Props {
    adviser: Adviser;
    cursor: Cell;
    onfile: (file: NamedFile) => void;
  }

  const { adviser, cursor, onfile }: Props = $props();

  const { givens, name } = $derived(editor.draft);
  const disabled = $derived(givens === EMPTY_LINE);

  async function choose(kind: 'any' | 'photo'): Promise<void> {
    const file = await call('solve.chooseFile', kind);
    if (file) onfile(file);
  }
</script>

<div class="row">
  <button onclick={() => choose('any')}>Open…</button>
  <button onclick={() => choose('photo')}>Scan photo…</button>
</div>
<div class="row">
  <button {disabled} onmousedown={keepFocus} onclick={() => adviser.hint()}>Hint</button>
  <button {disabled} onmousedown={keepFocus} onclick={() => adviser.reveal(cursor)}>
    Reveal cell
  </button>
  <MoreMenu
    items={[
      {
        label: 'Watch in the Lab',
        disabled,
        run: () => go('lab', { givens, name: name || 'Your puzzle' }),
      },
    ]}
  />
</div>
