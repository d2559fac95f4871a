<script lang="ts">
  import type { Settings } from '../../../src-shared/settings.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import SettingRow from './SettingRow.svelte';

  type Switches = {
    [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
  }[keyof Settings];

  interface Props {
    key: Exclude<Switches, 'autoNotes'>;
    detail?: string;
  }

  const { key, detail }: Props = $props();
  const id = $props.id();
</script>

<SettingRow label={t(`setting.${key}`)} {detail} control={id}>
  <input
    {id}
    type="checkbox"
    role="switch"
    checked={settings.current[key]}
    onchange={({ currentTarget }) => settings.change({ [key]: currentTarget.checked })}
  />
</SettingRow>

<style>
  input {
    display: flex;
    width: 2.6rem;
    height: 1.5rem;
    padding: 0.2rem;
    border: 1px solid var(--soft-ink);
    border-radius: 1rem;
    background: var(--well);
    appearance: none;
    cursor: pointer;
  }

  input::before {
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--soft-ink);
    content: '';
    forced-color-adjust: none;
    transition: translate 0.12s;
  }

  input:checked {
    border-color: var(--pen);
    background: var(--pen);
  }

  input:checked::before {
    background: var(--on-pen);
    translate: 1.1rem;
  }
</style>
