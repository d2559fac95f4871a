<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const isMac = navigator.userAgent.includes('Macintosh');
  const [ctrl, alt] = isMac ? ['Cmd', 'Option'] : ['Ctrl', 'Alt'];

  const GROUPS: Record<string, [keys: string[], effect: string][]> = {
    Playing: [
      [['1–9'], 'Place a digit'],
      [['Shift+digit', `${alt}+digit`], 'Corner note'],
      [[`${ctrl}+digit`], 'Centre note'],
      [[`${ctrl}+Shift+digit`], 'Colour'],
      [['Z', 'X', 'C', 'V'], 'Stay in digit, corner, centre or colour mode'],
      [['0', 'Delete'], 'Erase'],
      [['Shift+arrows', `${ctrl}+click`], 'Select several cells'],
      [['Enter', 'Space'], 'Digit first: place the digit in hand'],
      [['F'], 'Fill all notes'],
      [['H', 'K', 'P'], 'Hint, check, pause'],
      [['M'], 'Go to the move box'],
      [['R', 'L', 'B', 'T'], 'Read out the row, column, box or progress'],
    ],
    'Typing in a puzzle': [
      [['1–9'], 'Type a digit and move on'],
      [['0', '.', 'Space'], 'Skip a cell'],
      [['Backspace'], 'Go back a cell'],
      [['Delete'], 'Erase this cell'],
      [[`${ctrl}+V`], 'Paste a puzzle or a photo'],
    ],
    'Walk-through': [
      [['←', '→'], 'Previous step, next step'],
      [['Esc'], 'Close'],
    ],
    Anywhere: [
      [['Arrows'], 'Move round the board'],
      [[`${ctrl}+Z`, `${ctrl}+Shift+Z`], 'Undo, redo'],
      [[`${ctrl}+N`], 'New game'],
      [[`${ctrl}+O`, `${ctrl}+S`, `${ctrl}+P`], 'Open, save, print'],
    ],
  };
</script>

<Dialog title="Keyboard help" width="58rem" {onclose}>
  <!-- What scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups" role="group" aria-label="Keys" tabindex="0">
    {#each Object.entries(GROUPS) as [title, rows] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as [keys, effect] (effect)}
            <div>
              <dt>{effect}</dt>
              <dd>
                {#each keys as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template: auto auto 1fr / 1fr 1fr;
    gap: 1rem 2.2rem;
    outline: none;
  }

  section:first-child {
    grid-row: span 3;
  }

  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }

  dd {
    display: flex;
    gap: 0.25rem;
  }
</style>
