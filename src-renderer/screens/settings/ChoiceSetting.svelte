<script lang="ts" generics="Key extends 'theme' | 'textSize' | 'mistakes' | 'inputOrder'">
  import type { Settings } from '../../../src-shared/settings.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import SettingRow from './SettingRow.svelte';

  interface Props {
    key: Key;
    label: string;
    detail?: string;
    options: Record<Settings[Key], string>;
  }

  const { key, label, detail, options }: Props = $props();
</script>

<SettingRow {label} {detail}>
  <Segmented
    {label}
    options={Object.entries<string>(options).map(([value, label]) => ({ value, label }))}
    value={settings.current[key] as string}
    onchange={(value) => settings.change({ [key]: value })}
  />
</SettingRow>
