// The garage and shop: one bike on the turntable, its figures against the one that is owned, and the trade (S1, B2).

import './garage.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SHOP, type ShopBike, shopBike } from '../../../sim/career/bikes.ts';
import { canBuy, costOf } from '../../../sim/career/career.ts';
import { tradeInOf, worstBill } from '../../../sim/career/money.ts';
import type { SavedCareer } from '../../save/career-record.ts';
import { buyBike } from '../../save/careers.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Figures } from '../kit/figures.tsx';
import { Icon } from '../kit/icon.tsx';
import { Curves } from './curves.tsx';
import { dollars } from './dollars.ts';
import { CLASS_NAMES, DEALER_LINES } from './patter.ts';
import { Turntable } from './turntable.tsx';

function Trade({
  saved: { id, career },
  wanted,
  onClose,
}: {
  saved: SavedCareer;
  wanted: ShopBike;
  onClose: () => void;
}): VNode {
  const owned = shopBike(career.bike);
  const left = career.cash - costOf(career, wanted);
  const worst = worstBill(career.level, wanted);
  const ruinous = left < worst;
  function buy(): void {
    onClose();
    buyBike(id, wanted);
  }
  const answers = [
    <Button key="no" onClick={onClose}>
      Not now
    </Button>,
    <Button key="yes" tone={ruinous ? 'plain' : 'hot'} onClick={buy}>
      {ruinous ? 'Risk it' : 'Deal'}
    </Button>,
  ];
  return (
    <Dialog title={`Take the ${wanted.name}?`} onClose={onClose} actions={answers}>
      <Figures
        figures={[
          ['Price', dollars(wanted.price)],
          [`Your ${owned.name}`, `−${dollars(tradeInOf(owned))}`],
          ['Cash left', dollars(left)],
        ]}
      />
      {ruinous && (
        <p class="warning" role="alert">
          That leaves you one bad race from ruin. A bust or a wreck could cost {dollars(worst)}, and if you cannot pay,
          your career is over.
        </p>
      )}
    </Dialog>
  );
}

function offer({ career }: SavedCareer, shown: ShopBike, racing: boolean): string {
  const cost = costOf(career, shown);
  if (shown.id === career.bike) return 'This one is yours';
  if (career.state !== 'racing') return 'This career is over';
  if (racing) return 'Finish your race first';
  if (cost > career.cash) return `${dollars(cost - career.cash)} short`;
  return cost < 0 ? `Trade down: ${dollars(-cost)} back` : `Buy: ${dollars(cost)} with trade-in`;
}

export function Garage({ saved, racing }: { saved: SavedCareer; racing: boolean }): VNode {
  const { career } = saved;
  const owned = shopBike(career.bike);
  // It opens on the best bike that is within reach, or else on the next one to save for.
  const [shown, show] = useState(() => {
    const dearer = SHOP.filter(({ price }) => price > owned.price);
    return dearer.findLast((bike) => canBuy(career, bike)) ?? dearer[0] ?? owned;
  });
  const [trading, setTrading] = useState(false);
  const turn = (by: number): void => show(SHOP[(SHOP.indexOf(shown) + by + SHOP.length) % SHOP.length]);
  const forSale = canBuy(career, shown) && !racing;
  return (
    <div class="garage">
      <section class={`showroom ${shown.shape}`}>
        <header>
          <h2 aria-live="polite">{shown.name}</h2>
          {shown.nitro && <Sticker tone="steel">Nitro</Sticker>}
          <Sticker tone={shown === owned ? 'green' : 'yellow'}>
            {shown === owned ? 'Yours' : dollars(shown.price)}
          </Sticker>
        </header>
        <Turntable bike={shown} leathers={career.leathers} />
        <footer>
          <Button aria-label="Previous bike" onClick={() => turn(-1)}>
            <Icon name="back" />
          </Button>
          <p>{DEALER_LINES[shown.id]}</p>
          <Button aria-label="Next bike" onClick={() => turn(1)}>
            <Icon name="back" />
          </Button>
        </footer>
      </section>
      <Card class="dyno">
        <Curves shown={shown} owned={owned} build={career.build} />
        <Button tone={forSale ? 'hot' : 'plain'} aria-disabled={!forSale} onClick={() => setTrading(forSale)}>
          {offer(saved, shown, racing)}
        </Button>
      </Card>
      <Card tone="dark" class="stock">
        {Object.entries(CLASS_NAMES).map(([shape, name]) => (
          <section key={shape}>
            <h3>{name}</h3>
            {SHOP.filter((bike) => bike.shape === shape).map((bike) => (
              <Button
                key={bike.id}
                class={canBuy(career, bike) ? 'within-reach' : ''}
                aria-pressed={bike === shown}
                onClick={() => show(bike)}
              >
                {bike.name.split(' ')[0]} <small>{bike === owned ? '✓ Yours' : dollars(bike.price)}</small>
              </Button>
            ))}
          </section>
        ))}
      </Card>
      {trading && forSale && <Trade saved={saved} wanted={shown} onClose={() => setTrading(false)} />}
    </div>
  );
}
