import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import { mount } from 'svelte';
import { fetchLaunchGame } from './screens/play/launch-game.ts';
import { call } from './services/api.ts';
import { reportUncaughtErrors } from './services/errors.ts';
import { settings } from './services/settings.svelte.ts';
import App from './shell/App.svelte';
import { guardAgainstDoubleClicks } from './shell/double-clicks.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

reportUncaughtErrors();
guardAgainstDoubleClicks();
await Promise.all([call('app.settings').then(settings.adopt), fetchLaunchGame()]);
mount(App, { target: document.body });
