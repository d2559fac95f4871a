/** The text of a word processor's document, with a table's rows as lines of tabs. */
export class FlowingText {
  private readonly ended: string[] = [];
  private cells: string[] = [];
  private text = '';

  add(text: string): void {
    this.text += text;
  }

  endParagraph(isInTable: boolean): void {
    if (isInTable) return this.add(' ');
    this.ended.push(this.text);
    this.text = '';
  }

  endCell(): void {
    this.cells.push(this.text.replace(/\s+/g, ' ').trim());
    this.text = '';
  }

  endRow(): void {
    this.ended.push(this.cells.join('\t'));
    this.cells = [];
  }

  lines(): string[] {
    return [...this.ended, [...this.cells, this.text].join('\t')];
  }
}
