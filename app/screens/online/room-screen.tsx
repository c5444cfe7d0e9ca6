// A friend room: the invite, who is here with the evening's scores, and the next race (F1, F2).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { RoomView } from '../../../online/protocol/lobby.ts';
import { readCode } from '../../../online/protocol/lobby-codes.ts';
import { MAX_PEOPLE } from '../../../sim/setup.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Notice } from '../kit/notice.tsx';
import { Screen } from '../kit/screen.tsx';
import { counted } from '../kit/wording.ts';
import { joinRoom, show, wakeSound } from './actions.ts';
import { Invite } from './invite.tsx';
import { NOT_A_CODE } from './join-dialog.tsx';
import { NameField } from './name-field.tsx';
import { ObstacleNotice } from './obstacle.tsx';
import { PersonLine } from './person.tsx';
import { RoomPlan } from './room-plan.tsx';
import { $lobby, $obstacle, ask } from './stores.ts';
import { REFUSALS } from './wording.ts';
import './boards.css';

function Riders({ room, you }: { room: RoomView; you: number | null }): VNode {
  const members = room.members.toSorted((a, b) => b.points - a.points || b.knockOffs - a.knockOffs);
  return (
    <Card title={`Riders ${members.length} of ${MAX_PEOPLE}`} tiltDeg={0.4} class="room-riders">
      <NameField />
      <table class="sheet" aria-label="Riders">
        <thead>
          <tr>
            <th scope="col">{room.races > 0 ? `After ${counted(room.races, 'race')}` : 'Rider'}</th>
            <th scope="col">
              <abbr title="Points">Pts</abbr>
            </th>
            <th scope="col">
              <abbr title="Knock-offs">KOs</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {members.map(({ rider, name, leathers, away, points, knockOffs }) => (
            <tr key={rider} aria-current={rider === you || undefined}>
              <th scope="row">
                <PersonLine name={name} leathers={leathers}>
                  {rider === room.host && <Sticker>Host</Sticker>}
                  {away && <Sticker tone="steel">Away</Sticker>}
                </PersonLine>
              </th>
              <td>{points}</td>
              <td>{knockOffs}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="open-seats" aria-hidden="true">
        {Array.from({ length: MAX_PEOPLE - members.length }, (_, seat) => (
          <p key={seat}>Open seat</p>
        ))}
      </div>
      {members.length === 1 && <p class="soft">Nobody else yet. Send the invite.</p>}
    </Card>
  );
}

function NextStep({ room: { running, host, members }, isHost }: { room: RoomView; isHost: boolean }): VNode {
  const obstacle = useStore($obstacle);
  const { booking } = useStore($lobby);

  function act(): void {
    wakeSound();
    if (running) show(booking?.race === running.race ? booking : running);
    else ask({ type: 'start' });
  }

  if (obstacle || !(running || isHost)) {
    const hostName = <bdi>{members.find(({ rider }) => rider === host)?.name}</bdi>;
    return (
      <p class="room-step room-wait" role="status">
        {obstacle ? 'Reconnecting…' : <>Waiting for {hostName} to start</>}
      </p>
    );
  }
  return (
    <Button tone={running ? 'yellow' : 'hot'} big class="room-step" onClick={act}>
      {!running ? 'Start race' : booking?.race === running.race ? 'Back to the race' : 'Watch the race'}
    </Button>
  );
}

function Outside({ code }: { code: string }): VNode {
  const { refusal } = useStore($lobby);
  const obstacle = useStore($obstacle);
  if (obstacle) return <ObstacleNotice obstacle={obstacle} more={`Your invite to room ${code} is kept.`} />;
  if (!refusal) return <Notice kind="loading" title={`Joining ${code}`} />;
  const again = (
    <Button tone="yellow" onClick={() => joinRoom(code, 'link')}>
      {refusal.why === 'elsewhere' ? 'Use this tab' : 'Try again'}
    </Button>
  );
  return (
    <Notice kind="error" title={`Not in room ${code}`} actions={again}>
      {REFUSALS[refusal.why]}
    </Notice>
  );
}

export function RoomScreen({ code: typed }: { code: string }): VNode {
  const { room, rider } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const code = readCode(typed);
  const isInside = room !== null && room.code === code && (obstacle === null || obstacle === 'connecting');
  if (!isInside) {
    return (
      <Screen title="Friend room">
        {code ? (
          <Outside code={code} />
        ) : (
          <Notice kind="error" title="That is not a room code">
            {NOT_A_CODE}
          </Notice>
        )}
      </Screen>
    );
  }
  const isHost = room.host === rider;
  // A guest has just used the invite, and wants first to see who is here.
  const invite = <Invite code={room.code} />;
  return (
    <Screen title="Friend room" class="room" aside={<NextStep room={room} isHost={isHost} />}>
      <div class="room-cards">
        {isHost && invite}
        <Riders key="riders" room={room} you={rider} />
        <RoomPlan key="plan" room={room} mayChange={isHost && !obstacle} />
        {!isHost && invite}
      </div>
    </Screen>
  );
}
