import type { Connection } from '@parlor/client';
import { isRefusal, type Refusal } from '@parlor/core';
import { causeOf } from '@parlor/node';
import type { LocalDaemon, LocalPowers, Platform, Preferences, Visit } from '../platform.ts';
import { WatchedGame, type Watch } from '../watch/watched-game.ts';
import { configPath } from './config-folder.ts';
import { findDaemonProgram, localGames } from './daemon-program.ts';
import { dataFolder } from './data-folder.ts';
import { hostDaemon, type HostedDaemon } from './hosted-daemon.ts';
import { connectAs, forgiving, passingTokens, type Tokens } from './identity.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { startPrivateDaemon, type PrivateDaemon } from './private-daemon.ts';
import { saveNewFile } from './save-file.ts';
import { TokenStore } from './token-store.ts';

/** Stands for the daemons of a watched game, which come and go. */
const WATCHED_ADDRESS = 'the watched game';

/** What the command line decided. */
export interface OwnSetup {
  readonly ca?: string;
  readonly dataDir?: string;
  readonly host?: string;
  readonly sshPort?: number;
  readonly watch?: Watch;
  /** `GAME_DAEMON_*` variables for a daemon that is started. */
  readonly settings: NodeJS.ProcessEnv;
}

/** The platform of someone at this machine. */
export class OwnPlatform implements Platform {
  preferences = readPreferences(configPath('preferences'));
  readonly games = localGames;
  readonly local: LocalPowers = {
    startPrivate: () => this.#startPrivate(),
    host: (reach) => this.#host(reach),
    saveFile: (name, content) => saveNewFile(process.cwd(), name, content),
  };

  readonly #setup: OwnSetup;
  readonly #warnings = new Set<string>();
  readonly #connections: Connection[] = [];
  readonly #tokens = forgiving(new TokenStore(configPath('tokens')), (error) => {
    const where = configPath('tokens');
    this.#warnings.add(`Your identity could not be saved in ${where}: ${causeOf(error)}.`);
  });
  readonly #privateTokens = passingTokens();
  #privateAddress: string | null = null;
  #private: Promise<PrivateDaemon | Refusal> | null = null;
  #hosted: Promise<HostedDaemon | Refusal> | null = null;
  #watched: WatchedGame | null = null;

  constructor(setup: OwnSetup) {
    this.#setup = setup;
  }

  remember(changes: Partial<Preferences>): void {
    const servers = changes.servers?.filter((server) => server !== this.#privateAddress);
    const lasting = servers ? { ...changes, servers } : changes;
    this.preferences = { ...this.preferences, ...lasting };
    try {
      savePreferences(configPath('preferences'), lasting);
    } catch (error) {
      this.#warnings.add(`${configPath('preferences')} could not be saved: ${causeOf(error)}.`);
    }
  }

  async connect(visit: Visit): Promise<Connection | Refusal> {
    if (this.#watched && visit.address === WATCHED_ADDRESS) return this.#watched.open(visit);

    const isPrivate = visit.address === this.#privateAddress;
    const tokens: Tokens = isPrivate ? this.#privateTokens : this.#tokens;
    const outcome = await connectAs(tokens, { ...visit, ca: this.#setup.ca });
    if (!isRefusal(outcome)) this.#connections.push(outcome);
    return outcome;
  }

  /** Ends all that was begun, and resolves to the last words for the screen. */
  async close(): Promise<string[]> {
    for (const connection of this.#connections) connection.close();
    await this.#watched?.stop();

    const [own, hosted] = [await this.#private, await this.#hosted];
    if (own && !isRefusal(own)) await own.stop();
    const farewell = hosted && !isRefusal(hosted) ? await hosted.leave() : [];
    return [...this.#warnings, ...farewell];
  }

  async #startPrivate(): Promise<LocalDaemon | Refusal> {
    const program = findDaemonProgram();
    if (isRefusal(program)) return program;

    const { GAME_DAEMON_SPEED, GAME_DAEMON_QUESTIONS, GAME_DAEMON_PROMPTS, GAME_DAEMON_GAME } =
      this.#setup.settings;
    const settings = {
      GAME_DAEMON_SPEED,
      GAME_DAEMON_QUESTIONS,
      GAME_DAEMON_PROMPTS,
      GAME_DAEMON_GAME,
    };
    if (this.#setup.watch && !this.#watched) {
      this.#watched = new WatchedGame(this.#setup.watch, program, settings);
      return { address: WATCHED_ADDRESS, guestCommands: [] };
    }

    const daemon = await (this.#private ??= startPrivateDaemon(program, settings));
    if (isRefusal(daemon)) {
      this.#private = null;
      return daemon;
    }
    this.#privateAddress = daemon.address;
    return { address: daemon.address, guestCommands: [] };
  }

  async #host(reach: 'machine' | 'network'): Promise<LocalDaemon | Refusal> {
    const program = findDaemonProgram();
    if (isRefusal(program)) return program;

    const { dataDir, sshPort, settings } = this.#setup;
    const host = this.#setup.host ?? (reach === 'network' ? '0.0.0.0' : '127.0.0.1');
    const hosting = { folder: dataFolder(dataDir), host, sshPort, settings };
    const daemon = await (this.#hosted ??= hostDaemon(program, hosting));
    if (isRefusal(daemon)) this.#hosted = null;
    return daemon;
  }
}
