import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import { mount } from 'svelte';
import { call } from './app/api.ts';
import App from './app/App.svelte';
import { reportUncaughtErrors } from './app/errors.ts';
import { settings } from './app/settings.svelte.ts';
import { fetchLaunchGame } from './play/launch-game.ts';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

reportUncaughtErrors();
await Promise.all([call('app.settings').then(settings.adopt), fetchLaunchGame()]);
mount(App, { target: document.body });
