import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import { mount } from 'svelte';
import { fetchLaunchGame } from './screens/play/launch-game.ts';
import { call } from './services/api.ts';
import { reportUncaughtErrors } from './services/errors.ts';
import { fetchLanguage } from './services/language.svelte.ts';
import { settings } from './services/settings.svelte.ts';
import App from './shell/App.svelte';
import { guardAgainstDoubleClicks } from './shell/double-clicks.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

const FONTS = ['Inter Variable', 'Source Serif 4 Variable'];

reportUncaughtErrors();
guardAgainstDoubleClicks();
// Not awaited here: a module that is still waiting would block the chunks that import from it.
void Promise.all([
  call('app.settings').then(settings.adopt),
  fetchLanguage(),
  fetchLaunchGame(),
  // Or the first screen would be laid out in the system's fonts, and then again.
  Promise.allSettled(FONTS.map((family) => document.fonts.load(`1em "${family}"`))),
]).then(() => mount(App, { target: document.body }));
