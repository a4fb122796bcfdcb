import { refuse, type Refusal } from '@parlor/core';
import {
  handshakeSchema,
  LATEST_PROTOCOL,
  malformed,
  PROTOCOL_VERSION,
  wishesSchema,
  type Handshake,
} from '@parlor/core/protocol';
import type { Credentials } from '../../hub/contract.ts';
import { parseAddress } from '../admission/address.ts';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import { Protocol2, PROTOCOL_1, type Protocol } from './protocols.ts';

/** Read by itself first, since another version's handshake may have another shape. */
const versionSchema = handshakeSchema.pick({ protocol: true });

/** Everything that is checked before the hub hears of a client. */
export function checkHandshake(
  auth: unknown,
  connection: AdmittedSocket,
  admission: Admission,
): { readonly credentials: Credentials; readonly protocol: Protocol } | Refusal {
  const version = versionSchema.safeParse(auth).data?.protocol ?? PROTOCOL_VERSION;
  if (version < PROTOCOL_VERSION || version > LATEST_PROTOCOL) return mismatch(version);

  const parsed = handshakeSchema.safeParse(auth);
  if (!parsed.success) return malformed(parsed.error);

  const isLatest = version === LATEST_PROTOCOL;
  const wishes = wishesSchema.safeParse(isLatest ? auth : {});
  if (!wishes.success) return malformed(wishes.error);

  const { name, token, password, frontDoor } = parsed.data;
  const refusal =
    passFrontDoor(frontDoor, connection, admission) ??
    connection.refusal ??
    admission.checkPassword(password, connection.address);
  if (refusal) return refusal;

  const { stage, transfer } = wishes.data;
  const claim =
    transfer === undefined && stage === undefined ? { name, token } : { stage, transfer };
  const offer = { games: admission.setup.games, web: admission.webAddress };
  return {
    credentials: { ...claim, holdsSeat: true, isInformal: false, protocol: version },
    protocol: isLatest ? new Protocol2(wishes.data, offer) : PROTOCOL_1,
  };
}

function mismatch(theirs: number): Refusal {
  const nearest = theirs < PROTOCOL_VERSION ? PROTOCOL_VERSION : LATEST_PROTOCOL;
  const versions = `This client speaks protocol ${theirs}, and the daemon ${nearest}.`;
  const cure = theirs < PROTOCOL_VERSION ? 'Update the client.' : 'Update the daemon.';
  return refuse('protocol', `${versions} ${cure}`);
}

function passFrontDoor(
  frontDoor: Handshake['frontDoor'],
  connection: AdmittedSocket,
  admission: Admission,
): Refusal | null {
  if (!frontDoor) return null;

  const refusal = admission.checkFrontDoor(frontDoor.secret, connection.address);
  if (refusal) return refusal;

  const guest = parseAddress(frontDoor.address, connection.address.port);
  if (!guest) return refuse('malformed', "A front door gives its guest's address as ip:port.");

  connection.moveTo(guest);
  return null;
}
