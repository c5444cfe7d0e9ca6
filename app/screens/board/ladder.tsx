// Any board as a paged sheet, with your own row in view wherever it is, and the age of a copy that is not fresh.

import './boards.css';
import { useStore } from '@nanostores/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Page, Ranked } from '../../../online/protocol/api.ts';
import { $entries } from '../../save/outbox.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Notice } from '../kit/notice.tsx';
import { useNow } from '../kit/use-now.ts';
import { counted, ordinal } from '../kit/wording.ts';
import { OBSTACLES } from '../online/wording.ts';
import type { Seen } from './use-board.ts';
import { countryName, span } from './wording.ts';

const MEDALS = 3;

type Dated<Row> = Page<Row> & { now: number };
type Columns<Row> = Record<string, (row: Row) => string>;

function Line<Row extends Ranked>({ row, own, columns }: { row: Row; own: boolean; columns: Columns<Row> }): VNode {
  const { rank, name, number, country } = row;
  return (
    <tr aria-current={own || undefined}>
      <td>
        <span class={rank <= MEDALS ? `medal medal-${rank}` : ''}>{rank.toLocaleString('en')}</span>
      </td>
      <th scope="row">
        <bdi>{name}</bdi>
        <small> #{number}</small>
        {own && <small> (you)</small>}
        {country && <abbr title={countryName(country)}>{country}</abbr>}
      </th>
      {Object.entries(columns).map(([heading, figure]) => (
        <td key={heading}>{figure(row)}</td>
      ))}
    </tr>
  );
}

function Age({ at }: { at: number }): VNode {
  return <>This copy is {span(useNow() - at)} old.</>;
}

/** How long a board has left, by the server's clock. It is fetched again when that runs out. */
export function Deadline({
  seen,
  at,
  ends,
  ended,
}: {
  seen: Seen<{ now: number }>;
  at: number;
  ends: string;
  ended: string;
}): VNode {
  const now = useNow();
  const leftMs = seen.copy ? at - seen.copy.page.now - Math.max(0, now - seen.copy.at) : 0;
  const isOver = leftMs <= 0;
  const wasOver = useRef(isOver);
  useEffect(() => {
    if (isOver && !wasOver.current) seen.refresh();
    wasOver.current = isOver;
  }, [isOver]);
  return <>{isOver ? ended : `${ends}, in ${span(leftMs)}`}</>;
}

function Trouble({ seen: { trouble, copy, refresh } }: { seen: Seen<unknown> }): VNode | null {
  if (!trouble) return null;
  const { title, text } =
    typeof trouble === 'string' ? OBSTACLES[trouble] : { title: 'No board', text: trouble.message };
  const isAway = trouble === 'none' || trouble === 'offline';
  const retry = !isAway && <Button onClick={refresh}>Try again</Button>;
  if (copy) {
    return (
      <div class="ladder-stale">
        <Icon name="offline" />
        <p>
          <b role="status">{title}.</b> <Age at={copy.at} />
        </p>
        {retry}
      </div>
    );
  }
  return (
    <Notice kind={isAway ? 'offline' : 'error'} title={title} actions={retry}>
      {trouble === 'offline' ? 'This board has not been seen on this device yet.' : text}
    </Notice>
  );
}

interface LadderProps<Row> {
  title: string;
  seen: Seen<Dated<Row>>;
  /** The figures after the name, by heading. */
  columns: Columns<Row>;
  /** Under the title: when the board turns over. */
  term?: ComponentChildren;
  /** What a board with nobody on it shows. */
  empty: ComponentChildren;
  onPage(page: number): void;
}

export function Ladder<Row extends Ranked>({ title, seen, columns, term, empty, onPage }: LadderProps<Row>): VNode {
  const unsent = useStore($entries)?.filter(({ refusal }) => !refusal).length ?? 0;
  const shown = seen.copy?.page;
  if (!shown) return seen.trouble ? <Trouble seen={seen} /> : <Notice kind="loading" title="Fetching the board" />;
  const { rows, you, page, pages, riders } = shown;
  const stuck = seen.trouble !== null;
  const turn = (to: number): void => void (to >= 1 && to <= pages && !stuck && onPage(to));
  return (
    <section class="card pinned ladder" aria-label={title} aria-busy={seen.loading}>
      <header>
        <h2>{title}</h2>
        <p class="soft">{term}</p>
        {pages > 1 && (
          <nav class="pager" aria-label="Pages">
            <Button aria-label="Previous page" aria-disabled={page === 1 || stuck} onClick={() => turn(page - 1)}>
              <Icon name="back" />
            </Button>
            <span>
              {page.toLocaleString('en')} / {pages.toLocaleString('en')}
            </span>
            <Button aria-label="Next page" aria-disabled={page === pages || stuck} onClick={() => turn(page + 1)}>
              <Icon name="back" />
            </Button>
          </nav>
        )}
      </header>
      <Trouble seen={seen} />
      {unsent > 0 && (
        <p class="soft">{counted(unsent, 'result')} on this device will be sent when the server answers.</p>
      )}
      {you && (
        <div class="ladder-you">
          <p>
            You are <b>{ordinal(you.rank)}</b> of {riders.toLocaleString('en')}
          </p>
          {you.page !== page && !stuck && <Button onClick={() => turn(you.page)}>Find me</Button>}
          {you.page === page && page > 1 && !stuck && <Button onClick={() => turn(1)}>Top</Button>}
        </div>
      )}
      {rows.length === 0 ? (
        <div class="ladder-empty">{empty}</div>
      ) : (
        <table class="sheet">
          <thead>
            <tr>
              {['Rank', 'Rider', ...Object.keys(columns)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Line key={row.number} {...{ row, columns }} own={row.number === you?.number} />
            ))}
          </tbody>
          {you && you.page !== page && (
            <tfoot>
              <Line row={you} columns={columns} own />
            </tfoot>
          )}
        </table>
      )}
    </section>
  );
}
