<script lang="ts">
  import { validCount } from './choices.ts';
  import Field from '../ui/Field.svelte';

  let {
    label,
    most,
    value = $bindable(),
  }: { label: string; most: number; value: number | null } = $props();
</script>

<Field {label} flex="0 0 6.2rem">
  <input
    type="number"
    min="1"
    max={most}
    bind:value
    onchange={() => (value = validCount(value, most))}
  />
</Field>
