import type { InputEvent, Point } from '../terminal/terminal.ts';
import { keyLabel, keyOf, type Handler } from './binding.ts';
import { ANYWHERE } from './bindings.ts';

/** The text field that has the focus. */
export interface Typist {
  readonly isEmpty: boolean;
  wants(key: string): boolean;
  edit(event: InputEvent): void;
}

/** A part of the screen that takes the mouse. */
export interface Surface {
  /** Where `point` is within it, or null if outside. */
  locate(point: Point): Point | null;
  click(point: Point): void;
  wheel(direction: 'up' | 'down'): void;
}

/** An entry of the footer. */
export interface Hint {
  readonly key: string;
  readonly label: string;
  readonly does: string;
}

/**
 * Hands each input event to the one component that it is for. Events wait their turn until the
 * screen has caught up with the last one, so keys that arrive together act as if typed slowly.
 */
export class InputRouter {
  readonly #handlers = new Set<readonly Handler[]>();
  readonly #typists = new Set<Typist>();
  readonly #surfaces = new Set<Surface>();
  readonly #watchers = new Set<() => void>();
  readonly #requestFrame: () => void;
  readonly #waiting: InputEvent[] = [];
  #isDrawing = false;
  #isHeld = false;
  #hints: readonly Hint[] = [];

  /** `requestFrame` must lead to a call of `frameDrawn`. */
  constructor(requestFrame: () => void) {
    this.#requestFrame = requestFrame;
  }

  addHandlers(handlers: readonly Handler[]): () => void {
    return this.#enrol(this.#handlers, handlers);
  }

  addTypist(typist: Typist): () => void {
    return this.#enrol(this.#typists, typist);
  }

  addSurface(surface: Surface): () => void {
    this.#surfaces.add(surface);
    return () => this.#surfaces.delete(surface);
  }

  /** Keeps input waiting for a screen that is not ready for it. Returns a function that lets it on. */
  hold(): () => void {
    this.#isHeld = true;
    return () => {
      this.#isHeld = false;
      this.#requestFrame();
    };
  }

  receive(event: InputEvent): void {
    const isExit = ANYWHERE.exit.keys.some((key) => key === keyOf(event));
    if (this.#isHeld && isExit) return this.#dispatch(event);

    this.#waiting.push(event);
    if (!this.#isDrawing) this.frameDrawn();
  }

  frameDrawn(): void {
    const event = this.#isHeld ? undefined : this.#waiting.shift();
    this.#isDrawing = event !== undefined;
    if (!event) return;
    this.#dispatch(event);
    this.#requestFrame();
  }

  /** Acts as the binding of this key does, as when its hint is clicked. */
  press(key: string): void {
    this.#handlerOf(key)?.run(key);
  }

  readonly watchHints = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  /** The same array for as long as they stay the same. */
  readonly hints = (): readonly Hint[] => {
    const hints = this.#inOrder().flatMap((handler) => this.#hintOf(handler));
    if (JSON.stringify(hints) !== JSON.stringify(this.#hints)) this.#hints = hints;
    return this.#hints;
  };

  #enrol<Member>(members: Set<Member>, member: Member): () => void {
    const announce = (): void => queueMicrotask(() => this.#watchers.forEach((watch) => watch()));
    members.add(member);
    announce();
    return () => {
      members.delete(member);
      announce();
    };
  }

  #dispatch(event: InputEvent): void {
    if (event.type === 'click' || event.type === 'wheel') return this.#point(event);

    const [typist] = this.#typists;
    const key = keyOf(event);
    if (key !== null && !this.#isTyped(key, typist?.isEmpty)) return this.press(key);
    typist?.edit(event);
    if (typist && event.type === 'character') this.#typeAhead(typist);
  }

  /** More text cannot move the focus, so a run of it needs only one frame. */
  #typeAhead(typist: Typist): void {
    for (let next = this.#waiting[0]; next?.type === 'character'; next = this.#waiting[0]) {
      if (!this.#isTyped(next.text, false)) return;
      typist.edit(next);
      this.#waiting.shift();
    }
  }

  #point(event: Extract<InputEvent, Point>): void {
    for (const surface of this.#surfaces) {
      const point = surface.locate(event);
      if (point)
        return event.type === 'click' ? surface.click(point) : surface.wheel(event.direction);
    }
  }

  #isTyped(key: string, isEmpty = false): boolean {
    const [typist] = this.#typists;
    if (!typist?.wants(key)) return false;
    const beforeText = this.#handlerOf(key)?.binding.beforeText;
    return beforeText === undefined || (beforeText === 'when-empty' && !isEmpty);
  }

  #inOrder(): Handler[] {
    const orderOf = ({ binding }: Handler): number => binding.order ?? 0;
    return [...this.#handlers].flat().sort((one, other) => orderOf(one) - orderOf(other));
  }

  #handlerOf(key: string): Handler | undefined {
    return this.#inOrder().find(({ binding }) => binding.keys.includes(key));
  }

  /** Names a key that works whatever is in the text field, so that typing leaves the footer alone. */
  #hintOf(handler: Handler): Hint[] {
    const { keys, hint, label } = handler.binding;
    const working = keys.filter((key) => !this.#isTyped(key) && this.#handlerOf(key) === handler);
    const [key] = working;
    if (!hint || key === undefined) return [];

    const whole = working.length === keys.length ? label : undefined;
    const some = label ? working.map(keyLabel).join('') : keyLabel(key);
    return [{ key, label: whole ?? some, does: hint }];
  }
}
