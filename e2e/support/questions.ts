import type { Nonet } from './app.ts';

/** The system's message boxes cannot be driven, so this picks the next ones' buttons in turn. */
export async function answerQuestionsWith(nonet: Nonet, ...answers: string[]): Promise<void> {
  await nonet.inMain(({ dialog }, labels) => {
    const asked: string[] = [];
    Reflect.set(globalThis, 'asked', asked);
    dialog.showMessageBox = async (...given: unknown[]) => {
      const { message, detail, buttons } = given.at(-1) as Electron.MessageBoxOptions;
      const response = buttons!.indexOf(labels[asked.push(`${message} ${detail}`) - 1]);
      return { response, checkboxChecked: false };
    };
  }, answers);
}

export const questionsAsked = (nonet: Nonet): Promise<string[]> =>
  nonet.inMain(() => Reflect.get(globalThis, 'asked'));
