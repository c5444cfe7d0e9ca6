// The shelf of replays (X1): the last ten races, the starred ones, and a slot for a friend's file.

import './replays.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ROADS } from '../../../sim/road/roads.ts';
import type { KeptReplay } from '../../save/kinds.ts';
import { $replays, discardReplay, RECENT_REPLAYS } from '../../save/replays.ts';
import { arcadeRide } from '../../save/tickets.ts';
import { Button } from '../kit/button.tsx';
import { Sticker } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { Notice } from '../kit/notice.tsx';
import { photoOf } from '../kit/photos.ts';
import { Screen } from '../kit/screen.tsx';
import { counted, ordinal, raceTime } from '../kit/wording.ts';
import { OUTCOME_WORDS } from '../race/result-wording.ts';
import { go } from '../route.ts';
import { exportReplay, importReplay } from './files.ts';
import { StarButton } from './star-button.tsx';
import { Viewer } from './viewer.tsx';

const FIRST_SHOWN = 24;
const when = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' });

const watch = (id?: string): void => go({ screen: 'replays', watch: id });

function Outcome({ outcome, place, riders, seconds }: KeptReplay): VNode {
  if (seconds === null) return <Sticker tone="steel">{OUTCOME_WORDS[outcome]}</Sticker>;
  const won = place === 1 && riders > 1;
  return (
    <Sticker tone={won ? 'green' : 'yellow'}>
      {riders > 1 && `${ordinal(place)} · `}
      {raceTime(seconds)}
    </Sticker>
  );
}

function Tape({ replay, onDiscard }: { replay: KeptReplay; onDiscard(): void }): VNode {
  const { id, road, level, kind, name, at, knockOffs } = replay;
  const title = ROADS[road].name;
  const facts = [`Level ${level}`, kind !== 'arcade' && kind, knockOffs > 0 && counted(knockOffs, 'knock-off')];
  return (
    <li class="card pinned tape">
      <button type="button" class="tape-still" aria-label={`Watch ${title}`} onClick={() => watch(id)}>
        <img src={photoOf(road)} alt="" loading="lazy" />
        <Icon name="play" />
        <Outcome {...replay} />
      </button>
      <div class="tape-label">
        <h3>{title}</h3>
        <p>{facts.filter(Boolean).join(' · ')}</p>
        <p class="soft">
          <bdi>{name}</bdi> · {when.format(at)}
        </p>
      </div>
      <div class="tape-actions">
        <StarButton {...replay} />
        <Button aria-label="Save to a file" title="Save to a file" onClick={() => exportReplay(replay)}>
          <Icon name="install" />
        </Button>
        <Button aria-label="Delete" title="Delete" onClick={onDiscard}>
          <Icon name="bin" />
        </Button>
      </div>
    </li>
  );
}

function DiscardQuestion({ replay, onClose }: { replay: KeptReplay; onClose(): void }): VNode {
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button tone="hot" onClick={() => discardReplay(replay.id).then(onClose)}>
        Delete it
      </Button>
    </>
  );
  return (
    <Dialog title="Delete this replay?" onClose={onClose} actions={actions}>
      <p>
        {ROADS[replay.road].name}, {when.format(replay.at)}. Its result and best time stay.
      </p>
    </Dialog>
  );
}

function Shelf({ replays }: { replays: KeptReplay[] }): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [starredOnly, setStarredOnly] = useState(false);
  const [doomed, setDoomed] = useState<KeptReplay | null>(null);
  if (replays.length === 0) {
    const race = (
      <Button tone="hot" big onClick={() => go({ screen: 'race', ride: arcadeRide() })}>
        Race
      </Button>
    );
    return (
      <Notice kind="empty" title="Nothing on tape" actions={race}>
        Your last {RECENT_REPLAYS} races are recorded by themselves. Star one, and it stays for good.
      </Notice>
    );
  }
  const starred = replays.filter((replay) => replay.starred);
  const listed = [...(starredOnly ? starred : replays)].sort((a, b) => b.at - a.at);
  return (
    <>
      <div class="shelf-note">
        <h2>Your last {RECENT_REPLAYS} races are kept. A star keeps one for good.</h2>
        <Button aria-pressed={starredOnly} onClick={() => setStarredOnly(!starredOnly)}>
          {starred.length} starred
        </Button>
      </div>
      <ul class="tapes">
        {listed.slice(0, shown).map((replay) => (
          <Tape key={replay.id} replay={replay} onDiscard={() => setDoomed(replay)} />
        ))}
      </ul>
      {shown < listed.length && <Button onClick={() => setShown(2 * shown)}>Show older replays</Button>}
      {doomed && <DiscardQuestion replay={doomed} onClose={() => setDoomed(null)} />}
    </>
  );
}

function OpenFile(): VNode {
  const [refusal, setRefusal] = useState<string | null>(null);
  const close = (): void => setRefusal(null);
  return (
    <>
      <FileButton onFile={(file) => importReplay(file).then(watch, (error: Error) => setRefusal(error.message))}>
        Open
      </FileButton>
      {refusal && (
        <Dialog title="That will not play" onClose={close} actions={<Button onClick={close}>Close</Button>}>
          <p role="alert">{refusal}</p>
        </Dialog>
      )}
    </>
  );
}

export function ReplaysScreen({ watching }: { watching?: string }): VNode {
  const replays = useStore($replays);
  const playing = replays?.find(({ id }) => id === watching);
  if (playing) return <Viewer key={playing.id} kept={playing} onClose={() => watch()} />;
  return (
    <Screen title="Replays" aside={<OpenFile />}>
      {replays ? <Shelf replays={replays} /> : <Notice kind="loading" title="Finding the tapes" />}
      {replays?.length !== 0 && <Keepsakes />}
    </Screen>
  );
}
