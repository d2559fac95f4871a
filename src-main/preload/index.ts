import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL, type Bridge } from '../../src-shared/ipc/bridge.ts';

const bridge: Bridge = {
  call: (method, input) => ipcRenderer.invoke(CALL_CHANNEL, method, input),
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: string, payload: unknown) => listener(event, payload));
  },
};

contextBridge.exposeInMainWorld('nonet', bridge);
