// A friend room's next race: the host sets it, and the others see it (F2, T7).

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Plan, RoomView } from '../../../online/protocol/lobby.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { isPractice, LEVELS, MAX_NPCS, ROAD_IDS } from '../../../sim/setup.ts';
import { Card } from '../kit/card.tsx';
import { Choice, Stepper, Toggle } from '../kit/controls.tsx';
import { photoOf } from '../kit/photos.ts';
import { counted } from '../kit/wording.ts';
import { ask } from './stores.ts';

const ROAD_CHOICES = ROAD_IDS.map((value) => ({ value, label: ROADS[value].name }));
const LEVEL_CHOICES = LEVELS.map((value) => ({ value, label: String(value) }));

function PlanControls({ first }: { first: Plan }): VNode {
  // The host's own copy, so that quick taps need not wait for the server.
  const [plan, setPlan] = useState(first);
  function change(changed: Partial<Plan>): void {
    setPlan({ ...plan, ...changed });
    ask({ type: 'plan', plan: { ...plan, ...changed } });
  }
  return (
    <>
      <Choice label="Road" value={plan.road} options={ROAD_CHOICES} onChange={(road) => change({ road })} />
      <Choice label="Level" value={plan.level} options={LEVEL_CHOICES} onChange={(level) => change({ level })} />
      <Stepper label="NPCs" value={plan.npcs} max={MAX_NPCS} onChange={(npcs) => change({ npcs })} />
      <Toggle label="Traffic" value={plan.traffic} onChange={(traffic) => change({ traffic })} />
    </>
  );
}

export function RoomPlan({ room: { plan, members }, mayChange }: { room: RoomView; mayChange: boolean }): VNode {
  return (
    <Card title="Next race" tone="dark" class="room-plan">
      <div class="road-photo">
        <img src={photoOf(plan.road)} alt="" />
        <h3>{ROADS[plan.road].name}</h3>
      </div>
      {mayChange ? (
        <PlanControls first={plan} />
      ) : (
        <>
          <p>
            Level {plan.level} · {counted(plan.npcs, 'NPC')} · {plan.traffic ? 'Traffic' : 'No traffic'}
          </p>
          <p class="soft">{ROADS[plan.road].line}</p>
        </>
      )}
      {isPractice({ ...plan, seed: 0, people: members }) && <p class="soft">This is practice: it earns no points.</p>}
    </Card>
  );
}
