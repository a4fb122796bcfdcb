import type { QuestionCard } from '@parlor/core';

export interface QuestionFile {
  /** Without its folders, which are not the players' business. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The pack that its questions are labelled with. */
  readonly pack?: string;
}

/** An item that was understood but cannot be played. */
export interface Skipped {
  readonly file: string;
  /** Such as `line 7` or `sheet "Round 2", row 7`. */
  readonly place: string;
  readonly questionText: string;
  readonly reason: string;
}

export interface Reading {
  readonly questions: readonly QuestionCard[];
  readonly skipped: readonly Skipped[];
}

/** An item as its file has it, before it is cleaned and judged. */
export interface RawItem {
  readonly place: string;
  readonly question: string;
  readonly answer: string;
  readonly spellings: readonly string[];
  readonly decoys: readonly string[];
  /** The options of a multiple-choice item, the right one among them. */
  readonly choices: readonly string[];
  readonly category: string;
  /** The answer's column or key is named as a position, such as `correctIndex`. */
  readonly isPosition?: boolean;
  /** The choices are known to be numbered from 1, as in a quiz tool's template. */
  readonly countsFromOne?: boolean;
  /** A two-letter code, if the file gives one. */
  readonly language?: string;
  /** A reason to skip it that only the reader of its format could see. */
  readonly flaw?: string;
}

export function flawed(place: string, question: string, flaw: string): RawItem {
  const nothing = { answer: '', spellings: [], decoys: [], choices: [], category: '' };
  return { ...nothing, place, question, flaw };
}

/** Why a file cannot be read. Players see the message, so it quotes no folder and no answer. */
export class Unreadable extends Error {
  /** For the operator alone: it may quote the file. */
  readonly detail: string;

  constructor(message: string, detail = '') {
    super(message);
    this.detail = detail;
  }

  /** The same fault, under the name of the file that has it. */
  within(file: string): Unreadable {
    return new Unreadable(`Cannot read ${file}: ${this.message}`, this.detail);
  }
}
