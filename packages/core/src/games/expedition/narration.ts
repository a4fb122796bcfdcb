import { confide, counted, listed } from '../../sdk/index.ts';
import type { Notice, Seat } from '../../sdk/index.ts';
import { hasFailed, isApproved, namesAt, traitorsOf } from './state.ts';
import type { Chronicle, Ending, ExpeditionState as State, Proposal, Role } from './state.ts';

export function briefing(state: State, role: Role, seat: Seat): Notice[] {
  const own = confide(seat, `Your Role: ${role}`);
  if (role === 'Explorer') return [own];
  const known = listed(
    namesAt(
      state,
      traitorsOf(state.roles).filter((other) => other !== seat),
    ),
  );
  return [
    own,
    confide(seat, role === 'Guide' ? `The traitors: ${known}` : `Other traitors: ${known}`),
  ];
}

export function headlineOf({ winner }: Ending): string {
  return winner === 'loyal' ? 'Explorers win' : 'Traitors win';
}

export function endingText({ names }: Chronicle, { cause, winner, hunted }: Ending): string {
  if (cause === 'rejections') return 'Five teams in a row were rejected';
  if (cause === 'failures') return 'Three expeditions failed';
  if (hunted === null) return 'Three expeditions succeeded';
  return `The Hunter named ${names[hunted]}, who ${winner === 'traitors' ? 'was' : 'was not'} the Guide`;
}

export function tallyText(proposal: Proposal): string {
  const ayes = proposal.votes.filter(Boolean).length;
  const noes = proposal.votes.length - ayes;
  return `The team is ${isApproved(proposal) ? 'approved' : 'rejected'}: ${ayes} for, ${noes} against`;
}

export function votersText({ names }: Chronicle, { votes }: Proposal): string {
  const voters = (isFor: boolean): string =>
    names.filter((_, seat) => votes[seat] === isFor).join(', ') || 'nobody';
  return `For: ${voters(true)}. Against: ${voters(false)}`;
}

export function journeyText(journey: Proposal): string {
  const { expedition, sabotages } = journey;
  const count = sabotages ? counted(sabotages, 'sabotage') : 'no sabotage';
  return `Expedition ${expedition} ${hasFailed(journey) ? 'failed' : 'succeeded'}, with ${count}`;
}
