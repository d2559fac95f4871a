<script lang="ts">
  import type { Settings } from '../../../src-shared/settings.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { languageName, OFFERED_LANGUAGES } from '../../../src-shared/text/languages.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import SettingRow from './SettingRow.svelte';

  const control = $props.id();
</script>

<SettingRow label={t('setting.language')} {control}>
  <select
    id={control}
    bind:value={
      () => settings.current.language,
      (language: Settings['language']) => settings.change({ language })
    }
  >
    <option value="system">{t('setting.language.system')}</option>
    {#each OFFERED_LANGUAGES as id (id)}<option value={id} lang={id}>
        {languageName(id)}
      </option>{/each}
  </select>
</SettingRow>
