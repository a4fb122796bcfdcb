// The menu in which members add their own items, and a host picks packs.
import { isRefusal } from '@parlor/core';
import type { PackList, QueryReply } from '@parlor/core/protocol';
import { counted, listed, parseText } from '@parlor/core/text';
import { titleOf } from '../games.ts';
import { packRows } from './pack-rows.ts';
import { rowsUnder, type MenuKit, type MenuPage, type MenuRow } from './paged-menu.ts';
import type { PagedMenu } from './paged-menu.ts';

interface Writing {
  readonly page: 'writing';
  readonly list: string;
  readonly field: number;
  /** What has been written so far. It survives a step back. */
  readonly values: readonly string[];
}

type State =
  | { readonly page: 'lists' }
  | { readonly page: 'picking'; readonly list: string }
  | Writing;
type Known = QueryReply<'packs'>;
type Kit = MenuKit<State, Known>;
type Form = NonNullable<PackList['form']>;

const LISTS: State = { page: 'lists' };

export const PACKS_MENU: PagedMenu<State, Known> = {
  first: () => LISTS,
  fetch: (connection) => connection.ask<'packs'>({ type: 'packs' }),

  page(kit) {
    const { state, known } = kit;
    const lists = known?.ok ? known.lists : [];
    const list = lists.find((one) => 'list' in state && one.list === state.list);
    if (list && state.page === 'picking') return pickingPage(kit, list);
    if (list?.form && state.page === 'writing') return writingPage(kit, state, list.form);

    const faults = isRefusal(known) ? [known.message] : lists.flatMap(({ fault }) => fault ?? []);
    return {
      kind: 'list',
      id: 'lists',
      title: 'Packs',
      notes: faults.map((text) => ({ text, tone: 'warning' })),
      rows: lists.flatMap((one) => listRows(kit, one)),
    };
  },
};

function listRows({ situation, go, send }: Kit, packList: PackList): MenuRow[] {
  const { list, games, form, picked, yours, authors } = packList;
  const { may, you } = situation;
  const others = may('withdrawItemsBy') ? authors.filter(({ name }) => name !== you.name) : [];
  const source = `From ${listed(picked) || 'every pack'}.`;

  return rowsUnder(listed(games.map((id) => titleOf(situation.games, id))), [
    form &&
      may('addItem') && {
        id: `add ${list}`,
        label: `Add a ${form.noun}…`,
        help: 'Nobody else sees it until it is played.',
        run: () => go({ page: 'writing', list, field: 0, values: [] }),
      },
    may('pickPacks') && {
      id: `pick ${list}`,
      label: `Pick the ${list}…`,
      help: source,
      run: () => go({ page: 'picking', list }),
    },
    ...yours.map(({ number, text }) => ({
      id: `item ${number}`,
      label: text,
      value: 'yours',
      confirm: 'This withdraws it.',
      run: () => send({ type: 'withdrawItem', number }),
    })),
    ...others.map(({ name, count }) => ({
      id: `author ${list} ${name}`,
      label: `${counted(count, form?.noun ?? 'item')} by ${name}`,
      help: 'You can withdraw these, but not read them.',
      confirm: `This withdraws all that ${name} added.`,
      run: () => send({ type: 'withdrawItemsBy', name }),
    })),
  ]);
}

function pickingPage({ go, send }: Kit, packList: PackList): MenuPage {
  const { list, picked } = packList;
  return {
    kind: 'list',
    id: `pick ${list}`,
    title: `Pick the ${list}`,
    notes: [{ text: `From ${listed(picked) || 'every pack'}. None returns until all are played.` }],
    rows: packRows(packList, picked, (packs) => send({ type: 'pickPacks', list, packs })),
    back: () => go(LISTS),
  };
}

function writingPage({ go, send, tell }: Kit, state: Writing, { noun, fields }: Form): MenuPage {
  const { list, field, values } = state;
  const { label = '', maxLength = 0, isOptional } = fields[field] ?? {};
  const isLast = field >= fields.length - 1;

  function submit(text: string): void {
    const value = isOptional && text.trim() === '' ? '' : parseText(text, maxLength);
    if (isRefusal(value)) return tell(value);

    const written = fields.map((_, place) => (place === field ? value : (values[place] ?? '')));
    if (isLast) send({ type: 'addItem', list, values: written }, () => go(LISTS));
    else go({ ...state, field: field + 1, values: written });
  }

  return {
    kind: 'form',
    id: `field ${field}`,
    title: `Add a ${noun}`,
    question: isOptional ? `${label} (optional)` : label,
    help: values.slice(0, field).join(' · ') || undefined,
    initial: values[field],
    maxLength,
    action: isLast ? 'Add it' : 'Next',
    submit,
    back: () => go(field > 0 ? { ...state, field: field - 1 } : LISTS),
  };
}
