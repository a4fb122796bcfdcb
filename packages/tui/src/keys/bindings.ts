import type { Binding, KeyGroup } from './binding.ts';

/**
 * A board's own bindings have no `order`, and so come before all of these. Hints that different
 * components give need different orders, or they would swap places with whichever drew last.
 */
const BOARD = 0;
const PANE = 1;
const SCREEN = 2;
const APP = 4;

/** The keys that pick a prompt's choices, in order. */
export const CHOICE_KEYS = '1234567890abcde'.split('');

export const ANYWHERE = {
  help: {
    keys: ['?', 'f1'],
    does: 'Show the keys and the rules',
    hint: 'help',
    beforeText: 'when-empty',
    order: APP,
  },
  back: { keys: ['escape'], does: 'Go back, or open the menu', hint: 'back', order: APP + 1 },
  exit: { keys: ['ctrl-c'], does: 'Exit; a seat in a match is held for you', order: APP },
} as const satisfies Record<string, Binding>;

export const LIST = {
  move: { keys: ['up', 'down'], label: '↑↓', does: 'Move', hint: 'move', order: PANE },
  leap: { keys: ['pageup', 'pagedown', 'home', 'end'], does: 'Move further', order: PANE },
  adjust: {
    keys: ['left', 'right'],
    label: '←→',
    does: 'Change a setting',
    hint: 'change',
    order: PANE,
  },
  open: { keys: ['enter', ' '], does: 'Take the marked item', hint: 'select', order: PANE },
} as const satisfies Record<string, Binding>;

export const ROOM = {
  choose: {
    keys: ['left', 'right', 'up', 'down'],
    label: '←→↑↓',
    does: 'Mark a choice',
    hint: 'choose',
    order: PANE,
  },
  pick: {
    keys: CHOICE_KEYS,
    label: '1-9 0 a-e',
    does: 'Pick a choice; a letter only marks it',
    order: PANE,
  },
  answer: {
    keys: ['enter'],
    does: 'Answer, or confirm a vote or other final act',
    hint: 'select',
    order: PANE,
  },
  focus: {
    keys: ['tab', 'shift-tab'],
    does: 'Move between the prompt, the chat and hidden panes',
    hint: 'chat',
    order: SCREEN,
  },
  statements: {
    keys: ['f3', 'ctrl-t'],
    does: 'Read all the statements, or go back to the board',
    hint: 'statements',
    order: BOARD,
  },
  peek: {
    keys: ['f2', 'ctrl-r'],
    does: "Show or hide what the streamer's switch hides",
    hint: 'show',
    order: SCREEN + 1,
  },
  history: {
    keys: ['pageup', 'pagedown'],
    does: 'Scroll the chat',
    hint: 'history',
    order: APP + 2,
  },
} as const satisfies Record<string, Binding>;

export const MATCH = {
  notes: { keys: ['f4', 'ctrl-o'], does: 'Open your notes, marks and will' },
  record: { keys: ['ctrl-p'], does: 'Show past votes, and the roles in play' },
} as const satisfies Record<string, Binding>;

export const TEXT = {
  submit: { keys: ['enter'], does: 'Send; /w name text whispers', hint: 'send', order: PANE },
  step: { keys: ['left', 'right', 'ctrl-b', 'ctrl-f'], does: 'Move by a character' },
  stride: { keys: ['word-left', 'word-right'], does: 'Move by a word' },
  start: { keys: ['home', 'ctrl-a'], does: 'Go to the start' },
  end: { keys: ['end', 'ctrl-e'], does: 'Go to the end' },
  erase: { keys: ['backspace'], does: 'Erase backwards' },
  eraseAhead: { keys: ['delete', 'ctrl-d'], does: 'Erase forwards' },
  eraseWord: { keys: ['ctrl-w'], does: 'Erase a word' },
  eraseToStart: { keys: ['ctrl-u'], does: 'Erase to the start' },
  eraseToEnd: { keys: ['ctrl-k'], does: 'Erase to the end' },
  recall: { keys: ['up', 'down'], label: '↑↓', does: 'Recall what you said', order: PANE },
} as const satisfies Record<string, Binding>;

/** In force where the scene has something for them to do. A button adds a key of its own. */
export const SCENE = {
  step: { keys: ['left', 'right', 'up', 'down'], label: '←→↑↓', does: 'Take a step', hint: 'step' },
  move: {
    keys: ['left', 'right', 'up', 'down'],
    label: '←→↑↓',
    does: 'Move over your card',
    hint: 'move',
    beforeText: 'always',
  },
  mark: {
    keys: [' '],
    does: 'Mark what is under the cursor',
    hint: 'mark',
    beforeText: 'always',
  },
  note: {
    keys: ['x'],
    does: 'Then a digit: strike it out in your notes',
    hint: 'strike a digit',
    beforeText: 'always',
  },
} as const satisfies Record<string, Binding>;

export const REPLAY = {
  step: { keys: ['right', 'left'], label: '←→', does: 'Step by a move', hint: 'step' },
  skip: { keys: ['pagedown', 'pageup'], does: 'Step by a phase', hint: 'next phase' },
  ends: { keys: ['home', 'end'], does: 'Go to the start or the end' },
  seat: { keys: ['down', 'up'], label: '↑↓', does: 'Watch from another seat', hint: 'seat' },
  play: { keys: [' '], does: 'Play or pause', hint: 'play' },
  quit: { keys: ['q', 'escape'], does: 'Exit', hint: 'exit', order: APP + 1 },
} as const satisfies Record<string, Binding>;

export const NEXT_SEAT: Binding = {
  keys: ['ctrl-n'],
  does: 'With --watch, switch to the next seat',
  hint: 'next seat',
  order: 0,
};

export const KEY_GROUPS: readonly KeyGroup[] = [
  { title: 'Anywhere', bindings: Object.values(ANYWHERE) },
  { title: 'In a room', bindings: [...Object.values(ROOM), ...Object.values(MATCH)] },
  { title: 'On the board', bindings: Object.values(SCENE) },
  { title: 'In a list', bindings: Object.values(LIST) },
  { title: 'In a text field', bindings: Object.values(TEXT) },
];

export const REPLAY_KEYS: KeyGroup = { title: 'In a replay', bindings: Object.values(REPLAY) };
