import { seatTags } from '@parlor/client';
import { masked, unmasked, type Scene as Blocks } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { SceneContext, type Controls } from '../scene/context.ts';
import { Phrases } from '../scene/parts.tsx';
import { Scene } from '../scene/scene.tsx';
import { Icon } from '../widgets/icon.tsx';
import { useRoom } from './context.ts';
import type { Mask } from './mask.ts';
import { isButtons } from './prompt.tsx';

/** Lets its children draw the words and blocks of the room's match. */
export function SceneProvider(props: { controls: Controls; children: ReactNode }): ReactNode {
  const { room, now } = useRoom();
  const { match } = room;
  const facts = {
    ...props.controls,
    names: match?.names ?? [],
    tags: match ? seatTags(room, match) : [],
    seat: match?.seat ?? null,
    now: now(),
    isNight: match?.banner.tone === 'night',
  };
  return <SceneContext value={facts}>{props.children}</SceneContext>;
}

/** The scene as far as it is uncovered. */
export function visibleScene(scene: Blocks, isMasked: boolean): Blocks {
  if (!isMasked) return unmasked(scene);
  return masked(
    scene.filter(({ isSecret }) => !isSecret),
    '',
  );
}

/** The match's scene. Without a mask there is nobody to keep secrets for, as on the stage. */
export function Board({ mask }: { mask?: Mask }): ReactNode {
  const { room } = useRoom();
  if (!room.match) return null;
  const { scene, banner } = room.match;
  const blocks = visibleScene(scene, mask?.isOn ?? false).filter((block) => !isButtons(block));
  const isApart = mask?.hasSecrets === true;

  return (
    <div className="scene" data-uncovered={isApart && !mask.isOn}>
      {isApart && <Secrets mask={mask} scene={scene} />}
      <Scene scene={blocks.filter(({ isSecret }) => !isSecret || !isApart)} />
      {banner.note && (
        <p className="scene-note">
          <Phrases words={banner.note} />
        </p>
      )}
    </div>
  );
}

/** All secret blocks share one card, which is the same colour whatever it says. */
function Secrets({ mask, scene }: { mask: Mask; scene: Blocks }): ReactNode {
  const secrets = unmasked(scene).filter(({ isSecret }) => isSecret);
  return (
    <div className="secrets" data-open={!mask.isOn}>
      {!mask.isOn && <Scene scene={secrets.filter((block) => !isButtons(block))} />}
      <button type="button" className="cover" aria-expanded={!mask.isOn} onClick={mask.toggle}>
        <Icon name="eye" />
        {mask.isOn ? `${secrets[0]?.cover ?? 'Your secrets are hidden'}. Touch to look.` : 'Hide'}
      </button>
    </div>
  );
}
