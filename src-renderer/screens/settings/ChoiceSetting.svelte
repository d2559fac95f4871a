<script lang="ts" module>
  type ChoiceKey = 'theme' | 'textSize' | 'mistakes' | 'inputOrder';
</script>

<script lang="ts" generics="Key extends ChoiceKey">
  import type { Settings } from '../../../src-shared/settings.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import SettingRow from './SettingRow.svelte';

  interface Props {
    key: Key;
    detail?: string;
    options: Record<Settings[Key], string>;
  }

  const { key, detail, options }: Props = $props();
  const label = $derived(t(`setting.${key as ChoiceKey}`));
</script>

<SettingRow {label} {detail}>
  <Segmented
    {label}
    options={Object.entries<string>(options).map(([value, label]) => ({ value, label }))}
    value={settings.current[key] as string}
    onchange={(value) => settings.change({ [key]: value })}
  />
</SettingRow>
