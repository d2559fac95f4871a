<!-- @component One choice among a few, as radio buttons that look like tabs. -->
<script lang="ts" generics="Value extends string | number">
  import { keepFocus } from './focus.ts';

  interface Props {
    label: string;
    options: readonly { readonly value: Value; readonly label: string; readonly title?: string }[];
    value: Value;
    /** Beside a board: a click leaves the keyboard where it was. */
    keepsFocus?: boolean;
    onchange?: (value: Value) => void;
  }

  let { label, options, value = $bindable(), keepsFocus = false, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class="radio-button" title={option.title}>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onmousedown={keepsFocus ? keepFocus : undefined}
        onchange={() => choose(option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    padding: 0.2rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  label {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 2.1rem;
    padding: 0 0.7rem;
    border-radius: calc(var(--radius) - 0.15rem);
    color: var(--soft-ink);
    font-weight: 500;
    white-space: nowrap;
  }

  label:has(:checked) {
    background: light-dark(var(--card), #414654);
    box-shadow: 0 0 0 1px var(--rule);
    color: var(--ink);
  }
</style>
