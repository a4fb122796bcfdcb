import { TerseCodec } from '../json/index.ts';

/** What a client gives as `terse` in its handshake. Any change to the words needs a new one. */
export const TERSE_VERSION = 1;

/** The protocol's own keys and values, the commonest first. No game's words belong here. */
export const TERSE_WORDS: readonly string[] = `
  patch lines match scene banner prompt type text tone id seat players rows tally timer endsAt
  seconds code write choose choice choices key label hotkey question kind title state status
  members place ticket name rank score won phase waiting priority length tokens answer detail
  reply number columns cards brief muted good bad

  now from to channel chat whisper summary heading isSecret quote seal seed ready removed reveal
  say queued seated deciding watching isBot isAway arrival points game names standIns isOver
  scores results headline isVoid standings caption confirm maxLength placeholder dropsRefused
  isUntimed heardBy everyone isChannelSecret countdown clock offset pausedAt note epilogue
  secretTurn preview table options

  grid track high low left right under showAt hero list icon group warning special accent strong
  day night thinking done out spotlight badges pointsAt secret checklist progress tallyMax headers
  piece solid hollow isMarked isHinted direction up down board chart authors source verdict
  chosenBy isChosen pegs capacity steps current coming isLit dice history

  notes buttons moon sunrise ballot scales grave flag crown invitation host isInformal games played
  winners minSeats maxSeats idealSeats start countdownSeconds isExample isFault aside join room
`
  .trim()
  .split(/\s+/);

export const TERSE = new TerseCodec(TERSE_WORDS);
