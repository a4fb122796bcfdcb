// A module hook, which the build puts beside the SDK's bundle.
import type { ResolveHook } from 'node:module';

/** A game gets the SDK of the program that runs it, wherever its file is and whatever it installed. */
export const resolve: ResolveHook = (specifier, context, next) =>
  specifier === 'game-daemon/sdk'
    ? { url: new URL('index.js', import.meta.url).href, shortCircuit: true }
    : next(specifier, context);
