<!-- @component A labelled whole number. What is typed out of range is brought into it, in sight. -->
<script lang="ts">
  let {
    label,
    most,
    value = $bindable(),
  }: { label: string; most: number; value: number } = $props();

  function accept(field: HTMLInputElement): void {
    const typed = Math.round(field.valueAsNumber);
    if (Number.isFinite(typed)) value = Math.min(Math.max(typed, 1), most);
    field.valueAsNumber = value;
  }
</script>

<label>
  {label}
  <input
    type="number"
    min="1"
    max={most}
    {value}
    onchange={({ currentTarget }) => accept(currentTarget)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  input {
    width: 6rem;
    min-height: 2.1rem;
  }
</style>
