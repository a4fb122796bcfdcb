import { counted } from '@parlor/core/text';
import { statSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '@parlor/node';
import type { Clock } from '../system/clock.ts';
import { CommunicationWriter, type CommunicationLog } from './communication-log.ts';
import { gameLogOn, type GameLog } from './game-log.ts';
import { LogFile, type Rotation } from './log-file.ts';
import { MinuteFolder } from './minute-folder.ts';

export interface LogPaths {
  readonly game: string;
  readonly communication: string;
}

export interface AuditSetup {
  readonly paths: LogPaths;
  readonly detail: 'message' | 'minute';
  readonly rotation: Rotation;
  readonly clock: Clock;
  readonly report: (what: string, error: unknown) => void;
}

/** The two audit logs. */
export interface Audit {
  readonly gameLog: GameLog;
  readonly communicationLog: CommunicationLog;
  /** Whether the last write to each succeeded. */
  health(): { readonly gameLog: boolean; readonly communicationLog: boolean };
  /** Follows both paths again, after something else has rotated the files. */
  reopen(): void;
  close(): void;
}

/** Each log has a folder of its own, so that each can be given to different people. */
export function defaultLogPaths(dataDir: string): LogPaths {
  return {
    game: join(dataDir, 'logs', 'game', 'game.log'),
    communication: join(dataDir, 'logs', 'communication', 'communication.log'),
  };
}

/** Throws an error for the operator if either log cannot be opened. */
export function openAudit(setup: AuditSetup): Audit {
  const { paths, clock, report } = setup;
  const game = openLog('game', setup);
  const communication = openLog('communication', setup);
  const files = [game, communication];

  if (isOneFile(paths)) {
    for (const file of files) file.close();
    throw new Error(
      `Both logs would go to ${paths.game}, and whoever reads one must not see the other. ` +
        'Give --game-log and --communication-log different files.',
    );
  }

  const writer = new CommunicationWriter(communication, clock, (entries) =>
    report('The communication log is back', `it lost ${counted(entries, 'entry', 'entries')}`),
  );
  const communicationLog = setup.detail === 'minute' ? new MinuteFolder(writer, clock) : writer;

  return {
    gameLog: gameLogOn(game, (error) => report('The game log cannot be read back', error)),
    communicationLog,
    health: () => ({ gameLog: game.isHealthy, communicationLog: communication.isHealthy }),
    reopen() {
      for (const file of files) file.reopen();
    },
    close() {
      communicationLog.close();
      for (const file of files) file.close();
    },
  };
}

function openLog(kind: keyof LogPaths, { paths, rotation, report }: AuditSetup): LogFile {
  const trouble = `The ${kind} log ${paths[kind]} cannot be written`;
  try {
    return new LogFile(paths[kind], rotation, (error) => report(trouble, error));
  } catch (error) {
    throw new Error(`${trouble}: ${causeOf(error)}. Choose another file with --${kind}-log.`);
  }
}

/** Compares the files themselves, as two paths can be links to one. */
function isOneFile(paths: LogPaths): boolean {
  if (paths.game === devNull) return false;
  const one = statSync(paths.game, { bigint: true });
  const other = statSync(paths.communication, { bigint: true });
  return one.dev === other.dev && one.ino === other.ino;
}
