export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageup'
  | 'pagedown'
  | 'enter'
  | 'tab'
  | 'shift-tab'
  | 'escape'
  | 'backspace'
  | 'delete'
  | 'word-left'
  | 'word-right'
  | 'f1'
  | 'f2'
  | 'f3'
  | 'f4'
  | `ctrl-${string}`;

/** Columns and rows count from 0 at the top left. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type InputEvent =
  | { readonly type: 'key'; readonly name: KeyName }
  /** One typed code point, a space included. */
  | { readonly type: 'character'; readonly text: string }
  /** Arrives whole, and is only ever text. */
  | { readonly type: 'paste'; readonly text: string }
  | ({ readonly type: 'click' } & Point)
  | ({ readonly type: 'wheel'; readonly direction: 'up' | 'down' } & Point);

/**
 * One person's terminal, here or at the far end of SSH. The app always draws in Unicode and in
 * colour; the terminal reduces that to what it can show.
 */
export interface Terminal {
  readonly size: Size;
  /** Without it, a span's own `ascii` reads better than a stand-in for each glyph. */
  readonly hasUnicode: boolean;
  /** Each returns a function that stops listening. Ctrl-C arrives as a key. */
  onInput(listener: (event: InputEvent) => void): () => void;
  onResize(listener: () => void): () => void;
  /** Shows the real cursor at a text field's caret, or hides it. */
  placeCursor(point: Point | null): void;
  setMouse(isOn: boolean): void;
  setTitle(title: string): void;
  ring(): void;
  /** Asks the terminal to put text on the clipboard, which not all of them allow. */
  copy(text: string): void;
}
